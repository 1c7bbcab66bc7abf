import { total } from '../../core/statistics';
import { BIN_COUNT, bins } from '../bins';

/**
 * A bin of a histogram: the games whose winnings have the same first three significant digits.
 *
 * @see docs/simulation.md
 */
export interface Bin {
  /** The bin's lower edge: its winnings, truncated to three significant digits. */
  from: number;
  /** How many games are in the bin. */
  games: number;
}

/** Counts games by their exact winnings. */
export class Frequencies {
  private readonly counts = new Map<number, number>();

  add(winnings: number, games: number): void {
    this.counts.set(winnings, (this.counts.get(winnings) ?? 0) + games);
  }

  toBins(): Bin[] {
    return Array.from(this.counts, ([from, games]) => ({ from, games })).sort(
      (a, b) => a.from - b.from,
    );
  }
}

/** Counts games by the first three digits of their winnings. */
export class Histogram {
  private readonly table = bins();
  private readonly counts = new Float64Array(BIN_COUNT);
  /** The table starts at a cent, and a function banker's offer can be as small as any number. */
  private readonly belowTable = new Frequencies();

  add(winnings: number, games: number): void {
    const bin = this.table.indexOf(winnings);
    if (bin === 0 && winnings > 0) this.belowTable.add(truncateToThreeDigits(winnings), games);
    else this.counts[bin]! += games;
  }

  /** The bins that have games, ascending, given the lowest and the highest winnings. */
  toBins(min: number, max: number): Bin[] {
    const { table, counts } = this;
    const histogram = this.belowTable.toBins();
    if (counts[0]! > 0) histogram.unshift({ from: 0, games: counts[0]! });
    for (let bin = table.indexOf(min) || 1, last = table.indexOf(max); bin <= last; bin++) {
      if (counts[bin]! > 0) histogram.push({ from: table.edges[bin]!, games: counts[bin]! });
    }
    return histogram;
  }
}

/** It uses the decimal text, which has no floating-point error. */
function truncateToThreeDigits(amount: number): number {
  return Number(amount.toExponential().replace(/(\.\d\d)\d+/, '$1'));
}

export function gamesIn(histogram: readonly Bin[]): number {
  return total(histogram.map(({ games }) => games));
}

/** The median of ascending bins, where each game counts as its bin's lower edge, but at least `min`. */
export function medianOf(histogram: readonly Bin[], min: number): number {
  const count = gamesIn(histogram);
  const winningsAt = (rank: number): number =>
    Math.max(histogram.find(({ games }) => (rank -= games) < 0)!.from, min);
  return (winningsAt(Math.floor((count - 1) / 2)) + winningsAt(Math.floor(count / 2))) / 2;
}
