import { type Merger, readResult } from './merge';
import type { Interval } from './statistics';

type DifferenceColumns = Partial<Record<`difference${'' | 'Low' | 'High'}`, number | null>>;

/** A row for each strategy of a result: its name, the game's own columns, and any difference. */
export function summaryRows<Tally, Columns>(
  given: unknown,
  merger: Merger<Tally>,
  columnsOf: (tally: Tally) => Columns,
): ({ strategy: string } & Columns & DifferenceColumns)[] {
  const { strategies, baseline, differences } = readResult(given, merger);
  return Object.entries(strategies).map(([strategy, tally]) => {
    const row = { strategy, ...columnsOf(tally) };
    if (baseline === null) return row;
    const { mean = null, interval = null } = differences[strategy] ?? {};
    const { low, high } = endColumns(interval);
    return { ...row, difference: toSixDigits(mean), differenceLow: low, differenceHigh: high };
  });
}

/** A figure as a table shows it: to six significant digits. */
export function toSixDigits<Value extends number | null>(value: Value): Value {
  return (value === null ? null : Number(value.toPrecision(6))) as Value;
}

export function endColumns(interval: Interval | null): Record<'low' | 'high', number | null> {
  return { low: toSixDigits(interval && interval[0]), high: toSixDigits(interval && interval[1]) };
}
