import { expect, test } from 'vitest';
import { bonettPrice, wilson, zScore } from '../../src/core/statistics';

test.each([
  [0.5, 0.6744897501960817],
  [0.9, 1.6448536269514722],
  [0.95, 1.959963984540054],
  [0.99, 2.5758293035489004],
  [0.999999, 4.891638475699],
])('a confidence of %d takes %d standard errors', (confidence, z) => {
  expect(zScore(confidence)).toBeCloseTo(z, 9);
});

test.each([
  [13, 20],
  [1, 1000],
  [666_667, 1_000_000],
])("Wilson's interval for %d of %d ends where the score test does", (wins, games) => {
  const score = (rate) => (wins / games - rate) / Math.sqrt((rate * (1 - rate)) / games);
  const [low, high] = wilson(wins, games, 2);
  expect(score(low)).toBeCloseTo(2, 8);
  expect(score(high)).toBeCloseTo(-2, 8);
});

test('it reaches 0 and 1 exactly', () => {
  expect(wilson(0, 12, 2)).toEqual([0, 0.25]);
  expect(wilson(12, 12, 2)).toEqual([0.75, 1]);
});

test("Bonett and Price's interval is that of ci.prop.ps, in R's statpsych", () => {
  const interval = bonettPrice(26, 4, 48, zScore(0.95));
  expect(interval.map((end) => end.toFixed(7))).toEqual(['0.2548067', '0.6251933']);
});

test('and never passes ±1', () => {
  expect([bonettPrice(5, 0, 5, 2)[1], bonettPrice(0, 5, 5, 2)[0]]).toEqual([1, -1]);
});
