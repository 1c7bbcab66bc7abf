// Compares each strategy's winnings with the baseline's, game by game.

import { mustBe } from '../../core/errors';
import type { DifferencePart } from '../../core/merge';
import type { Difference } from '../../core/run-types';
import { adjustedInterval, endsOf, type Extent } from './intervals';
import { Moments } from './moments';
import type { Tally } from './tally';

/**
 * The most trials that an engine plays at a time, and so before it calls `compare`. They are few enough
 * to stay in the cache, and the number divides 2^32, so the trials of a chunk share one key.
 */
export const CHUNK = 256;

/** The running totals of one strategy's differences. */
class DifferenceTotals {
  readonly moments = new Moments();
  better = 0;
  worse = 0;

  /** `extents` are those of the strategy's winnings and of the baseline's. */
  toDifference(z: number, extents: readonly Extent[]): Difference {
    const { moments, better, worse } = this;
    const { mean, standardDeviation, count } = moments;
    const [own, baseline] = extents.map(endsOf);
    const interval =
      own && baseline
        ? adjustedInterval(
            count,
            mean,
            standardDeviation,
            [own[0] - baseline[1], own[1] - baseline[0]],
            z,
          )
        : null;
    return { mean, standardDeviation, interval, better, worse };
  }
}

export class Comparison {
  /** For each strategy, the winnings of the latest trials. An engine writes them here. */
  readonly winnings: readonly Float64Array[];
  private readonly totals: readonly DifferenceTotals[];

  constructor(
    strategyCount: number,
    private readonly baseline: number,
  ) {
    this.winnings = Array.from({ length: strategyCount }, () => new Float64Array(CHUNK));
    this.totals = this.winnings.map(() => new DifferenceTotals());
  }

  /** Counts the first `count` trials of `winnings`. */
  compare(count: number): void {
    const { winnings, totals, baseline } = this;
    const ofBaseline = winnings[baseline]!;
    for (let strategy = 0; strategy < totals.length; strategy++) {
      if (strategy === baseline) continue;
      const own = winnings[strategy]!;
      const running = totals[strategy]!;
      for (let trial = 0; trial < count; trial++) {
        const difference = own[trial]! - ofBaseline[trial]!;
        running.moments.add(difference);
        running.better += Number(difference > 0);
        running.worse += Number(difference < 0);
      }
    }
  }

  difference(strategy: number, z: number, extents: readonly Extent[]): Difference {
    return this.totals[strategy]!.toDifference(z, [extents[strategy]!, extents[this.baseline]!]);
  }
}

export function mergeDifferences(
  parts: readonly DifferencePart<Tally>[],
  z: number,
  tallies: readonly Tally[],
): Difference {
  const totals = new DifferenceTotals();
  for (const part of parts) {
    totals.moments.addGroup(part.games, ...readMoments(part));
    totals.better += part.better;
    totals.worse += part.worse;
  }
  return totals.toDifference(z, tallies);
}

/** A shard's mean and standard deviation of the differences, which must fit its two tallies. */
function readMoments(part: DifferencePart<Tally>): [mean: number, standardDeviation: number] {
  const { field, difference, games, better, worse } = part;
  const [own, baseline] = part.tallies;
  const largest = Math.max(own.max, baseline.max);
  // The relative error of a long sum, with a margin for figures that were rounded for storage.
  const error = 1e-6 + games * Number.EPSILON;

  function read(name: string, low: number, high: number, slack: number): number {
    const value = difference[name];
    if (typeof value === 'number' && value >= low - slack && value <= high + slack) return value;
    const allowed = low === high ? `${low}` : `from ${low} to ${high}`;
    throw mustBe(`${field}.${name}`, `${allowed}, as the shard's other figures imply`, value);
  }

  const gap = own.mean - baseline.mean;
  const mean = read('mean', gap, gap, error * largest);
  // Only a better game can raise the mean, and only a worse one can lower it.
  read('mean', (-worse / games) * largest, (better / games) * largest, error * largest);
  if (games === 1) return [mean, 0];
  const [a, b] = [own.standardDeviation!, baseline.standardDeviation!];
  return [mean, read('standardDeviation', Math.abs(a - b), a + b, Math.sqrt(error) * largest)];
}
