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

/** The members of a mask, ascending, each raised by `base`. */
export function membersOf(mask: number, base = 0): number[] {
  const members: number[] = [];
  for (; mask !== 0; mask &= mask - 1) members.push(base + 31 - Math.clz32(mask & -mask));
  return members;
}

/** How many sets of the same size have a lower mask than the one with these ascending members. */
export function placeOf(members: readonly number[]): number {
  return members.reduce((place, member, index) => place + choose(member, index + 1), 0);
}
