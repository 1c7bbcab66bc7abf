import { clamp, type Interval, total } from '../../core/statistics';
import { type Bin, Histogram, medianOf } from './histogram';
import { adjustedInterval, endsOf, type Extent, type Reach } from './intervals';
import { Moments } from './moments';

/**
 * The results of one strategy in a simulation, or of the games given to `tally`.
 *
 * @see docs/simulation.md
 */
export interface Tally {
  /** How many games were played. */
  games: number;
  /** The mean winnings, which estimates their expected value. */
  mean: number;
  /** The sample standard deviation of the winnings; `null` for one game. */
  standardDeviation: number | null;
  /**
   * A confidence interval for the expected winnings, which allows for a large prize that has not come up
   * yet. It is `null` only for fewer than 100 games with no `reach`.
   */
  interval: Interval | null;
  /** The lowest winnings. */
  min: number;
  /** The median winnings: exact from `tally`, and in a simulation, estimated from the histogram to within 1%. */
  median: number;
  /** The highest winnings. */
  max: number;
  /** The winnings, truncated to three significant digits, ascending, with no empty bin. */
  histogram: Bin[];
  /** How many games ended in a deal. */
  deals: number;
  /** How many games ended in a deal in each round; round n is at index n − 1. */
  dealsByRound: number[];
  /**
   * How many games had the player as their {@link Result.winner}. After a deal, that means that the offer
   * was more than the held case. Without a deal, it means that the held case was more than the last offer.
   * It ignores the size of the difference, so a poor strategy can score well.
   */
  beatBanker: number;
  /**
   * What the strategy could have won, which `interval` allows for. For a name or a threshold against a style,
   * it comes from five extreme games; for a function, and in `tally`, it is the board's two ends. It is `null`
   * for views with no `board`, and for results that were stored without it.
   */
  reach: {
    /** The least that the strategy could have won. */
    low: number;
    /** The most that the strategy could have won. */
    high: number;
  } | null;
}

/** One strategy's running totals. */
export class Score implements Extent {
  min = Infinity;
  max = -Infinity;
  private readonly moments = new Moments();
  private readonly histogram = new Histogram();
  private beatBanker = 0;
  /** By round; index 0 has the games with no deal. */
  private readonly endedIn: Float64Array;

  constructor(
    roundCount: number,
    public reach: Reach | null,
  ) {
    this.endedIn = new Float64Array(roundCount + 1);
  }

  get games(): number {
    return this.moments.count;
  }

  /** Adds a game. `dealRound` is 0 for no deal. */
  add(winnings: number, beatsBanker: boolean, dealRound: number): void {
    this.moments.add(winnings);
    if (winnings < this.min) this.min = winnings;
    if (winnings > this.max) this.max = winnings;
    this.histogram.add(winnings, 1);
    this.endedIn[dealRound]!++;
    this.beatBanker += Number(beatsBanker);
  }

  /** Adds the games of a shard's tally, but not its reach. */
  addTally(tally: StoredFigures): void {
    this.moments.addGroup(tally.games, tally.mean, tally.standardDeviation ?? 0);
    this.min = Math.min(this.min, tally.min);
    this.max = Math.max(this.max, tally.max);
    for (const { from, games } of tally.histogram) this.histogram.add(from, games);
    tally.dealsByRound.forEach((deals, index) => (this.endedIn[index + 1]! += deals));
    this.beatBanker += tally.beatBanker;
  }

  toTally(z: number): Tally {
    const { games, min, max, beatBanker, reach } = this;
    const { standardDeviation } = this.moments;
    const mean = clamp(this.moments.mean, min, max);
    const ends = endsOf(this);
    const histogram = this.histogram.toBins(min, max);
    const dealsByRound = [...this.endedIn.subarray(1)];
    return {
      games,
      mean,
      standardDeviation,
      interval: ends && adjustedInterval(games, mean, standardDeviation, ends, z),
      min,
      median: medianOf(histogram, min),
      max,
      histogram,
      deals: total(dealsByRound),
      dealsByRound,
      beatBanker,
      reach: reach && { ...reach },
    };
  }
}

/** The figures of a tally from which the others follow. */
export type StoredFigures = Omit<Tally, 'interval' | 'median' | 'deals' | 'reach'>;
