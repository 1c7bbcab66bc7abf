import { bins } from '../bins';

/**
 * A bin of a histogram: the games whose winnings have the same first three significant digits.
 *
 * @see docs/simulation.md
 */
export interface Bin {
  /**
   * The bin's lower edge: its winnings, truncated to three significant digits. In a tally's
   * `histogram`, winnings under 0.01 count as 0.
   */
  from: number;
  /** How many games are in the bin. */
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

/**
 * Truncates an amount that is under the first edge. It uses the decimal text, which has no
 * floating-point error.
 */
export function truncateToThreeDigits(amount: number): number {
  return Number(amount.toExponential().replace(/(\.\d\d)\d+/, '$1'));
}

/** The bin of the game with this `rank` by winnings, counted from 0. */
export function binAt(histogram: readonly Bin[], rank: number): Bin {
  return histogram.find(({ games }) => (rank -= games) < 0)!;
}
