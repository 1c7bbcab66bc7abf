import { calculateOffer, editions, seededRng, simulate } from 'door-or-deal/deal-or-no-deal';
import { describe, expect, test } from 'vitest';
import { expectNear, meanTolerance } from '../support/bounds';
import { range } from '../support/play';
import { outputOf, run, scratch } from '../support/processes';

const node = (...args) => outputOf(process.execPath, args);

test('the twenty games are answered, and so are 100,000', () => {
  const output = node('docs/examples/twenty-games.js');
  const rows = [
    ...output.matchAll(/(stay|switch) +won +([\d,]+) +([\d.]+)% +\(95% interval: .*%\)/g),
  ];
  expect(rows.map(([, name]) => name)).toEqual(['stay', 'switch', 'stay', 'switch']);
  for (const [, , wins, rate] of rows.slice(0, 2)) expect(Number(rate)).toBe(5 * wins);
  rows.slice(2).forEach(([, , wins], index) => {
    const rate = wins.replace(',', '') / 100_000;
    expect(Math.abs(rate - (index + 1) / 3)).toBeLessThan(meanTolerance(100_000));
  });
  expect(output).toMatch(/never deal +\$[\d,]+ +\$[\d,]+ +[\d.]+%/);
});

describe('the worker pool', () => {
  test('returns what a single run does', () => {
    const options = { edition: 'uk', seed: 'pool', trials: 100_001 };
    const script = `
      const { simulateOnPool } = await import('./docs/examples/worker-pool.js');
      console.log(JSON.stringify(await simulateOnPool(${JSON.stringify(options)}, 3)));`;
    const pooled = JSON.parse(node('-e', `(async () => {${script}})()`));
    const single = simulate(options);
    // Sums come in another order, so they agree to rounding. All else is equal.
    for (const [name, tally] of Object.entries(pooled.strategies)) {
      const { mean, standardDeviation, interval } = single.strategies[name];
      expectNear(tally.mean, mean, 1e-12);
      expectNear(tally.standardDeviation, standardDeviation, 1e-9);
      tally.interval.forEach((end, index) => expectNear(end, interval[index], 1e-9));
      Object.assign(tally, { mean, standardDeviation, interval });
    }
    expect(pooled).toEqual(single);
  });

  test('runs as a script', () => {
    expect(node('docs/examples/worker-pool.js')).toMatch(/noDeal: \$13\d{4} on average/);
  });
});

describe('the fit of a banker', () => {
  const { write } = scratch();
  const banker = { power: 0.5, shares: [0.3, 0.45, 0.6, 0.75, 0.9, 1.05] };
  const rng = seededRng('offers');
  const rows = range(12, 1).flatMap((game) =>
    [17, 14, 11, 8, 5, 2].map((left, index) => {
      const shuffled = editions.uk.amounts
        .map((amount) => [rng(), amount])
        .sort(([a], [b]) => a - b);
      const remaining = [250_000, 1000, ...shuffled.slice(0, left - 2).map(([, amount]) => amount)];
      const offer = calculateOffer({ edition: 'uk', banker, remaining });
      return ['uk', game, index + 1, offer, remaining.join(' ')];
    }),
  );
  const table = [['edition', 'game', 'round', 'offer', 'remaining'], ...rows];
  const csv = table.map((row) => `${row.join()}\n`).join('');
  const fit = (text) =>
    run(process.execPath, ['docs/examples/fit-bankers.js', write('o.csv', text)]);

  test.each([
    ['a plain file', csv],
    ["a spreadsheet's", `\ufeff${csv.replace('edition', 'Edition')},,,,\n`.replaceAll(',', ';')],
  ])('finds the style that made the offers in %s', (_, text) => {
    const { stdout } = fit(text);
    expect(JSON.parse(/{.*}/.exec(stdout)[0])).toEqual({ ...banker, rounding: 'show' });
  });

  test.each([
    [csv.replace('offer', 'bid'), 'no column "offer"'],
    [csv.replace('uk,1,2', 'uk,1,9'), 'line 3: cannot use the round "9"'],
    [`${csv}uk,13,1,3.500,1 2\n`, 'cannot use the offer "3.500"'],
    ['', 'there are no offers'],
  ])('names the fault of a bad file (%#)', (text, message) => {
    expect(fit(text)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });
});
