// Numbers as people read them. The locale is fixed, so that a seed gives the same text everywhere.

export const LOCALE = 'en-US';
const MOST_RUNS = 6;
const MOST_DECIMALS = 4;

/** "1 door", "1,000 doors". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString(LOCALE)} ${noun}${count === 1 ? '' : 's'}`;
}

/** "33.3%". It adds decimals where rounding would turn a small chance into 0%, or a large into 100%. */
export function percent(share: number, decimals = 1): string {
  const margin = 100 * Math.min(share, 1 - share);
  while (margin > 0 && margin < 0.5 * 10 ** -decimals && decimals < MOST_DECIMALS) decimals++;
  return `${(100 * share).toFixed(decimals)}%`;
}

/** "a, b and c". */
export function listed(items: readonly string[], conjunction = 'and'): string {
  const first = items.slice(0, -1).join(', ');
  return first ? `${first} ${conjunction} ${items.at(-1)}` : items.join('');
}

/** Ascending numbers after their noun: "door 2", "doors 1 and 3", "doors 2 to 41 and 43 to 100". */
export function numbered(noun: string, numbers: readonly number[], conjunction = 'and'): string {
  const runs: string[] = [];
  let next = 0;
  while (next < numbers.length && runs.length < MOST_RUNS) {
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
