import { type Merger, mergeShards } from '../../core/merge';
import type { BatchOptions, RunOptions, RunResult } from '../../core/run-types';
import { runInBatches, runWhole, type Simulator } from '../../core/simulate';
import { hintsForAView } from '../call-options';
import { shareIn } from '../offer';
import { readRules, type ResolvedRules, RULE_HINTS, RULE_KEYS, type Rules } from '../rules';
import {
  readStrategy,
  type ResolvedStrategy,
  type Strategy,
  STRATEGY_NAMES,
  type StrategyName,
} from '../strategies';
import type { ResolvedStyle } from '../styles';
import type { View, ViewIn } from '../view';
import { Comparison, mergeDifferences } from './differences';
import { engineFor } from './engines';
import { lazyTrials } from './lazy';
import { plainTrials } from './plain';
import { reachesOf } from './reach';
import { mergeTallies, updateTally } from './stored-tallies';
import { Score, type Tally } from './tally';
import { thresholdTrials } from './thresholds';

/**
 * The options of `simulate`: the rules, the strategies, and how to run them.
 *
 * @typeParam Name - The names of the strategies.
 */
export interface SimulationOptions<Name extends string = string>
  extends Rules, RunOptions<ViewIn<'over'>> {
  /**
   * Up to 1,000 strategies to compare: a list of names, or an object with names of your own. In a
   * trial they all get the same cases and the same offers. Each has its own histogram, and 1,000 of those
   * can pass 1 GB.
   * @defaultValue ['noDeal', 'firstOffer', 'lastOffer']
   */
  strategies?:
    | { readonly [Key in Name]: Strategy }
    | readonly (Name & StrategyName)[]
    // For a wrong name, this makes the compiler's error list the right ones, and not just their type.
    | readonly (Name extends StrategyName ? never : Exclude<StrategyName, Name>)[]
    | undefined;
}

/**
 * The result of a run: plain JSON, with a {@link Tally} for each strategy.
 *
 * @typeParam Name - The names of the strategies.
 */
export type Simulation<Name extends string = string> = RunResult<Name, Tally>;

export const MERGER: Merger<Tally> = {
  tallyField: 'histogram',
  updateTally,
  mergeTallies,
  mergeDifferences,
};

const ENGINES = { thresholds: thresholdTrials, lazy: lazyTrials, plain: plainTrials };

function simulator(): Simulator<ResolvedRules, ResolvedStrategy, Tally, View> {
  return {
    name: 'deal-or-no-deal',
    planKeys: RULE_KEYS,
    planHints: [
      ...RULE_HINTS,
      ...hintsForAView('pass just the rules, or use outcomes to start in mid-game'),
      [
        /^(utility|riskAversion|wealth)$/,
        "a simulation tallies winnings, and evaluate({ strategy, utility }) gives a strategy's certainty equivalent",
      ],
    ],
    strategyNames: STRATEGY_NAMES,
    defaultStrategies: STRATEGY_NAMES,
    readPlan: readRules,
    identify(rules) {
      const { banker, rounds } = rules;
      const sharesOf = (style: ResolvedStyle): number[] =>
        rounds.map((_, index) => shareIn(style, index + 1, rounds.length));
      return {
        ...rules,
        banker: typeof banker === 'function' ? banker : { ...banker, shares: sharesOf(banker) },
        // No strategy makes a counter-offer.
        counterOffers: 0,
      };
    },
    readStrategy,
    start(rules, strategies, run) {
      const scores = reachesOf(strategies, rules).map((it) => new Score(rules.rounds.length, it));
      const comparison = run.baseline === null ? null : new Comparison(scores.length, run.baseline);
      const engine = ENGINES[engineFor(rules, strategies, run)];
      return {
        play: engine(rules, strategies, scores, comparison, run),
        tallies: (z) => scores.map((score) => score.toTally(z)),
        difference: (index, z) => comparison!.difference(index, z, scores),
      };
    },
  };
}

/**
 * Runs a Monte Carlo simulation: plays many games with each strategy, and tallies the winnings. To
 * compare two strategies, name one as the `baseline`. The simulated player opens cases at random
 * and never swaps, since neither changes any probability, and makes no counter-offer.
 *
 * @typeParam Name - The names of the strategies, which type the result.
 * @param options - The rules, and how to run them. By default: 100,000 games of `us` with each
 * named strategy.
 * @throws {@link GameError} `INVALID_OPTIONS` or `TOO_LARGE` for bad options; `INVALID_CALLBACK` if
 * a banker or strategy answers illegally; `INVALID_RNG` for a bad draw, or for a run without a seed
 * where there is no Web Crypto.
 * @see docs/simulation.md
 * @example
 * ```ts
 * import { simulate, summarize } from 'door-or-deal/deal-or-no-deal';
 *
 * const strategies = { bold: 'noDeal', modest: { atLeast: 100_000 } } as const;
 * console.table(summarize(simulate({ strategies, baseline: 'bold' })));
 * ```
 */
export function simulate<Name extends string = StrategyName>(
  options?: SimulationOptions<Name>,
): Simulation<Name> {
  return runWhole(simulator(), options);
}

/**
 * Runs {@link simulate} a batch at a time and yields the running totals: for progress, a plot, an
 * early stop or a page that stays responsive. The last value is what `simulate` returns.
 *
 * @typeParam Name - The names of the strategies, which type the results.
 * @param options - Those of `simulate`, and `batchSize`.
 * @throws {@link GameError} as `simulate` does. Bad options throw at the call, and other errors
 * during iteration.
 * @see docs/simulation.md#in-batches
 * @example
 * ```ts
 * import { simulateInBatches } from 'door-or-deal/deal-or-no-deal';
 *
 * // Stop as soon as the mean is known to within $5,000.
 * for (const { trials, strategies } of simulateInBatches({ trials: 1e9 })) {
 *   const { mean, interval } = strategies.noDeal;
 *   if (interval && interval[1] - mean < 5000) {
 *     console.log(trials, mean);
 *     break;
 *   }
 * }
 * ```
 */
export function simulateInBatches<Name extends string = StrategyName>(
  options?: SimulationOptions<Name> & BatchOptions,
): Generator<Simulation<Name>, void> {
  return runInBatches(simulator(), options) as Generator<Simulation<Name>, void>;
}

/**
 * Joins the shards of one run, made with `firstTrial`, into what a single run returns: counts
 * exactly, and sums up to floating-point error. They may come in any order, and may have gone
 * through JSON, also in an earlier release.
 *
 * @typeParam Name - The names of the strategies.
 * @param shards - Results with the same seed, fingerprint, confidence and baseline, whose trials join up.
 * @throws {@link GameError} `INVALID_OPTIONS` for shards that overlap, leave a gap, are damaged, or
 * come from different runs; `TOO_LARGE` for a shard with a count past its limit.
 * @see docs/simulation.md#in-shards
 * @example
 * ```ts
 * import { merge, simulate } from 'door-or-deal/deal-or-no-deal';
 *
 * const shards = [0, 1000, 2000].map((firstTrial) => simulate({ seed: 1, trials: 1000, firstTrial }));
 * merge(shards).strategies.noDeal.games; // 3000
 * ```
 */
export function merge<Name extends string>(shards: readonly Simulation<Name>[]): Simulation<Name> {
  return mergeShards(shards, MERGER);
}
