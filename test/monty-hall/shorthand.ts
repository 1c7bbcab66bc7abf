// Moves and fractions, as the tests of the exact functions write them.

import { expect } from 'vitest';

export const pick = (door) => ({ type: 'pick', door });
export const open = (...doors) => ({ type: 'open', doors });
export const ones = (count) => new Array(count).fill(1);

/** A player who keeps door 1 through so many offers, with no door opened. */
export const staying = (offers) => [
  pick(1),
  ...ones(offers).flatMap(() => [open(), { type: 'stay' }]),
];

export const parse = (fraction) => [...fraction.split('/'), '1'].slice(0, 2).map(BigInt);

/** Asserts that a column of the rows adds up to exactly the `expected` fraction. */
export function expectSum(rows, expected, column = 'probability') {
  const [top, bottom] = rows
    .map((row) => parse(row[column].fraction))
    .reduce(
      ([a, b], [c, d]) => (b % d === 0n ? [a + c * (b / d), b] : [a * d + c * b, b * d]),
      [0n, 1n],
    );
  const [expectedTop, expectedBottom] = parse(expected);
  expect(top * expectedBottom).toBe(expectedTop * bottom);
}
