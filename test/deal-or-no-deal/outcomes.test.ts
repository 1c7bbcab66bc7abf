import {
  advise,
  callsOf,
  createGame,
  evaluate,
  outcomes,
  simulate,
} from 'door-or-deal/deal-or-no-deal';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bitCount } from '../../src/deal-or-no-deal/exact/rows';
import {
  amountsOf,
  anyDealRules,
  anyDealStrategy,
  anyNoisyRules,
  anySeed,
  anySeededRng,
  anyThreshold,
  anyUtility,
  suited,
} from '../support/arbitraries';
import { expectNear, meanTolerance } from '../support/bounds';
import { expectError, neverDeal, range, sum, walk } from '../support/play';
import { runs, sized } from '../support/sizes';
import { bruteForce } from './brute-force';

const anyPlainRules = anyDealRules({ exact: true, show: true });
const orBestPlay = (anyStrategy) => fc.option(anyStrategy, { nil: undefined, freq: 3 });

const anyGame = fc.oneof(
  fc.tuple(anyPlainRules, orBestPlay(anyDealStrategy)),
  fc.tuple(anyNoisyRules(), orBestPlay(anyDealStrategy)),
);

const binOf = (amount) =>
  amount < 0.01 ? '0' : amount.toExponential(14).replace(/(?<=\.\d\d)\d+/, '');
const atLeast = ({ distribution }, amount) =>
  distribution.find(({ from }) => from >= amount)?.atLeast ?? 0;

function expectDistribution(actual, { winnings, dealsByRound }) {
  const rows = [];
  const isExact = winnings.length <= 10_000;
  for (const [amount, probability] of winnings) {
    if (!rows.length || isExact || binOf(amount) !== binOf(rows.at(-1).from))
      rows.push({ from: amount, probability: 0 });
    rows.at(-1).to = amount;
    rows.at(-1).probability += probability;
  }
  const ends = ({ from, to }) => [from, to];
  expect(actual.distribution.map(ends)).toEqual(rows.map(ends));
  let below = 0;
  let median;
  rows.forEach(({ from, probability }, index) => {
    expectNear(actual.distribution[index].probability, probability, 1e-10);
    expectNear(actual.distribution[index].atLeast, 1 - below, 1e-10);
    below += probability;
    if (below >= 0.5 - 1e-12) median ??= from;
  });
  expect(actual).toMatchObject({ min: rows[0].from, max: rows.at(-1).to, median });
  expect(actual.distribution[0].atLeast).toBe(1);
  expectNear(sum(actual.distribution.map(({ probability }) => probability)), 1, 1e-12);

  const mean = sum(winnings.map(([amount, probability]) => amount * probability));
  const variance = sum(winnings.map(([amount, probability]) => (amount - mean) ** 2 * probability));
  expectNear(actual.mean, mean);
  expectNear(actual.standardDeviation, Math.sqrt(variance));
  expect(actual.dealsByRound).toHaveLength(dealsByRound.length);
  dealsByRound.forEach((probability, index) => expectNear(actual.dealsByRound[index], probability));
}

test('the distribution is that of a plain recursion, for any strategy, from any position', () => {
  fc.assert(
    fc.property(anyGame, anyUtility, fc.nat(), ([rules, given], utility, choice) => {
      const strategy = suited(given, rules);
      const options = { ...rules, strategy, utility };
      const { distribution } = bruteForce(options);
      const amounts = amountsOf(rules);
      expectDistribution(outcomes(options), distribution(amounts));
      const remaining = amounts.filter((_, index) => (choice >> index) & 1);
      if (remaining.length < 2) return;
      expectDistribution(
        outcomes({ ...options, remaining: remaining.toReversed() }),
        distribution(remaining),
      );
    }),
    { numRuns: runs(300) },
  );
});

test('close amounts have a row each, and so an exact median', () => {
  const result = outcomes({ amounts: [1000, 1004, 1009], strategy: 'noDeal' });
  expect(result.median).toBe(1004);
  expectNear(atLeast(result, 1004), 2 / 3);
});

describe('rows are exact up to 10,000 amounts, and have three digits past that', () => {
  const banker = { noise: 0.5, rounding: 'whole' };

  // In the first three, one run has nearly all the offers; in the others, many runs overlap or lie apart.
  const games = [
    [{ amounts: [0, 0, 19_996] }, 9999],
    [{ amounts: [0, 0, 19_998] }, 10_001],
    [{ amounts: [0, 0, 0, 19_996, 1], rounds: [3] }, 10_000],
    [{ amounts: [0, 3, 50, 700, 4000, 9000], rounds: [3, 1] }, 6462],
    [{ amounts: [0, 3, 50, 9000, 40_000], banker: { ...banker, noise: 0.2 }, rounds: [3] }, 15_243],
  ];
  test.each(sized(games.slice(0, 2), games))('%j', (rules, count) => {
    const options = { banker, ...rules, strategy: 'firstOffer' };
    const expected = bruteForce(options).distribution(amountsOf(rules));
    expect(expected.winnings).toHaveLength(count);
    expectDistribution(outcomes(options), expected);
  });

  test.each([10_000, 10_001])('without noise, at %d', (count) => {
    const amounts = range(16).map((power) => 2 ** power);
    const options = {
      amounts,
      rounds: [8],
      banker: ({ mean }) => offers.get(mean),
      strategy: 'firstOffer',
    };
    const means = range(2 ** 16)
      .filter((set) => bitCount(set) === 8)
      .map((set) => set / 8);
    const offers = new Map(means.map((mean, index) => [mean, 1 + (index % count)]));
    const { distribution } = outcomes(options);
    expect(distribution).toHaveLength(count > 10_000 ? 999 + 900 + 1 : count);
    expectNear(sum(distribution.map(({ probability }) => probability)), 1, 1e-12);
  });
});

test("the mean is evaluate's, on larger boards too", () => {
  const anyRules = fc.oneof(
    anyDealRules({ exact: true, maxCases: 13 }),
    anyNoisyRules({ steps: 1e9, maxCases: 12 }),
  );
  fc.assert(
    fc.property(anyRules, anyThreshold, (rules, given) => {
      const strategy = suited(given, rules);
      const { mean, distribution } = outcomes({ ...rules, strategy });
      expectNear(mean, evaluate({ ...rules, strategy }).mean);
      expectNear(sum(distribution.map(({ probability }) => probability)), 1, 1e-12);
    }),
  );
});

test('a simulation lies within sampling error of the distribution', () => {
  const trials = 40_000;
  // By the Dvoretzky–Kiefer–Wolfowitz inequality, Hoeffding's bound holds for all rows at once.
  const tolerance = meanTolerance(trials);
  const anyRules = fc.oneof(
    anyDealRules({ functions: false, show: true }),
    anyNoisyRules({ steps: 1e6 }),
  );
  fc.assert(
    fc.property(anyRules, anyThreshold, anySeed, (rules, given, seed) => {
      const strategy = suited(given, rules);
      const exact = outcomes({ ...rules, strategy });
      const { histogram, min, max, dealsByRound } = simulate({
        ...rules,
        seed,
        trials,
        strategies: { strategy },
      }).strategies.strategy;
      expect(min).toBeGreaterThanOrEqual(exact.min);
      expect(max).toBeLessThanOrEqual(exact.max);
      let games = trials;
      let worst = 0;
      for (const bin of histogram) {
        worst = Math.max(worst, Math.abs(games / trials - atLeast(exact, bin.from)));
        games -= bin.games;
      }
      expect(worst).toBeLessThan(tolerance);
      dealsByRound.forEach((deals, index) =>
        expectNear(deals / trials, exact.dealsByRound[index], tolerance),
      );
    }),
    { numRuns: runs(40) },
  );
});

test("from a whole view or recorded call, the mean is advise's break-even", () => {
  fc.assert(
    fc.property(fc.oneof(anyPlainRules, anyNoisyRules()), anySeededRng, (rules, rng) => {
      const game = createGame({ ...rules, rng });
      const views = walk(game, rng, undefined, neverDeal).map(game.view);
      const calls = [...views.filter(({ phase }) => phase === 'decide'), ...callsOf(views.at(-1))];
      for (const call of calls) {
        expectNear(outcomes({ ...rules, ...call }).mean, advise({ ...rules, ...call }).breakEven);
      }
    }),
    { numRuns: runs(30) },
  );
});

test('an offer that only the very end of the noise would reach is not counted', () => {
  // The offers are whole numbers from 80 up to, but not including, 120.
  const banker = { noise: 0.2, rounding: 'whole' };
  const { distribution } = outcomes({ amounts: [0, 0, 200], banker, strategy: 'firstOffer' });
  expect(distribution.map(({ from }) => from)).toEqual([0, ...range(40, 80)]);
});

test('certain winnings have no spread, however large the amounts', () => {
  const amounts = [1e12 - 2, 1e12 - 1, 1e12];
  expect(outcomes({ amounts, banker: () => 0.1, strategy: 'firstOffer' })).toMatchObject({
    mean: 0.1,
    standardDeviation: 0,
  });
  expectNear(outcomes({ amounts, strategy: 'noDeal' }).standardDeviation, Math.sqrt(2 / 3), 1e-3);
});

test.each([1e-6, 'cents', 1e12])('the widest board can be rounded to %s', (rounding) => {
  for (const noise of [1e-300, 1e-9, 0.999999]) {
    const rules = { amounts: [0, 1e-6, 0.005, 3e8, 1e12], banker: { noise, rounding, shares: 2 } };
    const { mean, distribution } = outcomes({ ...rules, strategy: { shareOfMean: 1.5 } });
    expectNear(mean, evaluate({ ...rules, strategy: { shareOfMean: 1.5 } }).mean);
    expectNear(sum(distribution.map(({ probability }) => probability)), 1, 1e-12);
    const isAscending = ({ from, to }, index) =>
      from <= to && to < (distribution[index + 1]?.from ?? Infinity);
    expect(distribution.every(isAscending)).toBe(true);
  }
});

test.each([
  [{ amounts: range(29) }, 'TOO_LARGE', 'amounts must be at most 28'],
  [{ edition: 'us', remaining: range(29) }, 'TOO_LARGE', 'remaining must be at most 28'],
  [{ edition: 'us', remaining: [1] }, 'INVALID_OPTIONS', 'a list of 2 or more'],
  [{ remaining: [1, 2] }, 'INVALID_OPTIONS', 'outcomes needs an edition or a banker'],
  [{ edition: 'us', offer: 5 }, 'INVALID_OPTIONS', 'unknown option "offer"'],
  [{ strategy: null }, 'INVALID_OPTIONS', 'strategy must be'],
  [
    { edition: 'it', strategy: 'noDeal', utility: Math.log },
    'INVALID_OPTIONS',
    'finite on the board',
  ],
])('rejects %j', (options, code, message) => {
  expectError(() => outcomes(options), code, message);
});
