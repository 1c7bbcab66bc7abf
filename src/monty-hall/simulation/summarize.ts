import { toSixDigits, summaryRows } from '../../core/summarize';
import { MERGER, type Simulation } from './simulate';

/** One strategy's results as a flat row. Figures have six significant digits; `games` is exact. */
export interface SummaryRow {
  /** The strategy's name. */
  strategy: string;
  /** How many games were played. */
  games: number;
  /** The share of the games that were won. */
  winRate: number;
  /** The low end of the win rate's confidence interval. */
  low: number;
  /** The high end of the win rate's confidence interval. */
  high: number;
  /** The win rate over the games with an offer to switch; `null` if there were none. */
  givenOffer: number | null;
  /** Only in a run with a baseline: the mean difference from it, or `null` in the baseline's own row. */
  difference?: number | null;
  /** The low end of the difference's confidence interval; `null` where there is none. */
  differenceLow?: number | null;
  /** The high end of the difference's confidence interval; `null` where there is none. */
  differenceHigh?: number | null;
}

/**
 * A simulation as a table: one flat row for each strategy, in the run's order, for `console.table`, a CSV
 * writer or a plot. The columns of a difference are there only if the run had a `baseline`.
 *
 * @typeParam Name - The names of the strategies.
 * @param simulation - A run, a batch or a merged run of this game, also from JSON that any release stored.
 * @throws {@link GameError} `INVALID_OPTIONS` for anything else, or a damaged result; `TOO_LARGE` for one
 * with a count past its limit.
 * @see docs/simulation.md#a-table-of-results
 * @example
 * ```ts
 * import { simulate, summarize } from 'door-or-deal/monty-hall';
 *
 * console.table(summarize(simulate({ baseline: 'stay' })));
 * ```
 */
export function summarize<Name extends string>(simulation: Simulation<Name>): SummaryRow[] {
  return summaryRows(simulation, MERGER, ({ games, winRate, interval, givenOffer }) => ({
    games,
    winRate: toSixDigits(winRate),
    low: toSixDigits(interval[0]),
    high: toSixDigits(interval[1]),
    givenOffer: toSixDigits(givenOffer.winRate),
  }));
}
