import { bins } from '../bins';

/** The games whose winnings, cut to three significant digits, come to one amount. */
export interface Bin {
  /** That amount. In a `histogram`, winnings under 0.01 count as 0. */
  from: number;
  /** How many games. */
  games: number;
}

/** The bins that have games, given the lowest and the highest winnings. */
export function toHistogram(counts: Float64Array, min: number, max: number): Bin[] {
  const table = bins();
  const histogram: Bin[] = [];
  for (let bin = table.indexOf(min), last = table.indexOf(max); bin <= last; bin++) {
    const games = counts[bin]!;
    if (games > 0) histogram.push({ from: table.edges[bin]!, games });
  }
  return histogram;
}

/** The slow way to cut an amount, for those under the first edge. Its decimal text has no dust. */
export function cutToThreeDigits(amount: number): number {
  return Number(amount.toExponential().replace(/(\.\d\d)\d+/, '$1'));
}

/** The bin of the game at `place` in order of winnings, counted from 0. */
export function binAt(histogram: readonly Bin[], place: number): Bin {
  return histogram.find(({ games }) => (place -= games) < 0)!;
}
