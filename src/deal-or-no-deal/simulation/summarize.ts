import { endColumns, toSixDigits, summaryRows } from '../../core/summarize';
import { MERGER, type Simulation } from './simulate';

/** One strategy's results as a flat row. Figures have six significant digits; `games` is exact. */
export interface SummaryRow {
  /** The strategy's name. */
  strategy: string;
  /** How many games were played. */
  games: number;
  /** The mean winnings. */
  mean: number;
  /** The low end of the mean's confidence interval; `null` where the tally has none. */
  low: number | null;
  /** The high end of the mean's confidence interval; `null` where the tally has none. */
  high: number | null;
  /** The median winnings, estimated from the histogram to within 1%. */
  median: number;
  /** The share of the games that ended in a deal. */
  dealRate: number;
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
 * import { simulate, summarize } from 'door-or-deal/deal-or-no-deal';
 *
 * console.table(summarize(simulate({ baseline: 'noDeal' })));
 * ```
 */
export function summarize<Name extends string>(simulation: Simulation<Name>): SummaryRow[] {
  return summaryRows(simulation, MERGER, ({ games, mean, interval, median, deals }) => ({
    games,
    mean: toSixDigits(mean),
    ...endColumns(interval),
    median: toSixDigits(median),
    dealRate: toSixDigits(deals / games),
  }));
}
