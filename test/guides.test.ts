// The tables of exact figures in the manual.

import { readFileSync } from 'node:fs';
import { dealOrNoDeal, montyHall } from 'door-or-deal';
import { expect, test } from 'vitest';
import { sum } from './support/play';

/** The rows of the table that has this heading. */
function tableIn(guide, heading) {
  const text = readFileSync(new URL(`../docs/${guide}.md`, import.meta.url), 'utf8');
  const table = text.split('\n\n').find((part) => part[0] === '|' && part.includes(heading));
  const cellsOf = (row) => row.split('|').slice(1, -1);
  const rows = table.trim().split('\n').slice(2);
  return rows.map((row) => cellsOf(row).map((cell) => cell.trim().replaceAll('`', '')));
}

test.each(tableIn('monty-hall', 'given an offer'))('%s', (_, code, ...odds) => {
  const rules = new Function(`return ${code}`)();
  const [staying, switching] = ['stay', 'switch'].map((strategy) =>
    montyHall.evaluate({ ...rules, strategy }),
  );
  const exact = [staying.win, switching.win, switching.givenOffer, montyHall.solve(rules).win];
  expect(exact.map(({ fraction }) => fraction)).toEqual(odds);
});

test.each(tableIn('best-play', 'minding no risk'))('the worth of %s', (edition, ...figures) => {
  const { amounts } = dealOrNoDeal.editions[edition];
  const worths = [undefined, { riskAversion: 1, wealth: 50_000 }].map(
    (utility) => dealOrNoDeal.solve({ edition, utility }).certaintyEquivalent,
  );
  const rounded = [sum(amounts) / amounts.length, ...worths].map(Math.round);
  expect(rounded.map((figure) => figure.toLocaleString('en-US'))).toEqual(figures);
});
