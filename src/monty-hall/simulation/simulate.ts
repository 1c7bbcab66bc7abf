import { type Merger, mergeShards } from '../../core/merge';
import type { BatchOptions, RunOptions, RunResult } from '../../core/run-types';
import { runInBatches, runWhole, type Simulator } from '../../core/simulate';
import { readPick, readRules, RULE_KEYS, type Rules, RULE_HINTS } from '../rules';
import { readStrategy, type Strategy, STRATEGY_NAMES, type StrategyName } from '../strategies';
import type { View, ViewIn } from '../view';
import { differenceOf, mergeDifferences } from './differences';
import { Trials } from './engines';
import { mergeTallies, type Tally, toTally } from './tally';
import type { Plan } from './plain';

/**
 * The options of `simulate`: the rules, the strategies, and how to run them.
 *
 * @typeParam Name - The names of the strategies.
 */
export interface SimulationOptions<Name extends string = string>
  extends Rules, RunOptions<ViewIn<'over'>> {
  /** The player's first door. @defaultValue drawn uniformly for each trial */
  pick?: number | undefined;
  /**
   * Up to 1,000 strategies to compare: a list of names, or an object with names of your own. In a
   * trial they all play the same game, up to the first decision.
   * @defaultValue ['stay', 'switch']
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

export const MERGER: Merger<Tally> = { tallyField: 'wins', mergeTallies, mergeDifferences };

function simulator(): Simulator<Plan, Strategy, Tally, View> {
  return {
    name: 'monty-hall',
    planKeys: [...RULE_KEYS, 'pick'],
    planHints: RULE_HINTS,
    strategyNames: STRATEGY_NAMES,
    defaultStrategies: ['stay', 'switch'],
    readPlan(options) {
      const rules = readRules(options);
      return { rules, pick: readPick(options.pick, rules) };
    },
    identify: (plan) => plan,
    readStrategy: (field, given, { pick }) => readStrategy(field, given, pick),
    start(plan, strategies, run) {
      const trials = new Trials(plan, strategies, run);
      return {
        play: (firstTrial, count) => void trials.play(firstTrial, count),
        tallies: (z) => trials.scores.map((score) => toTally(score, z)),
        difference: (index, z) =>
          differenceOf(trials.scores[index]!, trials.scores[run.baseline!]!, z),
      };
    },
  };
}

/**
 * Runs a Monte Carlo simulation: plays many games with each strategy, and counts the wins. To
 * compare two strategies, name one as the `baseline`.
 *
 * @typeParam Name - The names of the strategies, which type the result.
 * @param options - The rules, and how to run them. By default: 100,000 standard games, staying and switching.
 * @throws {@link GameError} `INVALID_OPTIONS` or `TOO_LARGE` for bad options; `INVALID_CALLBACK` if
 * a host or strategy answers illegally; `INVALID_RNG` for a bad draw, or for a run without a seed
 * where there is no Web Crypto.
 * @see docs/simulation.md
 * @example
 * ```ts
 * import { simulate } from 'door-or-deal/monty-hall';
 *
 * const { stay, switch: change } = simulate({ seed: 1 }).strategies;
 * stay.winRate.toFixed(2); // '0.33'
 * change.winRate.toFixed(2); // '0.67'
 * ```
 */
export function simulate<Name extends string = 'stay' | 'switch'>(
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
 * import { simulateInBatches } from 'door-or-deal/monty-hall';
 *
 * for (const { trials, strategies } of simulateInBatches({ seed: 1, batchSize: 25_000 })) {
 *   console.log(trials, strategies.switch.winRate);
 * }
 * ```
 */
export function simulateInBatches<Name extends string = 'stay' | 'switch'>(
  options?: SimulationOptions<Name> & BatchOptions,
): Generator<Simulation<Name>, void> {
  return runInBatches(simulator(), options) as Generator<Simulation<Name>, void>;
}

/**
 * Joins the shards of one run, made with `firstTrial`, into exactly what a single run returns. They
 * may come in any order, and may have gone through JSON, also in an earlier release.
 *
 * @typeParam Name - The names of the strategies.
 * @param shards - Results with the same seed, fingerprint, confidence and baseline, whose trials join up.
 * @throws {@link GameError} `INVALID_OPTIONS` for shards that overlap, leave a gap, are damaged, or
 * come from different runs; `TOO_LARGE` for a shard with a count past its limit.
 * @see docs/simulation.md#in-shards
 * @example
 * ```ts
 * import { merge, simulate } from 'door-or-deal/monty-hall';
 *
 * const first = simulate({ seed: 1, trials: 500 });
 * const second = simulate({ seed: 1, trials: 500, firstTrial: 500 });
 * merge([first, second]).trials; // 1000
 * ```
 */
export function merge<Name extends string>(shards: readonly Simulation<Name>[]): Simulation<Name> {
  return mergeShards(shards, MERGER);
}
