import { describe, invalidOption, mustBe } from './errors';
import { type Fields, readInteger, readList, readRecord } from './options';
import { readSeed } from './rng';
import type { Difference, RunResult } from './run-types';
import { differencesBy, MAX_TRIALS, readBaseline, readConfidence, readSpan } from './simulate';
import { total, zScore } from './statistics';
import { type UpdateTally, upToDate } from './stored-result';

/** A shard's tally of one strategy, not yet checked. */
export interface TallyPart {
  readonly field: string;
  readonly tally: Fields;
  readonly games: number;
}

/** A shard's difference for one strategy. Only its two counts have been checked. */
export interface DifferencePart<Tally> extends Pick<Difference, 'better' | 'worse'> {
  readonly field: string;
  readonly difference: Fields;
  readonly games: number;
  /** The same shard's tallies of the strategy and of the baseline, which have been checked. */
  readonly tallies: readonly [own: Tally, baseline: Tally];
}

/** What a game provides, so that its results can be read and joined. */
export interface Merger<Tally> {
  /** A field that only this game's tallies have. */
  readonly tallyField: string;
  readonly updateTally?: UpdateTally;
  mergeTallies(parts: readonly TallyPart[], z: number): Tally;
  /** `tallies` are the merged ones of the strategy and of the baseline. */
  mergeDifferences(
    parts: readonly DifferencePart<Tally>[],
    z: number,
    tallies: readonly [own: Tally, baseline: Tally],
  ): Difference;
}

interface Shard extends Omit<RunResult<string, Fields>, 'differences'> {
  readonly field: string;
  readonly differences: Fields;
}

/** Joins shards into the result of one run. */
export function mergeShards<Tally>(
  given: unknown,
  merger: Merger<Tally>,
): RunResult<string, Tally> {
  function readSeededShard(field: string, item: unknown): Shard {
    const shard = readShard(field, item, merger);
    if (shard.seed !== null) return shard;
    throw invalidOption(`${field}.seed`, `${field} has no seed; a run on an rng cannot be merged`);
  }
  const shards = readList('shards', given, readSeededShard, 1, MAX_TRIALS);
  shards.sort((a, b) => a.firstTrial - b.firstTrial);
  shards.slice(1).forEach((shard, index) => requireJoin(shards[index]!, shard));
  return join(shards, merger);
}

/** Checks one result, and derives its intervals as a run would. */
export function readResult<Tally>(given: unknown, merger: Merger<Tally>): RunResult<string, Tally> {
  return join([readShard('simulation', given, merger)], merger);
}

function join<Tally>(shards: readonly Shard[], merger: Merger<Tally>): RunResult<string, Tally> {
  const { firstTrial, seed, confidence, fingerprint, baseline } = shards[0]!;
  const names = Object.keys(shards[0]!.strategies);
  const z = zScore(confidence);
  const strategies = Object.fromEntries(
    names.map((name): [string, Tally] => {
      const parts = shards.map((shard) => readPart(shard, name, merger.tallyField));
      return [name, merger.mergeTallies(parts, z)];
    }),
  );
  const differences = differencesBy(names, baseline, (name) => {
    const parts = shards.map((shard) => readDifferencePart<Tally>(shard, name));
    return merger.mergeDifferences(parts, z, [strategies[name]!, strategies[baseline!]!]);
  });
  const trials = total(shards.map((shard) => shard.trials));
  return { trials, firstTrial, seed, confidence, fingerprint, strategies, baseline, differences };
}

/** Rejects a tally whose counts contradict one another. */
export function requireTotal(field: string, counts: readonly number[], expected: number): void {
  const sum = total(counts);
  if (sum !== expected)
    throw mustBe(`the total of ${field}`, `${expected}`, sum, 'INVALID_OPTIONS', field);
}

function readShard(field: string, given: unknown, { updateTally }: Merger<unknown>): Shard {
  const shard = upToDate(field, given, updateTally);
  const { seed, fingerprint, strategies } = shard;
  if (typeof fingerprint !== 'string')
    throw mustBe(`${field}.fingerprint`, 'a string', fingerprint);
  if (Object.keys(strategies).length === 0) {
    throw invalidOption(`${field}.strategies`, `${field}.strategies must not be empty`);
  }
  const baseline = readBaseline(`${field}.baseline`, shard.baseline, Object.keys(strategies));
  return {
    field,
    ...readSpan(`${field}.`, shard.trials, shard.firstTrial),
    seed: seed === null ? null : readSeed(seed, `${field}.seed`),
    confidence: readConfidence(`${field}.confidence`, shard.confidence),
    fingerprint,
    strategies,
    baseline,
    differences: baseline === null ? {} : readRecord(`${field}.differences`, shard.differences),
  };
}

function readPart(shard: Shard, name: string, tallyField: string): TallyPart {
  const field = `${shard.field}.strategies[${describe(name)}]`;
  const tally = readRecord(field, shard.strategies[name]);
  if (!(tallyField in tally)) {
    throw invalidOption(field, `${field} is not a tally of this game: it has no ${tallyField}`);
  }
  if (tally.games !== shard.trials) throw mustBe(`${field}.games`, `${shard.trials}`, tally.games);
  return { field, tally, games: shard.trials };
}

function readDifferencePart<Tally>(shard: Shard, name: string): DifferencePart<Tally> {
  const field = `${shard.field}.differences[${describe(name)}]`;
  const difference = readRecord(field, shard.differences[name]);
  const games = shard.trials;
  const better = readInteger(`${field}.better`, difference.better, 0, games);
  const worse = readInteger(`${field}.worse`, difference.worse, 0, games - better);
  const tallies = [
    shard.strategies[name] as Tally,
    shard.strategies[shard.baseline!] as Tally,
  ] as const;
  return { field, difference, games, better, worse, tallies };
}

function requireJoin(before: Shard, after: Shard): void {
  const fault = faultBetween(before, after);
  if (fault) throw invalidOption(null, `${before.field} and ${after.field} ${fault}`);
}

function faultBetween(before: Shard, after: Shard): string | null {
  const [a, b] = [before, after].map(({ strategies }) => Object.keys(strategies).length);
  if (before.fingerprint !== after.fingerprint || a !== b) {
    return 'come from other rules or strategies, or from another release: their fingerprints differ';
  }
  for (const key of ['seed', 'confidence'] as const) {
    if (String(before[key]) === String(after[key])) continue;
    return `differ in ${key}: ${describe(before[key])} and ${describe(after[key])}`;
  }
  if (before.baseline !== after.baseline) {
    return `differ in baseline: ${describe(before.baseline)} and ${describe(after.baseline)}`;
  }
  const end = before.firstTrial + before.trials;
  if (after.firstTrial < end) return `overlap: both have trial ${after.firstTrial}`;
  if (after.firstTrial > end) return `leave a gap: trials ${end} to ${after.firstTrial - 1}`;
  return null;
}
