// The strategies that `solve` has returned, so that other functions can use their decisions directly.

import { sameJson } from '../../core/json';
import { amountOf } from '../prizes';
import { type ResolvedRules, swapProbability } from '../rules';
import type { ResolvedStrategy, StrategyFunction } from '../strategies';
import type { BestDecisions } from './best-decisions';
import type { Problem } from './problem';

export interface Solved {
  readonly problem: Problem;
  /** The decisions for the whole game. */
  readonly decisions: BestDecisions;
  /**
   * Whether the strategy takes an offer that the rules' banker has made. `set` has a bit for each prize of
   * the board that remains, and `remaining` has their amounts.
   */
  deals(set: number, remaining: readonly number[], round: number, offer: number): boolean;
}

const solved = /* @__PURE__ */ new WeakMap<object, Solved>();

export function registerSolved(strategy: StrategyFunction, solution: Solved): void {
  solved.set(strategy, solution);
}

/** What `solve` found, if it returned this very strategy for rules with the same best play. */
export function solvedFor(strategy: ResolvedStrategy, rules: ResolvedRules): Solved | null {
  const solution = solved.get(strategy);
  return solution && sameJson(essentials(solution.problem.rules), essentials(rules))
    ? solution
    : null;
}

/** The rules on which the best play depends. */
function essentials(rules: ResolvedRules): unknown[] {
  return [rules.amounts.map(amountOf), rules.rounds, rules.banker, swapProbability(rules)];
}
