// The simulation driver: it reads a run's options, plays it in batches, and assembles the result.

import { describe, invalidOption, mustBe } from './errors';
import { hashText } from './hash';
import { toJson } from './json';
import {
  type Fields,
  isRecord,
  MAX_ITEMS,
  readCount,
  readFunction,
  readInteger,
  readList,
  readName,
  STRATEGY_HINTS,
  readOptions,
  tooLarge,
  type Hints,
} from './options';
import { cryptoRng, readRng, readSeed } from './rng';
import type { Difference, RunOptions, RunResult } from './run-types';
import { zScore } from './statistics';
import { listChoices } from './targets';
import { TrialStream } from './trial-stream';

/** What a game's trials need from the driver. */
export interface Run<View> {
  readonly stream: TrialStream;
  /** Takes a finished game, with the strategy's index; `null` without `onTrial`. */
  readonly report: ((trial: number, strategy: number, view: View) => void) | null;
  /** The index of the baseline strategy, if there is one. */
  readonly baseline: number | null;
}

export interface Trials<Tally> {
  play(firstTrial: number, count: number): void;
  /** The totals so far, one for each strategy, with intervals of `z` standard errors. */
  tallies(z: number): Tally[];
  /** A strategy's difference from the baseline so far. It is called only if there is a baseline. */
  difference(strategy: number, z: number): Difference;
}

/** What a game provides to the driver. The driver calls it once a batch, never once a trial. */
export interface Simulator<Plan, Strategy, Tally, View> {
  readonly name: string;
  readonly planKeys: readonly string[];
  readonly planHints: Hints;
  readonly strategyNames: readonly string[];
  readonly defaultStrategies: readonly string[];
  readPlan(options: Fields): Plan;
  /** What the fingerprint hashes: equal for plans that play the same games. */
  identify(plan: Plan): unknown;
  readStrategy(field: string, given: unknown, plan: Plan): Strategy;
  start(plan: Plan, strategies: readonly Strategy[], run: Run<View>): Trials<Tally>;
}

export const DEFAULT_CONFIDENCE = 0.95;
/** 2^53 − 1, written out so that a bundler can drop it. */
export const MAX_TRIALS = 9_007_199_254_740_991;

const RUN_KEYS = [
  'trials',
  'seed',
  'rng',
  'strategies',
  'baseline',
  'confidence',
  'firstTrial',
  'onTrial',
];

export function runWhole<Plan, Strategy, Tally, View>(
  simulator: Simulator<Plan, Strategy, Tally, View>,
  given: unknown,
): RunResult<string, Tally> {
  const options = readOptions(given, [...simulator.planKeys, ...RUN_KEYS], [], simulator.planHints);
  return startRun(simulator, options, MAX_TRIALS).next().value!;
}

export function runInBatches<Plan, Strategy, Tally, View>(
  simulator: Simulator<Plan, Strategy, Tally, View>,
  given: unknown,
): Generator<RunResult<string, Tally>, void> {
  const options = readOptions(
    given,
    [...simulator.planKeys, ...RUN_KEYS, 'batchSize'],
    [],
    simulator.planHints,
  );
  const { batchSize = 10_000 } = options;
  return startRun(simulator, options, readInteger('batchSize', batchSize, 1));
}

/** Not itself a generator, so that bad options throw at the call. */
function startRun<Plan, Strategy, Tally, View>(
  simulator: Simulator<Plan, Strategy, Tally, View>,
  options: Fields,
  batchSize: number,
): Generator<RunResult<string, Tally>, void> {
  const plan = simulator.readPlan(options);
  const { trials: wanted, firstTrial, seed, confidence } = readSettings(options);
  const named = readStrategies(simulator, options.strategies, plan);
  const names = [...named.keys()];
  const baseline = readBaseline('baseline', options.baseline, names);
  const fingerprint = fingerprintOf([
    simulator.name,
    simulator.identify(plan),
    [...names].sort().map((name) => [name, named.get(name)]),
  ]);
  const trials = simulator.start(plan, [...named.values()], {
    stream: new TrialStream(seed === null ? readRng(options.rng) : String(seed)),
    report: readReport<View>(options.onTrial, names),
    baseline: baseline === null ? null : names.indexOf(baseline),
  });
  const z = zScore(confidence);

  function* batches(): Generator<RunResult<string, Tally>, void> {
    for (let played = 0; played < wanted;) {
      const count = Math.min(batchSize, wanted - played);
      trials.play(firstTrial + played, count);
      played += count;
      const strategies = Object.fromEntries(
        trials.tallies(z).map((tally, i) => [names[i]!, tally]),
      );
      const differences = differencesBy(names, baseline, (_, index) => trials.difference(index, z));
      const settings = { trials: played, firstTrial, seed, confidence, fingerprint };
      yield { ...settings, strategies, baseline, differences };
    }
  }
  return batches();
}

export function readBaseline(
  field: string,
  given: unknown,
  names: readonly string[],
): string | null {
  if (given === undefined || given === null) return null;
  if (typeof given === 'string' && names.includes(given)) return given;
  throw mustBe(field, `one of the strategies (${listChoices(names.map(describe))}) or null`, given);
}

/** A result's `differences`. */
export function differencesBy(
  names: readonly string[],
  baseline: string | null,
  differenceOf: (name: string, index: number) => Difference,
): Record<string, Difference | null> {
  return Object.fromEntries(
    names.map((name, index) => [
      name,
      baseline === null || name === baseline ? null : differenceOf(name, index),
    ]),
  );
}

type Settings = Pick<RunResult<never, never>, 'trials' | 'firstTrial' | 'seed' | 'confidence'>;

function readSettings(options: Fields): Settings {
  const { trials = 100_000, firstTrial = 0, confidence = DEFAULT_CONFIDENCE, seed, rng } = options;
  const span = readSpan('', trials, firstTrial);
  if (seed !== undefined && rng !== undefined) {
    throw invalidOption(null, 'give seed or rng, not both');
  }
  if (seed === undefined && span.firstTrial > 0) {
    throw invalidOption('firstTrial', 'firstTrial needs a seed, the same for every shard');
  }
  return {
    ...span,
    seed: rng === undefined ? readSeed(seed === undefined ? drawSeed() : seed) : null,
    confidence: readConfidence('confidence', confidence),
  };
}

/** Short enough to type back in, and long enough that two runs will not share it. */
function drawSeed(): number {
  return Math.floor(cryptoRng() * 1e12);
}

export function readSpan(
  prefix: string,
  givenTrials: unknown,
  givenFirst: unknown,
): Pick<Settings, 'trials' | 'firstTrial'> {
  const trials = readCount(`${prefix}trials`, givenTrials, 1, MAX_TRIALS);
  const firstTrial = readCount(`${prefix}firstTrial`, givenFirst, 0, MAX_TRIALS);
  const end = firstTrial + trials;
  if (end > MAX_TRIALS) throw tooLarge(`${prefix}firstTrial + trials`, MAX_TRIALS, end, null);
  return { trials, firstTrial };
}

export function readConfidence(field: string, value: unknown): number {
  if (typeof value === 'number' && value > 0 && value < 1) return value;
  throw mustBe(field, 'a number above 0 and below 1, such as 0.95', value);
}

function readStrategies<Plan, Strategy>(
  simulator: Simulator<Plan, Strategy, unknown, unknown>,
  given: unknown = simulator.defaultStrategies,
  plan: Plan,
): Map<string, Strategy> {
  const entries = isRecord(given) ? Object.entries(given) : listedStrategies(simulator, given);
  if (entries.length === 0) throw invalidOption('strategies', 'strategies must not be empty');
  if (entries.length > MAX_ITEMS) {
    throw tooLarge('the number of strategies', MAX_ITEMS, entries.length, 'strategies');
  }
  const named = new Map<string, Strategy>();
  for (const [name, strategy] of entries) {
    if (named.has(name)) throw invalidOption('strategies', `strategies has "${name}" twice`);
    named.set(name, simulator.readStrategy(`strategies[${describe(name)}]`, strategy, plan));
  }
  return named;
}

function listedStrategies(
  { strategyNames }: { strategyNames: readonly string[] },
  given: unknown,
): [string, unknown][] {
  if (!Array.isArray(given)) {
    throw mustBe('strategies', 'a list of names, or an object of strategies by name', given);
  }
  return readList('strategies', given, (field, name) => {
    if (typeof name !== 'function' && !isRecord(name))
      return [readName(field, name, strategyNames, [], STRATEGY_HINTS), name];
    throw invalidOption(field, `${field} needs a name: give strategies as { name: strategy }`);
  });
}

function readReport<View>(given: unknown, names: readonly string[]): Run<View>['report'] {
  if (given === undefined) return null;
  const onTrial = readFunction<NonNullable<RunOptions<View>['onTrial']>>('onTrial', given);
  return (trial, strategy, view) => onTrial({ trial, strategy: names[strategy]!, view });
}

function fingerprintOf(identity: unknown): string {
  return hashText(JSON.stringify(toJson(identity)))
    .map((word) => (word >>> 0).toString(16).padStart(8, '0'))
    .join('');
}
