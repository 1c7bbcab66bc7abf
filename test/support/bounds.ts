// Tolerances for statistical tests, derived so that sound code fails a check once in 10^12.

import { expect } from 'vitest';

const FALSE_ALARM = 1e-12;

/** Hoeffding: how far the mean of `samples` values within a `range` can lie from its expectation. */
export function meanTolerance(samples, range = 1) {
  return range * Math.sqrt(Math.log(2 / FALSE_ALARM) / (2 * samples));
}

/** That `kinds` outcomes come equally often. */
export function expectEven(outcomes, kinds) {
  const counts = new Map();
  for (const outcome of outcomes) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  expectEvenCounts([...counts.values()]);
}

/** A chi-square test, by Laurent and Massart's bound, that counts differ by sampling error alone. */
export function expectEvenCounts(counts) {
  const kinds = counts.length;
  const expected = counts.reduce((sum, n) => sum + n) / kinds;
  const chiSquare = counts.reduce((sum, n) => sum + (n - expected) ** 2 / expected, 0);
  const x = -Math.log(FALSE_ALARM);
  expect(chiSquare).toBeLessThan(kinds - 1 + 2 * Math.sqrt((kinds - 1) * x) + 2 * x);
}

/** Equal but for rounding. */
export function expectNear(actual, expected, relative = 1e-9) {
  expect(Math.abs(actual - expected)).toBeLessThanOrEqual(
    relative * Math.max(Math.abs(expected), 1),
  );
}

/** The 95% interval for the mean of `values`, with a pseudo-game of weight z²/2 at each of the two `ends`. */
export function expectInterval(interval, values, [low, high]) {
  const z = 1.959963984540054;
  const weight = values.length + z * z;
  const sumOf = (term) => values.reduce((sum, value) => sum + term(value), 0);
  const weightedMean = (term) => (sumOf(term) + ((z * z) / 2) * (term(low) + term(high))) / weight;
  const mean = sumOf((value) => value) / values.length;
  const centre = weightedMean((value) => value);
  const radius = z * Math.sqrt(weightedMean((value) => (value - centre) ** 2) / weight);
  expectNear(interval[0], Math.max(Math.min(centre - radius, mean), low));
  expectNear(interval[1], Math.min(Math.max(centre + radius, mean), high));
}
