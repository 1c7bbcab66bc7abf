import { expect, test } from 'vitest';
import { numbered, percentRange, rangeText } from '../../src/front-end/format';
import { moneyOf } from '../../src/front-end/money';
import { range } from '../support/play';

test('a probability that is known only within bounds is given as a range', () => {
  expect(percentRange([0.31, 0.33])).toBe('31% to 33%');
  expect(percentRange([0.311, 0.313])).toBe('31%');
});

test('a probability is never rounded to a certainty', () => {
  expect(percentRange([0.004, 0.004])).toBe('0.4%');
  expect(percentRange([0.996, 0.996])).toBe('99.6%');
});

test.each([
  [0.96, 2.63, 'from 0.96 to 2.63'],
  [0, null, 'of 0 or more'],
  [null, -1, 'of -1 or less'],
  [2, 2, 'of about 2'],
])('the range from %s to %s reads "%s"', (low, high, text) => {
  expect(rangeText(low, high)).toBe(text);
});

test('an average keeps its cents only beside an amount that is close to it', () => {
  expect(moneyOf('USD').beside(5000.4, 5000)).toBe('$5,000.40');
  expect(moneyOf('USD').beside(5000.4, 4999)).toBe('$5,000');
});

test('up to ten numbers are all named, and a longer list is cut short', () => {
  const odd = (count) => range(count).map((index) => 2 * index + 1);
  expect(numbered('door', [1, 2, 3, 5, 6, 8, 9, 10])).toBe('doors 1, 2, 3, 5, 6, 8, 9 and 10');
  expect(numbered('door', odd(10))).toBe('doors 1, 3, 5, 7, 9, 11, 13, 15, 17 and 19');
  expect(numbered('door', odd(11))).toBe('doors 1, 3, 5, 7, 9, 11 and 5 others');
});
