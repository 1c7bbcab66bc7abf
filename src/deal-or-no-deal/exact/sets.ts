// A set of amounts is a bit mask over their places on the board.

export function choose(count: number, size: number): number {
  if (size > count) return 0;
  let ways = 1;
  for (let taken = 0; taken < size; taken++) ways = (ways * (count - taken)) / (taken + 1);
  return ways;
}

export function bitCount(mask: number): number {
  let count = 0;
  for (; mask !== 0; mask &= mask - 1) count++;
  return count;
}

/** The places of a mask's bits, ascending, each with `base` added. */
export function membersOf(mask: number, base = 0): number[] {
  const members: number[] = [];
  for (; mask !== 0; mask &= mask - 1) members.push(base + 31 - Math.clz32(mask & -mask));
  return members;
}

/** A set's place in its layer, given its ascending members: how many of its size have a lower mask. */
export function placeOf(members: readonly number[]): number {
  return members.reduce((place, member, index) => place + choose(member, index + 1), 0);
}
