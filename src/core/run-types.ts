// The public types of a simulation run, which both games share.

import type { Rng } from './rng';
import type { Interval } from './statistics';

/**
 * The options of `simulate` that both games share.
 *
 * @typeParam View - The view of a finished game, which `onTrial` receives.
 * @see docs/simulation.md
 */
export interface RunOptions<View> {
  /** How many games each strategy plays, up to 2^53 − 1. @defaultValue 100_000 */
  trials?: number | undefined;
  /**
   * Makes the run reproducible: a strategy's game then depends only on the rules, the seed and the
   * trial's number.
   * @defaultValue drawn at random, and reported in the result
   */
  seed?: number | string | undefined;
  /** Your own random number generator (RNG), in place of a seed. It is slower; see {@link Rng}. @defaultValue none */
  rng?: Rng | undefined;
  /** The confidence level of every interval, above 0 and below 1. @defaultValue 0.95 */
  confidence?: number | undefined;
  /**
   * The name of one of the run's strategies, to compare each of the others with, game by game. The
   * result then has `differences`. It changes no game and no tally.
   * @defaultValue null
   */
  baseline?: string | null | undefined;
  /** The number of the first trial, to run a shard. Above 0, it needs a seed. @defaultValue 0 */
  firstTrial?: number | undefined;
  /**
   * Called with the final view of each strategy's game, trial by trial. The view's history can be
   * replayed on a machine.
   * @defaultValue none
   */
  onTrial?: ((game: { trial: number; strategy: string; view: View }) => void) | undefined;
}

/** The option that `simulateInBatches` adds to those of `simulate`. */
export interface BatchOptions {
  /** How many trials to play between two results. @defaultValue 10_000 */
  batchSize?: number | undefined;
}

/**
 * A paired comparison of two strategies: one strategy's result minus the baseline's, game by game. A
 * Monty Hall game counts 1 if won and 0 if lost, and a Deal or No Deal game counts its winnings.
 *
 * @see docs/simulation.md#which-strategy-is-better
 */
export interface Difference {
  /** The mean difference. Above 0, the strategy did better than the baseline. */
  mean: number;
  /** The sample standard deviation of the differences; `null` for one game. */
  standardDeviation: number | null;
  /**
   * A confidence interval for the true mean difference. In Monty Hall it is Bonett and Price's adjusted
   * Wald interval. In Deal or No Deal it is made as a tally's is, and is `null` where a tally's is.
   */
  interval: Interval | null;
  /** In how many games the strategy did better than the baseline. */
  better: number;
  /** In how many games the strategy did worse than the baseline. */
  worse: number;
}

/**
 * What `simulate` returns, in either game.
 *
 * @typeParam Name - The names of the strategies.
 * @typeParam Tally - The game's summary of one strategy's results.
 */
export interface RunResult<Name extends string, Tally> {
  /** How many games each strategy played. */
  trials: number;
  /** The number of the run's first trial. */
  firstTrial: number;
  /** The seed that reproduces this run; `null` if it drew from an `rng`. */
  seed: number | string | null;
  /** The confidence level of the run's intervals. */
  confidence: number;
  /**
   * A hash of the game, the rules, the pick and the strategies, by which `merge` detects shards of
   * different runs. All functions hash alike. It is opaque, and stable only within one release.
   */
  fingerprint: string;
  /** Each strategy's results, by its name. */
  strategies: { [Key in Name]: Tally };
  /** The name of the strategy that the others were compared with; `null` if the run had none. */
  baseline: string | null;
  /**
   * Each strategy's comparison with the baseline, by its name. It is `null` for the baseline itself, and
   * for every strategy in a run without one.
   */
  differences: { [Key in Name]: Difference | null };
}
