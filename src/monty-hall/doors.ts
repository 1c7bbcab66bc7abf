import { mustBe } from '../core/errors';
import { readList, readWeight } from '../core/options';

/**
 * A run-length encoded set of doors, ascending: [2, 5, 9, 10] is the doors from 2 up to but not
 * including 5, and door 9. Opening one door of a million, or all but one, thus costs as little as with three.
 */
export type DoorSet = readonly number[];

export function allDoors(count: number): DoorSet {
  return [1, count + 1];
}

export function oneDoor(door: number): DoorSet {
  return [door, door + 1];
}

/** The set of `doors`, which are ascending and distinct. */
export function toSet(doors: readonly number[]): DoorSet {
  const set: number[] = [];
  for (const door of doors) {
    if (set.at(-1) === door) set[set.length - 1] = door + 1;
    else set.push(door, door + 1);
  }
  return set;
}

export function toList(set: DoorSet): number[] {
  // Preallocated: an array that grows can take half as much memory again.
  const doors = new Array<number>(sizeOf(set));
  for (let run = 0, count = 0; run < set.length; run += 2) {
    for (let door = set[run]!; door < set[run + 1]!; door++) doors[count++] = door;
  }
  return doors;
}

export function sizeOf(set: DoorSet): number {
  let size = 0;
  for (let run = 0; run < set.length; run += 2) size += set[run + 1]! - set[run]!;
  return size;
}

/** How many of the set's numbers, the starts and ends of its runs, are at or below `door`. */
function boundariesUpTo(set: DoorSet, door: number): number {
  let low = 0;
  let high = set.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (set[middle]! <= door) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function has(set: DoorSet, door: number): boolean {
  // A door inside a run has passed an odd number of ends.
  return boundariesUpTo(set, door) % 2 === 1;
}

/** The symmetric difference: it removes those of `doors` that `set` has, and adds the rest. */
export function toggle(set: DoorSet, doors: DoorSet): DoorSet {
  if (doors.length === 2 && set.length > 16) return toggleRun(set, doors);
  const ends: number[] = [];
  let i = 0;
  let j = 0;
  while (i < set.length && j < doors.length) {
    const a = set[i]!;
    const b = doors[j]!;
    if (a <= b) i++;
    if (b <= a) j++;
    if (a !== b) ends.push(a < b ? a : b);
  }
  while (i < set.length) ends.push(set[i++]!);
  while (j < doors.length) ends.push(doors[j++]!);
  return ends;
}

/**
 * `toggle` for a single run. Many rounds break a set into many runs, and then it is quicker to copy it
 * whole and change two entries than to rebuild it number by number.
 */
function toggleRun(set: DoorSet, run: DoorSet): DoorSet {
  const ends = set.slice();
  for (const end of run) {
    const index = boundariesUpTo(ends, end);
    if (index > 0 && ends[index - 1] === end) ends.splice(index - 1, 1);
    else ends.splice(index, 0, end);
  }
  return ends;
}

/** The doors with these `ranks` in the set: 0 is its lowest door. The ranks must be ascending. */
export function doorsAt(set: DoorSet, ranks: readonly number[]): number[] {
  let run = 0;
  let passed = 0;
  return ranks.map((rank) => {
    while (rank - passed >= set[run + 1]! - set[run]!) {
      passed += set[run + 1]! - set[run]!;
      run += 2;
    }
    return set[run]! + rank - passed;
  });
}

/** The lowest `count` doors of the set, which has at least one and at least that many. */
export function lowest(set: DoorSet, count: number): DoorSet {
  if (count === 0) return [];
  const last = doorsAt(set, [count - 1])[0]!;
  return [...set.filter((end) => end <= last), last + 1];
}

export function readDoorWeights(field: string, given: unknown, doors: number): number[] {
  if (!Array.isArray(given) || given.length !== doors) {
    throw mustBe(field, `a list of ${doors} weights, one for each door`, given);
  }
  return readList(field, given, readWeight, doors, doors);
}
