// The tables of exact odds in the manual.

import { montyHall } from 'door-or-deal';
import { expect, test } from 'vitest';
import { tableIn } from '../support/guides';
import { open, pick } from './shorthand';

test.each(tableIn('monty-hall', 'given an offer'))('%s', (_, code, ...odds) => {
  const rules = new Function(`return ${code}`)();
  const [staying, switching] = ['stay', 'switch'].map((strategy) =>
    montyHall.evaluate({ ...rules, strategy }),
  );
  const exact = [staying.win, switching.win, switching.givenOffer, montyHall.solve(rules).win];
  expect(exact.map(({ fraction }) => fraction)).toEqual(odds);
});

test("Bayes's table", () => {
  const { doors } = montyHall.posterior({ history: [pick(1), open(3)] });
  expect(tableIn('monty-hall-exact', 'prize behind')).toEqual(
    doors.map(({ number, prior, likelihood, probability }) => [
      `door ${number}`,
      ...[prior, likelihood, probability].map(({ fraction }) => fraction),
    ]),
  );
});
