// Compares each strategy's winnings with the baseline's, game by game.

import type { DifferencePart } from '../../core/merge';
import { readNumber } from '../../core/options';
import type { Difference } from '../../core/run';
import { MAX_AMOUNT } from '../prizes';
import { Moments } from './moments';

/**
 * The most trials that an engine plays at a time, and so before it calls `compare`. They are few enough
 * to stay in the cache, and the number divides 2^32, so the trials of a chunk share one key.
 */
export const CHUNK = 256;

/** The running totals of one strategy's differences. */
class DifferenceScore {
  readonly moments = new Moments();
  better = 0;
  worse = 0;

  toDifference(z: number): Difference {
    const { moments, better, worse } = this;
    const { mean, standardDeviation } = moments;
    return { mean, standardDeviation, interval: moments.interval(mean, z), better, worse };
  }
}

export class Comparison {
  /** For each strategy, the winnings of the latest trials. An engine writes them here. */
  readonly winnings: readonly Float64Array[];
  private readonly scores: readonly DifferenceScore[];

  constructor(
    strategyCount: number,
    private readonly baseline: number,
  ) {
    this.winnings = Array.from({ length: strategyCount }, () => new Float64Array(CHUNK));
    this.scores = this.winnings.map(() => new DifferenceScore());
  }

  /** Counts the first `count` trials of `winnings`. */
  compare(count: number): void {
    const { winnings, scores, baseline } = this;
    const ofBaseline = winnings[baseline]!;
    for (let strategy = 0; strategy < scores.length; strategy++) {
      if (strategy === baseline) continue;
      const own = winnings[strategy]!;
      const score = scores[strategy]!;
      for (let trial = 0; trial < count; trial++) {
        const difference = own[trial]! - ofBaseline[trial]!;
        score.moments.add(difference);
        score.better += Number(difference > 0);
        score.worse += Number(difference < 0);
      }
    }
  }

  difference(strategy: number, z: number): Difference {
    return this.scores[strategy]!.toDifference(z);
  }
}

export function mergeDifferences(parts: readonly DifferencePart[], z: number): Difference {
  const score = new DifferenceScore();
  // Twice the largest amount leaves room for floating-point error, and for a sample's spread.
  const limit = 2 * MAX_AMOUNT;
  for (const { field, difference, games, better, worse } of parts) {
    const deviation = games > 1 ? difference.standardDeviation : 0;
    score.moments.addGroup(
      games,
      readNumber(`${field}.mean`, difference.mean, -limit, limit),
      readNumber(`${field}.standardDeviation`, deviation, 0, limit),
    );
    score.better += better;
    score.worse += worse;
  }
  return score.toDifference(z);
}
