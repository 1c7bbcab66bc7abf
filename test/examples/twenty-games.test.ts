import { expect, test } from 'vitest';
import { meanTolerance } from '../support/bounds';
import { outputOf } from '../support/processes';

test('the twenty games are answered, and so are 100,000', () => {
  const output = outputOf(process.execPath, ['docs/examples/twenty-games.js']);
  const rows = [
    ...output.matchAll(/(stay|switch) +won +([\d,]+) +([\d.]+)% +\(95% interval: .*%\)/g),
  ];
  expect(rows.map(([, name]) => name)).toEqual(['stay', 'switch', 'stay', 'switch']);
  for (const [, , wins, rate] of rows.slice(0, 2)) expect(Number(rate)).toBe(5 * wins);
  rows.slice(2).forEach(([, , wins], index) => {
    const rate = wins.replace(',', '') / 100_000;
    expect(Math.abs(rate - (index + 1) / 3)).toBeLessThan(meanTolerance(100_000));
  });
  expect(output).toMatch(/'first offer' +│ 100000 +│ 14\d{3}\b/);
});
