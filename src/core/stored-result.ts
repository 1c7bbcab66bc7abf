// `merge` and `summarize` read every result through here, whichever release stored it.

import { describe } from './errors';
import { type Fields, readRecord } from './options';

/** Gives a stored tally the fields of today's. It checks only what it changes. */
export type UpdateTally = (field: string, tally: Fields) => Fields;

/** Brings a stored result up to date. Its figures are still unchecked. */
export function upToDate(
  field: string,
  given: unknown,
  updateTally: UpdateTally = (_, tally) => tally,
): Fields & { strategies: Readonly<Record<string, Fields>> } {
  const result = readRecord(field, given);
  const stored = Object.entries(readRecord(`${field}.strategies`, result.strategies));
  const tallies = stored.map(([name, tally]): [string, Fields] => {
    const path = `${field}.strategies[${describe(name)}]`;
    return [name, updateTally(path, readRecord(path, tally))];
  });
  return { baseline: null, ...result, strategies: Object.fromEntries(tallies) };
}
