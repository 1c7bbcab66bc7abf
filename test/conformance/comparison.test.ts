// `baseline` and `differences`, in both games.

import { dealOrNoDeal, montyHall, seededRng } from 'door-or-deal';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  anyDealRules,
  anyDealStrategy,
  anyMontyRules,
  anyMontyStrategy,
  anySeed,
  anyThreshold,
  MONTY_NAMES,
  suited,
} from '../support/arbitraries';
import { expectInterval, expectNear } from '../support/bounds';
import { expectError, range, sum, viaJson } from '../support/play';
import { runs } from '../support/sizes';

const anyMontyName = fc.constantFrom(...MONTY_NAMES);
const anyStandardRules = fc.record({ doors: fc.integer({ min: 3, max: 6 }) });

/** Each row reaches one engine, when it runs with a seed and without `onTrial`. */
const ENGINES = [
  ['the standard loops, named', montyHall, anyStandardRules, anyMontyName],
  ['the standard loops, with functions', montyHall, anyStandardRules, anyMontyStrategy],
  ['the graph', montyHall, anyMontyRules({ maxDoors: 4, functions: false }), anyMontyName],
  ['the plain engine', montyHall, anyMontyRules(), anyMontyStrategy],
  [
    'the threshold loops',
    dealOrNoDeal,
    anyDealRules({ functions: false, show: true }),
    anyThreshold,
  ],
  ['the lazy engine', dealOrNoDeal, anyDealRules({ show: true }), anyDealStrategy],
];

function expectDifferences(actual, expected) {
  expect(Object.keys(actual)).toEqual(Object.keys(expected));
  for (const [name, difference] of Object.entries(expected)) {
    if (difference === null) {
      expect(actual[name]).toBeNull();
      continue;
    }
    const { better, worse, mean, standardDeviation } = difference;
    expect(actual[name]).toMatchObject({ better, worse });
    expectNear(actual[name].mean, mean);
    expectNear(actual[name].standardDeviation, standardDeviation);
    difference.interval?.forEach((end, index) => expectNear(actual[name].interval[index], end));
  }
}

/** A run through `onTrial`, and its differences as summed game by game. */
function watch(entry, options) {
  const scores = {};
  const run = entry.simulate({
    ...options,
    onTrial: ({ strategy, view: { result } }) =>
      (scores[strategy] ??= []).push(Number(result.won ?? result.winnings)),
  });
  const summed = Object.entries(scores).map(([name, own]) => {
    if (name === options.baseline) return [name, null];
    const gaps = own.map((score, trial) => score - scores[options.baseline][trial]);
    const mean = sum(gaps) / gaps.length;
    const standardDeviation = Math.sqrt(
      sum(gaps.map((gap) => (gap - mean) ** 2)) / (gaps.length - 1),
    );
    const [better, worse] = [1, -1].map((sign) => gaps.filter((gap) => gap * sign > 0).length);
    return [name, { mean, standardDeviation, better, worse }];
  });
  return { run, summed: Object.fromEntries(summed) };
}

describe.each(ENGINES)('on %s', (_, entry, anyRules, anyStrategy) => {
  const anyOptions = fc
    .tuple(anyRules, fc.array(anyStrategy, { minLength: 1, maxLength: 4 }), fc.nat())
    .map(([rules, list, choice]) => ({
      ...rules,
      strategies: Object.fromEntries(
        list.map((strategy, index) => [`s${index}`, suited(strategy, rules)]),
      ),
      baseline: `s${choice % list.length}`,
    }));
  const check = (predicate) =>
    fc.assert(fc.property(anyOptions, anySeed, predicate), { numRuns: runs(15) });

  test('differences are those summed game by game, whole, in batches or in shards', () => {
    check((given, seed) => {
      const options = { ...given, seed, trials: 1300 };
      const whole = entry.simulate(options);
      const { run, summed } = watch(entry, options);
      expectDifferences(whole.differences, summed);
      expect(run).toEqual(whole);
      expect([...entry.simulateInBatches({ ...options, batchSize: 333 })].at(-1)).toEqual(whole);
      const shards = [
        [1, 1299],
        [0, 1],
      ].map(([firstTrial, trials]) => entry.simulate({ ...options, firstTrial, trials }));
      expectDifferences(entry.merge(viaJson(shards)).differences, whole.differences);
    });
  });

  test('a baseline changes no tally and no fingerprint, with a seed or an rng', () => {
    check((options, seed) => {
      for (const source of [
        () => ({ seed, trials: 1100 }),
        () => ({ rng: seededRng(seed), trials: 50 }),
      ]) {
        const { strategies, fingerprint } = entry.simulate({ ...options, ...source() });
        expect(entry.simulate({ ...options, ...source(), baseline: null })).toMatchObject({
          strategies,
          fingerprint,
        });
      }
      const onRng = () => ({ ...options, rng: seededRng(seed), trials: 50 });
      expectDifferences(entry.simulate(onRng()).differences, watch(entry, onRng()).summed);
    });
  });
});

describe.each([
  [montyHall, 'stay', 'switch'],
  [dealOrNoDeal, 'noDeal', 'lastOffer'],
])('in either game (%#)', ({ simulate, merge }, baseline, other) => {
  const shard = (more) => simulate({ seed: 1, trials: 10, baseline, ...more });

  test('a run without a baseline has no differences', () => {
    expect(shard({ baseline: undefined })).toMatchObject({
      baseline: null,
      differences: { [baseline]: null, [other]: null },
    });
  });

  test('one game has no standard deviation', () => {
    expect(shard({ trials: 1 }).differences[other].standardDeviation).toBeNull();
  });

  test.each(['random', 'toString', '', 0, [baseline]])('%j is no baseline', (wrong) => {
    expectError(
      () => shard({ baseline: wrong }),
      'INVALID_OPTIONS',
      `baseline must be one of the strategies ("${baseline}"`,
    );
  });

  test('merge rejects shards with different baselines, and damaged differences', () => {
    for (const wrong of [other, null]) {
      expectError(
        () => merge([shard(), shard({ firstTrial: 10, baseline: wrong })]),
        'INVALID_OPTIONS',
        'differ in baseline',
      );
    }
    for (const damage of [
      { better: 11 },
      { better: 6, worse: 6 },
      { better: 0, worse: 0 },
      { mean: 1e13 },
      { mean: 1e9 },
      { mean: 0.5 },
      { mean: 1, better: 10, worse: 0 },
    ]) {
      const damaged = shard({ seed: 2 });
      Object.assign(damaged.differences[other], damage);
      expectError(() => merge([damaged]), 'INVALID_OPTIONS', 'shards[0].differences');
    }
  });
});

test.each([1, 20, 259, 260])(
  'over %d games, a difference in winnings has pseudo-games at its ends',
  (trials) => {
    const winnings = { noDeal: [], firstOffer: [], lastOffer: [] };
    const onTrial = ({ strategy, view }) => winnings[strategy].push(view.result.winnings);
    const { differences, strategies } = dealOrNoDeal.simulate({
      seed: 1,
      trials,
      baseline: 'noDeal',
      onTrial,
    });
    const [own, baseline] = [strategies.firstOffer.reach, strategies.noDeal.reach];
    const gaps = winnings.firstOffer.map((amount, trial) => amount - winnings.noDeal[trial]);
    expectInterval(differences.firstOffer.interval, gaps, [
      own.low - baseline.high,
      own.high - baseline.low,
    ]);
  },
);

test.each([-1, 0, 1e9, NaN])(
  'merge rejects %d as the deviation of differences in winnings',
  (wrong) => {
    const shard = dealOrNoDeal.simulate({ seed: 1, trials: 200, baseline: 'noDeal' });
    shard.differences.firstOffer.standardDeviation = wrong;
    expectError(() => dealOrNoDeal.merge([shard]), 'INVALID_OPTIONS', 'standardDeviation must be');
  },
);

describe('where no game differed in its winnings', () => {
  const { merge, simulate, simulateInBatches } = dealOrNoDeal;
  const options = {
    edition: 'uk',
    seed: 1,
    baseline: 'a',
    strategies: { a: 'lastOffer', b: 'lastOffer' },
  };

  test('the interval still has a width, however it is run', () => {
    const run = { ...options, trials: 300 };
    const { strategies, differences } = simulate(run);
    const width = strategies.a.reach.high - strategies.a.reach.low;
    expect(differences.b).toMatchObject({ mean: 0, better: 0, worse: 0 });
    expectInterval(differences.b.interval, range(300).fill(0), [-width, width]);
    const shards = range(100).map((n) => simulate({ ...run, trials: 3, firstTrial: 3 * n }));
    expect(merge(viaJson(shards)).differences).toEqual(differences);
    expect([...simulateInBatches({ ...run, batchSize: 7 })].at(-1).differences).toEqual(
      differences,
    );
  });

  test('it has none on a board of one amount', () => {
    const flat = simulate({ ...options, amounts: [5, 5, 5], trials: 100 });
    expect(flat.differences.b.interval).toEqual([0, 0]);
  });
});
