// How often a confidence interval covers the true value.

import { dealOrNoDeal, montyHall } from 'door-or-deal';
import { describe, expect, test } from 'vitest';
import { bonettPrice, choose, zScore } from '../../src/core/statistics';
import { meanTolerance } from '../support/bounds';
import { tableIn } from '../support/guides';
import { range, sum } from '../support/play';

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

describe('in Deal or No Deal', () => {
  const { editions, evaluate, simulate } = dealOrNoDeal;
  const RUNS = 2000;
  const GAMES = [20, 160, 2000];
  const strategies = {
    never: 'noDeal',
    first: 'firstOffer',
    last: 'lastOffer',
    patient: { fromRound: 5, shareOfMean: 0.8 },
    modest: { atLeast: 100 },
    // It hardly ever deals, and so rarely differs from the baseline.
    rare: { atLeast: 150_000, fromRound: 6 },
  };
  const jackpot = [...range(99, 1), 1e6];
  /** 16 prizes, with offers of prizes, with rare swap offers, and with noise too. */
  function withTopPrizes(count) {
    const amounts = [...range(16 - count, 1), ...range(count).fill(1000)];
    return [
      { amounts: amounts.map((amount, index) => ({ amount, label: `${index}` })), currency: 'XXX' },
      { amounts, banker: 'us', swapOffers: 0.02 },
      { amounts, banker: { shares: [0.3, 1], noise: 0.3 }, swapOffers: 0.02 },
    ];
  }
  const BOARDS = {
    'the editions': Object.keys(editions).map((edition) => ({ edition })),
    'one top prize': withTopPrizes(1),
    'two top prizes': withTopPrizes(2),
    'three top prizes': withTopPrizes(3),
    'a jackpot': [{ amounts: jackpot }],
  };

  /** The jackpot board is too large to solve. Its banker is fair, so any strategy wins the mean, to a cent. */
  function truthsOf(rules) {
    return Object.values(strategies).map((strategy) =>
      rules.amounts === jackpot ? sum(jackpot) / 100 : evaluate({ ...rules, strategy }).mean,
    );
  }

  /** The coverage of each strategy's mean, and of each difference from never dealing. */
  function coverageOf(rules, trials) {
    const means = truthsOf(rules);
    const truths = [...means, ...means.slice(1).map((mean) => mean - means[0])];
    const runs = range(RUNS).map((seed) => {
      const run = simulate({ ...rules, seed, trials, strategies, baseline: 'never' });
      const figures = [
        ...Object.values(run.strategies),
        ...Object.values(run.differences).slice(1),
      ];
      return figures.map(
        ({ interval: [low, high] }, index) => low <= truths[index] && truths[index] <= high,
      );
    });
    return truths.map((_, index) => runs.filter((covers) => covers[index]).length / RUNS);
  }

  test.each(tableIn('simulation', 'lowest coverage'))(
    'the lowest coverage on %s is as in the guide',
    (board, ...figures) => {
      const lowest = GAMES.map((games) =>
        Math.min(...BOARDS[board].flatMap((rules) => coverageOf(rules, games))),
      );
      expect(lowest.map((share) => `${(100 * share).toFixed(1)}%`)).toEqual(figures);
      // A true coverage of 93% lies within three standard errors of this, and the runs are seeded.
      expect(Math.min(...lowest)).toBeGreaterThan(0.93 - 3 * Math.sqrt((0.93 * 0.07) / RUNS));
    },
    600_000,
  );

  test('the rare strategy does not differ in most runs of 100 games on uk', () => {
    const options = { edition: 'uk', trials: 100, strategies, baseline: 'never' };
    const differences = range(200).map((seed) => simulate({ ...options, seed }).differences.rare);
    expect(differences.filter(({ better, worse }) => better + worse === 0).length).toBeGreaterThan(
      100,
    );
  });

  test.each([...BOARDS['the editions'], ...BOARDS['a jackpot']])(
    'at 10,000 games, an interval is within 3% of the normal one (%#)',
    (rules) => {
      const run = simulate({ ...rules, seed: 1, trials: 10_000, strategies });
      for (const { interval, standardDeviation } of Object.values(run.strategies)) {
        const normal = (2 * zScore(0.95) * standardDeviation) / 100;
        expect(Math.abs((interval[1] - interval[0]) / normal - 1)).toBeLessThan(0.03);
      }
    },
  );
});
