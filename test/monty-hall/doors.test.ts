import fc from 'fast-check';
import { expect, test } from 'vitest';
import { has, toggle, toSet } from '../../src/monty-hall/doors';
import { range } from '../support/play';

const DOORS = range(60, 1);
const anyDoors = fc
  .array(fc.boolean(), { minLength: 60, maxLength: 60 })
  .map((flags) => DOORS.filter((door) => flags[door - 1]));
const anyRun = fc.tuple(fc.nat(56), fc.nat(3)).map(([from, more]) => range(more + 1, from + 1));

test('toggling gives the doors that are in just one of two sets', () => {
  fc.assert(
    fc.property(anyDoors, fc.oneof(anyDoors, anyRun), (some, others) => {
      const expected = DOORS.filter((door) => some.includes(door) !== others.includes(door));
      const toggled = toggle(toSet(some), toSet(others));
      expect(toggled).toEqual(toSet(expected));
      expect(DOORS.filter((door) => has(toggled, door))).toEqual(expected);
    }),
  );
});
