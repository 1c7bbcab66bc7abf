import { invalidOption, mustBe } from '../../core/errors';
import { requireTotal, type TallyPart } from '../../core/merge';
import { readInteger, readList, readNumber, readRecord } from '../../core/options';
import { clamp, type Interval, total } from '../../core/statistics';
import { BIN_COUNT, bins, FIRST_EDGE } from '../bins';
import { MAX_AMOUNT } from '../prizes';
import { type Bin, binAt, truncateToThreeDigits, toHistogram } from './histogram';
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
   * A normal confidence interval for the expected winnings, never below 0; `null` under 100 games. It
   * is too narrow until the rarest large prize has come up many times.
   */
  interval: Interval | null;
  /** The lowest winnings. */
  min: number;
  /** The median winnings, estimated from the histogram: within 1%, and never below `min`. */
  median: number;
  /** The highest winnings. */
  max: number;
  /** The winnings, truncated to three significant digits, ascending, with no empty bin. */
  histogram: Bin[];
  /** A finer histogram of the winnings between 0 and 0.01, which `histogram` counts as 0. */
  underACent: Bin[];
  /** How many games ended in a deal. */
  deals: number;
  /** How many games ended in a deal in each round; round n is at index n − 1. */
  dealsByRound: number[];
  /** How many games had the player as their result's `winner`. */
  beatBanker: number;
}

/** One strategy's running totals. */
export class Score {
  private readonly moments = new Moments();
  private beatBanker = 0;
  private min = Infinity;
  private max = -Infinity;
  private readonly bins = bins();
  private readonly counts = new Float64Array(BIN_COUNT);
  private readonly underACent = new Map<number, number>();
  /** By round; index 0 has the games with no deal. */
  private readonly endedIn: Float64Array;

  constructor(roundCount: number) {
    this.endedIn = new Float64Array(roundCount + 1);
  }

  /** Adds a game. `dealRound` is 0 for no deal. */
  add(winnings: number, beatsBanker: boolean, dealRound: number): void {
    this.moments.add(winnings);
    if (winnings < this.min) this.min = winnings;
    if (winnings > this.max) this.max = winnings;
    const bin = this.bins.indexOf(winnings);
    this.counts[bin]!++;
    if (bin === 0 && winnings > 0) this.addUnderACent(truncateToThreeDigits(winnings), 1);
    this.endedIn[dealRound]!++;
    this.beatBanker += Number(beatsBanker);
  }

  /** The highest winnings minus the lowest. */
  get range(): number {
    return this.max - this.min;
  }

  private addUnderACent(from: number, games: number): void {
    this.underACent.set(from, (this.underACent.get(from) ?? 0) + games);
  }

  /** Adds a shard's games. Its tally comes from outside, so every figure is checked. */
  addShard({ field, tally, games }: TallyPart): void {
    const min = readNumber(`${field}.min`, tally.min, 0, MAX_AMOUNT);
    const max = readNumber(`${field}.max`, tally.max, min, MAX_AMOUNT);
    const mean = readNumber(`${field}.mean`, tally.mean, min, max);
    const deviation =
      games > 1
        ? readNumber(`${field}.standardDeviation`, tally.standardDeviation, 0, MAX_AMOUNT)
        : 0;
    this.moments.addGroup(games, mean, deviation);
    this.min = Math.min(this.min, min);
    this.max = Math.max(this.max, max);
    this.beatBanker += readInteger(`${field}.beatBanker`, tally.beatBanker, 0, games);

    const deals = readDealsByRound({ field, tally, games });
    const roundCount = this.endedIn.length - 1;
    if (deals.length !== roundCount) {
      throw mustBe(`${field}.dealsByRound`, `a list of ${roundCount}`, deals);
    }
    deals.forEach((count, index) => (this.endedIn[index + 1]! += count));
    const histogram = readHistogram({ field, tally, games }, min, max);
    for (const bin of histogram) this.counts[this.bins.indexOf(bin.from)]! += bin.games;
    for (const bin of readUnderACent({ field, tally, games }, histogram)) {
      this.addUnderACent(bin.from, bin.games);
    }
  }

  toTally(z: number): Tally {
    const { moments, min, max, beatBanker } = this;
    const games = moments.count;
    const mean = clamp(moments.mean, min, max);
    const histogram = toHistogram(this.counts, min, max);
    const underACent = Array.from(this.underACent, ([from, games]) => ({ from, games }));
    underACent.sort((a, b) => a.from - b.from);
    const nothing = { from: 0, games: this.counts[0]! - gamesIn(underACent) };
    const finest = [nothing, ...underACent, ...histogram.filter(({ from }) => from > 0)];
    const middle = (rank: number): number => Math.max(binAt(finest, rank).from, min);
    const dealsByRound = [...this.endedIn.subarray(1)];
    return {
      games,
      mean,
      standardDeviation: moments.standardDeviation,
      interval: moments.interval(mean, z, 0),
      min,
      median: (middle(Math.floor((games - 1) / 2)) + middle(Math.floor(games / 2))) / 2,
      max,
      histogram,
      underACent,
      deals: total(dealsByRound),
      dealsByRound,
      beatBanker,
    };
  }
}

export function mergeTallies(parts: readonly TallyPart[], z: number): Tally {
  const score = new Score(readDealsByRound(parts[0]!).length);
  for (const part of parts) score.addShard(part);
  return score.toTally(z);
}

function readDealsByRound({ field, tally, games }: TallyPart): number[] {
  const name = `${field}.dealsByRound`;
  const deals = readList(name, tally.dealsByRound, (item, count) => readInteger(item, count, 0));
  requireTotal(name, deals, readInteger(`${field}.deals`, tally.deals, 0, games));
  return deals;
}

function readHistogram({ field, tally, games }: TallyPart, min: number, max: number): Bin[] {
  const lowest = bins().edges[bins().indexOf(min)]!;
  const histogram = readBins(`${field}.histogram`, tally.histogram, lowest, max);
  requireTotal(`${field}.histogram`, [gamesIn(histogram)], games);
  return histogram;
}

function readUnderACent({ field, tally }: TallyPart, histogram: readonly Bin[]): Bin[] {
  // A result that was stored by the first release has no such field.
  const name = `${field}.underACent`;
  const small = readBins(name, tally.underACent ?? [], 0, FIRST_EDGE);
  const most = gamesIn(histogram.filter(({ from }) => from < FIRST_EDGE));
  if (gamesIn(small) <= most) return small;
  throw invalidOption(name, `${name} has more games than the histogram has under 0.01`);
}

function readBins(field: string, given: unknown, lowest: number, highest: number): Bin[] {
  function readBin(item: string, entry: unknown): Bin {
    const bin = readRecord(item, entry);
    return {
      from: readNumber(`${item}.from`, bin.from, lowest, highest),
      games: readInteger(`${item}.games`, bin.games, 1),
    };
  }
  return readList(field, given, readBin, 0, Infinity);
}

function gamesIn(histogram: readonly Bin[]): number {
  return total(histogram.map(({ games }) => games));
}
