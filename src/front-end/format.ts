// Formats numbers and lists. The locale is fixed, so the text does not depend on the user's settings.
// It can still differ between runtimes, since `Intl` supplies each currency's signs and decimals.

export const LOCALE = 'en-US';
/** A list of more numbers than this is cut short after `MAX_RUNS` runs of consecutive ones. */
const ALWAYS_NAMED = 10;
const MAX_RUNS = 6;
const MAX_DECIMALS = 4;
const ROUNDING_ERROR = 1e-12;

/** "1 door", "1,000 doors". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString(LOCALE)} ${noun}${count === 1 ? '' : 's'}`;
}

/** "33.3%". It adds decimals where rounding would turn a probability into 0% or 100%. */
export function percent(share: number, decimals = 1): string {
  const margin = 100 * Math.min(share, 1 - share);
  const isHidden = (): boolean => margin > ROUNDING_ERROR && margin < 0.5 * 10 ** -decimals;
  while (isHidden() && decimals < MAX_DECIMALS) decimals++;
  if (isHidden()) return share < 0.5 ? '<0.0001%' : '>99.9999%';
  return `${(100 * share).toFixed(decimals)}%`;
}

/** A probability that is known within bounds: "31% to 33%", or "31%" if both round to that. */
export function percentRange(bounds: readonly number[]): string {
  return [...new Set(bounds.map((bound) => percent(bound, 0)))].join(' to ');
}

/** Follows a noun: "from 1 to 2", "of about 1" or, where one end is open, "of 1 or more". */
export function rangeText(low: number | null, high: number | null): string {
  if (low === null) return `of ${high} or less`;
  if (high === null) return `of ${low} or more`;
  return low === high ? `of about ${low}` : `from ${low} to ${high}`;
}

/** "a, b and c". */
export function listed(items: readonly string[], conjunction = 'and'): string {
  // British English has no comma before the last item.
  const type = conjunction === 'or' ? 'disjunction' : 'conjunction';
  return new Intl.ListFormat('en-GB', { type }).format(items);
}

/** Ascending numbers after their noun: "door 2", "doors 1 and 3", "doors 2 to 41 and 43 to 100". */
export function numbered(noun: string, numbers: readonly number[], conjunction = 'and'): string {
  const runs: string[] = [];
  const maxRuns = numbers.length > ALWAYS_NAMED ? MAX_RUNS : Infinity;
  let next = 0;
  while (next < numbers.length && runs.length < maxRuns) {
    const first = numbers[next]!;
    let length = 1;
    while (numbers[next + length] === first + length) length++;
    if (length < 4) length = 1;
    runs.push(length > 1 ? `${first} to ${first + length - 1}` : `${first}`);
    next += length;
  }
  if (next < numbers.length) runs.push(counted(numbers.length - next, 'other'));
  const list = listed(runs, conjunction);
  return `${noun}${numbers.length > 1 && conjunction === 'and' ? 's' : ''} ${list}`;
}
