import { isRecord } from '../../core/options';
import { choose, clamp } from '../../core/statistics';
import { SPREAD_KEYS } from '../call-options';
import { type Rules, readRuleOptions } from '../rules';
import { readStrategy, type Strategy } from '../strategies';
import { Distribution, type OutcomeRow } from './distribution';
import { ForwardPass } from './forward-pass';
import { readRestOfGame, readWholeGame } from './problem';
import { type Utility, UTILITY_HINTS } from './utility';

/** The options of `outcomes`: the rules, the player's strategy, and where to start. */
export interface OutcomesOptions extends Rules {
  /**
   * How the player answers offers. A function must not read `offers`.
   * @defaultValue the best play for `utility`
   */
  strategy?: Strategy | undefined;
  /**
   * The attitude to risk for which the best play is found. It has no effect if you give a
   * `strategy`.
   * @defaultValue risk-neutral
   */
  utility?: Utility | undefined;
  /**
   * Starts in mid-game from these 2 to 28 amounts, as if any offer on them had just been declined.
   * They are not checked against the board. The rules must then include an `edition`, a `banker` or
   * `amounts`, and a whole {@link View} or {@link RecordedCall} may be spread in.
   * @defaultValue the whole board
   */
  remaining?: readonly number[] | undefined;
}

/** The exact probability distribution of a player's winnings. */
export interface Outcomes {
  /** The expected value of the winnings. */
  mean: number;
  /** The standard deviation of the winnings: that of the distribution itself, not of a sample. */
  standardDeviation: number;
  /** The lowest winnings whose probability is above 0. */
  min: number;
  /** The highest winnings whose probability is above 0. */
  max: number;
  /** The median winnings: the `from` of the first row at which the cumulative probability reaches 1/2. */
  median: number;
  /** The probability of a deal in each of the rules' rounds; round n is at index n − 1. */
  dealsByRound: number[];
  /**
   * A row for each amount that can be won, ascending; see {@link OutcomeRow} for the limit. The probability
   * of winning at least `x` is `distribution.find(({ from }) => from >= x)?.atLeast ?? 0`.
   */
  distribution: OutcomeRow[];
}

/**
 * The exact probability distribution of winnings, for a whole game or from mid-game: its expected
 * value, standard deviation and range, and the probability of winning at least any amount. The player
 * never counters. It has the limits of {@link evaluate}.
 *
 * @param options - The rules, the strategy and the starting point. By default, a whole game of `us`
 * under the risk-neutral best play.
 * @throws {@link GameError} `INVALID_OPTIONS` for bad options, or a utility that is not finite on the
 * board; `INVALID_CALLBACK` for a function that answers illegally or inconsistently, reads from
 * `offers` or calls `rng`; `TOO_LARGE` past 28 amounts, for a function that cannot be sampled, or for an
 * option past its limit.
 * @see docs/outcomes.md
 * @example
 * ```ts
 * import { outcomes } from 'door-or-deal/deal-or-no-deal';
 *
 * // What the next offer may be, after declining with these amounts left.
 * const next = outcomes({ edition: 'us', remaining: [10, 5000, 400_000], strategy: 'firstOffer' });
 * next.distribution.map(({ from }) => from); // [2500, 199000, 201000]
 * next.distribution.find(({ from }) => from >= 100_000)?.atLeast.toFixed(2); // '0.67'
 * ```
 */
export function outcomes(options?: OutcomesOptions): Outcomes {
  const isMidGame = isRecord(options) && options.remaining !== undefined;
  const keys = ['strategy', 'utility', 'remaining'];
  const fields = readRuleOptions(options, keys, isMidGame ? SPREAD_KEYS : [], UTILITY_HINTS);
  const problem = isMidGame ? readRestOfGame('outcomes', fields) : readWholeGame(fields);
  const { amounts, rules } = problem;
  const strategy =
    fields.strategy === undefined ? null : readStrategy('strategy', fields.strategy, rules);
  // Making a scale checks the utility on the board, also where a strategy leaves it unused.
  problem.utility(amounts, amounts.at(-1)!);

  const pass = new ForwardPass(problem, strategy);
  const { range } = pass.calls;
  const winnings = new Distribution(range.grid);
  const sets = amounts.map((_, size) => choose(amounts.length, size));
  const dealsByRound = pass.play((size, first, last, weight) =>
    winnings.addOffers(range, first, last, weight / sets[size]!),
  );
  const distribution = winnings.finish();
  const [min, max] = [distribution[0]!.from, distribution.at(-1)!.to];
  let cumulative = 0;
  return {
    mean: clamp(winnings.mean, min, max),
    standardDeviation: winnings.standardDeviation,
    min,
    max,
    median: distribution.find(({ probability }) => (cumulative += probability) >= 0.5 - 1e-12)!
      .from,
    dealsByRound,
    distribution,
  };
}
