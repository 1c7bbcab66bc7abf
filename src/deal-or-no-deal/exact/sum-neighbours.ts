// The hot loop of the passes that keep one number for each row: the bounds, and the plan.
//
// The rows of one high mask lie side by side, and adding or dropping a high member leads to the same
// position among the rows of another mask. So whole blocks are summed, eight rows at a time.

import { toRow } from './rows';

/**
 * Sets each row of `high` in `to`, up to `mostLow` low members, to the sum of its neighbours in `from`: the rows
 * that differ from it by one of `bits`.
 */
export function sumNeighbours(
  to: Float64Array,
  from: Float64Array,
  high: number,
  bits: number,
  mostLow: number,
): void {
  for (let low = 0; low <= mostLow; low += 8) {
    // prettier-ignore
    let a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
    for (let rest = bits; rest !== 0; rest &= rest - 1) {
      const at = toRow(high ^ (rest & -rest), low);
      a += from[at]!;
      b += from[at | 1]!;
      c += from[at | 2]!;
      d += from[at | 3]!;
      e += from[at | 4]!;
      f += from[at | 5]!;
      g += from[at | 6]!;
      h += from[at | 7]!;
    }
    const at = toRow(high, low);
    to[at] = a;
    to[at | 1] = b;
    to[at | 2] = c;
    to[at | 3] = d;
    to[at | 4] = e;
    to[at | 5] = f;
    to[at | 6] = g;
    to[at | 7] = h;
  }
}
