// The hot loop of the passes that keep numbers for whole rows: the bounds, and the plan.
//
// Among the sets of one size, a row is known by its high mask alone. So a layer of rows is a short array,
// and the next layer can overwrite it.

import { bitCount, type Rows } from './rows';

/**
 * Goes up from the rows of sets of `size - 1` amounts to those of `size`, in two arrays at a time. Each row gets
 * the mean over the amounts that one of its sets can drop: a high amount leads to a row of its own, and every low
 * amount to the row with the same high mask.
 */
export function climbRows(
  { fullHigh, lowBits }: Rows,
  size: number,
  first: Float64Array,
  second: Float64Array,
): void {
  // A row reads only smaller masks and its own, so going down leaves those as they were.
  for (let high = fullHigh; high >= 0; high--) {
    const lowSize = size - bitCount(high);
    if (lowSize < 0 || lowSize > lowBits) continue;
    let firstSum = lowSize * first[high]!;
    let secondSum = lowSize * second[high]!;
    for (let rest = high; rest !== 0; rest &= rest - 1) {
      const subset = high ^ (rest & -rest);
      firstSum += first[subset]!;
      secondSum += second[subset]!;
    }
    first[high] = firstSum / size;
    second[high] = secondSum / size;
  }
}
