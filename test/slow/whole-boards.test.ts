// Deal or No Deal, solved on whole boards: the reference answers, and the manual's table.

import { editions, evaluate, solve } from 'door-or-deal/deal-or-no-deal';
import { expect, test } from 'vitest';
import reference from '../fixtures/reference/deal-or-no-deal.json';
import { tableIn } from '../support/guides';
import { sum } from '../support/play';

test.each(reference.solve)('solve $options', ({ options, certaintyEquivalent }) => {
  expect(Math.abs(solve(options).certaintyEquivalent - certaintyEquivalent)).toBeLessThan(0.01);
});

test.each(tableIn('best-play', 'the mean of the board'))(
  'the value of %s',
  (edition, ...figures) => {
    const { amounts } = editions[edition];
    const worths = [undefined, { riskAversion: 1, wealth: 50_000 }].map(
      (utility) => solve({ edition, utility }).certaintyEquivalent,
    );
    const rounded = [sum(amounts) / amounts.length, ...worths].map(Math.round);
    expect(rounded.map((figure) => figure.toLocaleString('en-US'))).toEqual(figures);
  },
);

test.each([1, 0.1])('a staircase utility times %d is worth its middle step', (constant) => {
  const utility = (x) => constant * (x >= 2e5 ? 2 : x >= 100 ? 1 : 0);
  expect(evaluate({ edition: 'uk', strategy: 'firstOffer', utility }).certaintyEquivalent).toBe(
    100,
  );
});
