// How often a paired confidence interval covers the true difference.

import { dealOrNoDeal, montyHall } from 'door-or-deal';
import { expect, test } from 'vitest';
import { bonettPrice, choose, zScore } from '../../src/core/statistics';
import { meanTolerance } from '../support/bounds';
import { range } from '../support/play';

test.each([
  [20, 'standard', 1 / 3, '0.945'],
  [200, 'standard', 1 / 3, '0.949'],
  [20, 'ignorant', 0, '0.956'],
  [200, 'ignorant', 0, '0.950'],
])(
  'over %d games with the %s host, the interval covers %d with a probability of %s',
  (trials, host, truth, expected) => {
    // Switching does worse in 1/3 of games, so the true coverage is a sum over a trinomial distribution.
    const chances = [1 / 3 + truth, 1 / 3, 1 / 3 - truth];
    const z = zScore(0.95);
    let coverage = 0;
    for (const better of range(trials + 1)) {
      for (const worse of range(trials + 1 - better)) {
        const [low, high] = bonettPrice(better, worse, trials, z);
        if (truth < low || truth > high) continue;
        const counts = [better, worse, trials - better - worse];
        const ways = choose(trials, better) * choose(trials - better, worse);
        coverage += counts.reduce(
          (product, count, index) => product * chances[index] ** count,
          ways,
        );
      }
    }
    expect(coverage.toFixed(3)).toBe(expected);

    const runs = 10_000;
    const covered = range(runs).filter((seed) => {
      const [low, high] = montyHall.simulate({ host, seed, trials, baseline: 'stay' }).differences
        .switch.interval;
      return low <= truth && truth <= high;
    });
    expect(Math.abs(covered.length / runs - coverage)).toBeLessThan(meanTolerance(runs));
  },
);

test('for two strategies that rarely differ, the interval still covers the truth', () => {
  const { evaluate, simulate } = dealOrNoDeal;
  const strategies = { rare: { atLeast: 150_000 }, never: 'noDeal' };
  const [own, baseline] = Object.values(strategies).map(
    (strategy) => evaluate({ edition: 'uk', strategy }).mean,
  );
  const truth = own - baseline;
  const runs = 4000;
  const differences = range(runs).map(
    (seed) =>
      simulate({ edition: 'uk', seed, trials: 100, strategies, baseline: 'never' }).differences
        .rare,
  );
  const shareOf = (holds) => differences.filter(holds).length / runs;
  expect(truth).toBeCloseTo(-43.29, 2);
  expect(shareOf(({ better, worse }) => better + worse === 0)).toBeGreaterThan(0.5);
  expect(shareOf(({ interval: [low, high] }) => low <= truth && truth <= high)).toBeGreaterThan(
    0.95 - meanTolerance(runs),
  );
});
