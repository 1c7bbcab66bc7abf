import { hintsForAView } from '../call-options';
import { type Rules, readRuleOptions } from '../rules';
import { readStrategy, type Strategy } from '../strategies';
import { Expectation } from './expectation';
import { ExpectedUtility } from './expected-utility';
import { ForwardPass } from './forward-pass';
import { readWholeGame } from './problem';
import { type Utility, UTILITY_HINTS } from './utility';
import { LINEAR } from './utility-scale';
import { valueInSuitableScale } from './valuation';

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
 * The exact expected value of a strategy, and its certainty equivalent, over every way in which the game
 * can go. Against a banker with `noise`, a function strategy is asked about every offer if the game has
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
  const hints = hintsForAView('pass just the rules, or use outcomes to start in mid-game');
  const fields = readRuleOptions(
    options,
    ['strategy', 'utility'],
    [],
    [...UTILITY_HINTS, ...hints],
  );
  const problem = readWholeGame(fields);
  const strategy = readStrategy('strategy', fields.strategy, problem.rules);
  const pass = new ForwardPass(problem, strategy);
  const { range, payable } = pass.calls;
  const offers = new ExpectedUtility(range, LINEAR);
  let mean = NaN;
  const { amount } = valueInSuitableScale(problem, pass.calls, (scale) => {
    const utilities = new ExpectedUtility(range, scale);
    const winnings = new Expectation(problem.amounts.length);
    const utility = scale === LINEAR ? winnings : new Expectation(problem.amounts.length);
    pass.play((size, first, last, weight) => {
      winnings.add(size, weight * offers.over(first, last));
      if (scale !== LINEAR) utility.add(size, weight * utilities.over(first, last));
    });
    mean = LINEAR.toAmount(winnings.value, payable.lowest, payable.highest);
    return utility.value;
  });
  return { mean, certaintyEquivalent: amount };
}
