import { type Rules, readRuleOptions } from '../rules';
import { readStrategy, type Strategy } from '../strategies';
import type { CallRow } from './call-row';
import { ExpectedUtility } from './expected-utility';
import { type Policy, valueOfPlayingOn } from './induction';
import { Layers } from './layers';
import { type Player, playerOf, type Take } from './players';
import { readWholeGame } from './problem';
import type { Utility } from './utility';
import { type ResolvedUtility, riskNeutral, type UtilityScale } from './utility-scale';

/** The options of `evaluate`: the rules, and the strategy to evaluate under them. */
export interface EvaluationOptions extends Rules {
  /** How the player answers offers. A function must not read `offers`. Required. */
  strategy: Strategy;
  /** The player's attitude to risk, for the certainty equivalent. @defaultValue risk-neutral */
  utility?: Utility | undefined;
}

/** A strategy's expected value and certainty equivalent. */
export interface Evaluation {
  /** The expected value of the strategy's winnings. */
  mean: number;
  /** The sure amount that has the same utility as playing with the strategy. */
  certaintyEquivalent: number;
}

/**
 * The exact expected value of a strategy, by backward induction over every set of amounts that can
 * remain. Against a banker with `noise`, a function strategy is asked about every offer if the game has
 * at most 200,000. Past that limit its answers are sampled, and the results are approximate.
 *
 * @param options - The rules, the strategy and the utility.
 * @throws {@link GameError} `INVALID_OPTIONS` for bad options, or a utility that is not finite on the
 * board; `INVALID_CALLBACK` for a function that answers illegally or inconsistently, reads from
 * `offers` or calls `rng`; `TOO_LARGE` past 28 amounts, for a function that cannot be sampled, or for an
 * option past its limit.
 * @see docs/best-play.md#the-whole-game
 * @example
 * ```ts
 * import { evaluate } from 'door-or-deal/deal-or-no-deal';
 *
 * const rules = { amounts: [0, 100, 200, 500], rounds: [2], banker: { shares: 0.9 } };
 * evaluate({ ...rules, strategy: 'noDeal' }).mean; // 200
 * evaluate({ ...rules, strategy: 'firstOffer' }).mean < 200; // true
 * ```
 */
export function evaluate(options: EvaluationOptions): Evaluation {
  const fields = readRuleOptions(options, ['strategy', 'utility']);
  const problem = readWholeGame(fields);
  const strategy = readStrategy('strategy', fields.strategy, problem.rules);
  const layers = new Layers(problem.amounts.length);
  const player = playerOf(strategy, problem, layers);
  const policyFor = (scale: UtilityScale, calls: CallRow): Policy =>
    following(player, scale, calls);
  const certaintyEquivalentFor = (utility: ResolvedUtility): number =>
    valueOfPlayingOn({ ...problem, utility }, player, policyFor, layers).amount;
  const certaintyEquivalent = certaintyEquivalentFor(problem.utility);
  const mean =
    problem.utility === riskNeutral ? certaintyEquivalent : certaintyEquivalentFor(riskNeutral);
  return { mean, certaintyEquivalent };
}

function following(player: Player, scale: UtilityScale, calls: CallRow): Policy {
  const expected = new ExpectedUtility(calls.range, scale);
  let dealing = 0;
  const take: Take = (first, last, probability) => {
    dealing += probability * expected.over(first, last);
  };
  return (values) => {
    const { start, length } = calls;
    for (let index = 0; index < length; index++) {
      dealing = 0;
      const declines = player.answer(calls, index, take);
      // The utility of declining may be -Infinity, and 0 times that is NaN.
      values[start + index] = dealing + (declines === 0 ? 0 : declines * values[start + index]!);
    }
  };
}
