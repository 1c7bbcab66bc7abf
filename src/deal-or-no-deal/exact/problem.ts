import { GameError } from '../../core/errors';
import type { Fields } from '../../core/options';
import { anyValue, type Conditions, meets } from '../../core/fast-path';
import { amountOf } from '../prizes';
import { casesLeft, readRules, type ResolvedRules } from '../rules';
import { CheckedCallbacks } from './callbacks';
import type { ResolvedUtility } from './utility-scale';
import { readUtility } from './utility';

const MAX_AMOUNTS = 28;

/** The induction restates the flow of the game, so it must say of every rule whether it serves it. */
const SOLVABLE: Conditions<ResolvedRules> = {
  amounts: anyValue,
  rounds: anyValue,
  banker: ({ banker }) => typeof banker === 'function' || banker.noise === 0,
  // Nobody knows the layout, so a swap changes no odds.
  swap: anyValue,
  playOn: anyValue,
  currency: anyValue,
  swapOffers: anyValue,
  // The answers are those for a player who never counters.
  counterOffers: anyValue,
};

/** A game, or the rest of one, that can be answered exactly. */
export interface Problem {
  readonly rules: ResolvedRules;
  /** The amounts in play, ascending. */
  readonly amounts: readonly number[];
  readonly utility: ResolvedUtility;
  readonly callbacks: CheckedCallbacks;
}

/** Reads the rules and the utility, for the whole board. */
export function readWholeGame(options: Fields): Problem {
  const rules = readRules(options);
  const amounts = rules.amounts.map(amountOf);
  requireSolvableSize('amounts', amounts);
  return toProblem(rules, amounts, readUtility(options.utility));
}

export function toProblem(
  rules: ResolvedRules,
  amounts: readonly number[],
  utility: ResolvedUtility,
): Problem {
  if (!meets(rules, SOLVABLE)) {
    throw new GameError('INVALID_OPTIONS', 'for an exact answer, banker.noise must be 0', {
      field: 'banker.noise',
    });
  }
  const callbacks = new CheckedCallbacks(rules);
  if (typeof rules.banker === 'function') callbacks.probe(amounts);
  return { rules, amounts, utility, callbacks };
}

/** Each amount doubles the induction's time and memory. */
export function requireSolvableSize(field: string, { length }: readonly number[]): void {
  if (length <= MAX_AMOUNTS) return;
  throw new GameError(
    'TOO_LARGE',
    `for an exact answer, the length of ${field} must be at most ${MAX_AMOUNTS}, not ${length}; ` +
      'a larger game can be judged only from the call that leaves so few, with advise',
    { field },
  );
}

/** The round whose call comes with this many amounts left, or `null` if none does. */
export function roundWith(rules: ResolvedRules, count: number): number | null {
  return casesLeft(rules).indexOf(count) + 1 || null;
}
