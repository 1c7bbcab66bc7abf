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
  const strategies = {
    never: 'noDeal',
    first: 'firstOffer',
    last: 'lastOffer',
    patient: { fromRound: 5, shareOfMean: 0.8 },
    // It hardly ever deals, and so rarely differs from the baseline.
    rare: { atLeast: 150_000, fromRound: 6 },
  };
  const jackpot = [...range(99, 1), 1e6];
  const BOARDS = {
    'one jackpot': [{ amounts: jackpot }],
    'the editions': Object.keys(editions).map((edition) => ({ edition })),
  };

  /** The jackpot board is too large to solve. Its banker is fair, so any strategy wins the mean, to a cent. */
  const truths = new Map();
  function truthsOf(rules) {
    const valueOf = (strategy) =>
      rules.amounts ? sum(jackpot) / 100 : evaluate({ ...rules, strategy }).mean;
    if (!truths.has(rules)) truths.set(rules, Object.values(strategies).map(valueOf));
    return truths.get(rules);
  }

  /** The coverage of each strategy's mean, and of each difference from never dealing. */
  function coverageOf(rules, trials) {
    const runs = range(RUNS).map((seed) =>
      simulate({ ...rules, seed, trials, strategies, baseline: 'never' }),
    );
    const values = truthsOf(rules);
    const share = (field, name, truth) =>
      runs
        .map((run) => run[field][name].interval)
        .filter(([low, high]) => low <= truth && truth <= high).length / RUNS;
    const names = Object.keys(strategies);
    return [
      names.map((name, index) => share('strategies', name, values[index])),
      names
        .slice(1)
        .map((name, index) => share('differences', name, values[index + 1] - values[0])),
    ];
  }

  test.each(tableIn('simulation', 'lowest coverage'))(
    'the lowest coverage on %s, at %s games, is as in the guide',
    (board, games, ...figures) => {
      const coverages = BOARDS[board].map((rules) =>
        coverageOf(rules, Number(games.replace(',', ''))),
      );
      const lowest = [0, 1].map((kind) => Math.min(...coverages.flatMap((both) => both[kind])));
      expect(lowest.map((share) => `${(100 * share).toFixed(1)}%`)).toEqual(figures);
      // A true coverage of 93% lies within three standard errors of this, and the runs are seeded.
      expect(Math.min(...lowest)).toBeGreaterThan(0.93 - 3 * Math.sqrt((0.93 * 0.07) / RUNS));
    },
  );

  test('the rare strategy does not differ in most runs of 100 games on uk', () => {
    const options = { edition: 'uk', trials: 100, strategies, baseline: 'never' };
    const differences = range(200).map((seed) => simulate({ ...options, seed }).differences.rare);
    expect(differences.filter(({ better, worse }) => better + worse === 0).length).toBeGreaterThan(
      100,
    );
  });

  test.each(Object.values(BOARDS).flat())(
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
