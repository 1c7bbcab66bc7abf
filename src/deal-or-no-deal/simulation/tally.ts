import { mustBe } from '../../core/errors';
import { requireTotal, type TallyPart } from '../../core/merge';
import { readInteger, readList, readNumber, readRecord } from '../../core/options';
import { clamp, type Interval, total } from '../../core/statistics';
import { MAX_AMOUNT } from '../prizes';
import { type Bin, binAt, bins, newCounts, toHistogram } from './histogram';

/** How one strategy did. */
export interface Tally {
  /** How many games it played. */
  games: number;
  /** Its mean winnings. */
  mean: number;
  /** The sample standard deviation of its winnings; `null` for one game. */
  standardDeviation: number | null;
  /**
   * A normal confidence interval for the true mean, never below 0; `null` under 100 games. It is too
   * narrow until the rarest large prize has come up many times.
   */
  interval: Interval | null;
  /** Its lowest winnings. */
  min: number;
  /** Its median winnings, from the histogram: within 1%, and never below `min`. */
  median: number;
  /** Its highest winnings. */
  max: number;
  /** Its winnings cut to three significant digits, ascending, with no empty bin. */
  histogram: Bin[];
  /** How many games ended in a deal. */
  deals: number;
  /** How many did in each round; round n is at index n − 1. */
  dealsByRound: number[];
  /** How many games had the player as their `winner`. */
  beatBanker: number;
}

const GAMES_FOR_AN_INTERVAL = 100;

/** One strategy's running totals. */
export class Score {
  private games = 0;
  private beatBanker = 0;
  private min = Infinity;
  private max = -Infinity;
  // Sums are of differences from the first winnings. Sums of the winnings themselves would lose
  // their last digits on a board such as 1e12 − 2, 1e12 − 1 and 1e12.
  private origin = NaN;
  private sum = -0;
  private squares = -0;
  private readonly bins = bins();
  private readonly counts = newCounts();
  /** By round; index 0 has the games with no deal. */
  private readonly endedIn: Float64Array;

  constructor(roundCount: number) {
    this.endedIn = new Float64Array(roundCount + 1);
  }

  /** Adds a game. `dealRound` is 0 for no deal. */
  add(winnings: number, beatsBanker: boolean, dealRound: number): void {
    if (this.games++ === 0) this.origin = winnings;
    const difference = winnings - this.origin;
    this.sum += difference;
    this.squares += difference * difference;
    if (winnings < this.min) this.min = winnings;
    if (winnings > this.max) this.max = winnings;
    this.counts[this.bins.indexOf(winnings)]!++;
    this.endedIn[dealRound]!++;
    this.beatBanker += Number(beatsBanker);
  }

  /** Adds a shard's games, as they are: its tally has been through other hands. */
  addShard({ field, tally, games }: TallyPart): void {
    const min = readNumber(`${field}.min`, tally.min, 0, MAX_AMOUNT);
    const max = readNumber(`${field}.max`, tally.max, min, MAX_AMOUNT);
    const mean = readNumber(`${field}.mean`, tally.mean, min, max);
    const deviation =
      games > 1
        ? readNumber(`${field}.standardDeviation`, tally.standardDeviation, 0, MAX_AMOUNT)
        : 0;
    if (this.games === 0) this.origin = mean;
    const difference = mean - this.origin;
    this.games += games;
    this.sum += games * difference;
    this.squares += (games - 1) * deviation * deviation + games * difference * difference;
    this.min = Math.min(this.min, min);
    this.max = Math.max(this.max, max);
    this.beatBanker += readInteger(`${field}.beatBanker`, tally.beatBanker, 0, games);

    const deals = readDealsByRound({ field, tally, games });
    const roundCount = this.endedIn.length - 1;
    if (deals.length !== roundCount) {
      throw mustBe(`${field}.dealsByRound`, `a list of ${roundCount}`, deals);
    }
    deals.forEach((count, index) => (this.endedIn[index + 1]! += count));
    for (const bin of readHistogram({ field, tally, games }, min, max)) {
      this.counts[this.bins.indexOf(bin.from)]! += bin.games;
    }
  }

  toTally(z: number): Tally {
    const { games, min, max, sum, beatBanker } = this;
    const mean = clamp(this.origin + sum / games, min, max);
    const spread = Math.sqrt(Math.max(this.squares - (sum * sum) / games, 0) / (games - 1));
    const radius = (z * spread) / Math.sqrt(games);
    const histogram = toHistogram(this.counts, min, max);
    const middle = (place: number): number => Math.max(binAt(histogram, place).from, min);
    const dealsByRound = [...this.endedIn.subarray(1)];
    return {
      games,
      mean,
      standardDeviation: games > 1 ? spread : null,
      interval: games < GAMES_FOR_AN_INTERVAL ? null : [Math.max(mean - radius, 0), mean + radius],
      min,
      median: (middle(Math.floor((games - 1) / 2)) + middle(Math.floor(games / 2))) / 2,
      max,
      histogram,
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
  function readBin(item: string, given: unknown): Bin {
    const bin = readRecord(item, given);
    return {
      from: readNumber(`${item}.from`, bin.from, lowest, max),
      games: readInteger(`${item}.games`, bin.games, 1),
    };
  }
  const histogram = readList(`${field}.histogram`, tally.histogram, readBin, 1, Infinity);
  const counts = histogram.map((bin) => bin.games);
  requireTotal(`${field}.histogram`, counts, games);
  return histogram;
}
