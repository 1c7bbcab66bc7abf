// A set of amounts is a bit mask over their indexes on the board.

import { choose } from '../../core/statistics';

export function bitCount(mask: number): number {
  let count = 0;
  for (; mask !== 0; mask &= mask - 1) count++;
  return count;
}

/** The indexes of a mask's bits, ascending, each with `base` added. */
export function membersOf(mask: number, base = 0): number[] {
  const members: number[] = [];
  for (; mask !== 0; mask &= mask - 1) members.push(base + 31 - Math.clz32(mask & -mask));
  return members;
}

/** A set's rank in its layer, from its ascending members, by the combinatorial number system. */
export function rankOf(members: readonly number[]): number {
  return members.reduce((rank, member, index) => rank + choose(member, index + 1), 0);
}
