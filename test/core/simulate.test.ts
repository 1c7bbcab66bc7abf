// The driver, through both games.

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
  allSuited,
} from '../support/arbitraries';
import { expectEven, expectNear } from '../support/bounds';
import { expectError, range, setupOf, stepAll, viaJson } from '../support/play';
import { sized } from '../support/sizes';

const anyFirstTrial = fc.constantFrom(0, 0, 1000, 2 ** 31 - 9, 2 ** 32 - 9, 2 ** 53 - 2000);
const someStrategies = (anyStrategy) =>
  fc.record({ a: anyStrategy, b: anyStrategy, c: anyStrategy }, { noNullPrototype: true });

/** Rules and strategies, half of which take the fast paths. */
const anyMontyPlan = fc
  .tuple(
    fc.oneof(anyMontyRules(), fc.record({ doors: fc.integer({ min: 3, max: 40 }) })),
    fc.constantFrom({}, { pick: 1 }, { pick: 3 }),
    someStrategies(anyMontyStrategy),
  )
  .map(([rules, pick, strategies]) => ({ rules, options: { ...pick, strategies } }));

const anyDealPlan = fc
  .oneof(
    fc.tuple(anyDealRules({ maxCases: 36, show: true }), someStrategies(anyDealStrategy)),
    fc.tuple(
      anyDealRules({ maxCases: 32, functions: false, show: true }),
      someStrategies(anyThreshold),
    ),
  )
  .map(([rules, all]) => ({ rules, options: { strategies: allSuited(all, rules) } }));

describe.each([
  ['Monty Hall', montyHall, anyMontyPlan, { doors: 4 }],
  ['Deal or No Deal', dealOrNoDeal, anyDealPlan, { edition: 'uk' }],
])('%s', (_, { createGame, merge, simulate, simulateInBatches }, anyPlan, otherRules) => {
  const anyRun = fc
    .tuple(anyPlan, anySeed, anyFirstTrial, fc.constantFrom(1, 2, 30, 30, 300))
    .map(([{ rules, options }, seed, firstTrial, trials]) => ({
      rules,
      run: { ...rules, ...options, seed, firstTrial, trials },
    }));

  describe('a seed gives the same games', () => {
    test('with and without onTrial', () => {
      fc.assert(
        fc.property(anyRun, ({ run }) => {
          expect(simulate({ ...run, onTrial() {} })).toEqual(simulate(run));
        }),
      );
    });

    test('over many chunks of the hot loops', () => {
      const run = { seed: 1, trials: 2500, firstTrial: 2 ** 32 - 1300 };
      expect(simulate({ ...run, onTrial() {} })).toEqual(simulate(run));
    });

    test('in any batches', () => {
      fc.assert(
        fc.property(anyRun, fc.integer({ min: 7, max: 400 }), ({ run }, batchSize) => {
          const totals = [...simulateInBatches({ ...run, batchSize })];
          expect(totals).toHaveLength(Math.ceil(run.trials / batchSize));
          expect(totals[0]).toEqual(simulate({ ...run, trials: Math.min(batchSize, run.trials) }));
          expect(totals.at(-1)).toEqual(simulate(run));
        }),
      );
    });

    test('in any shards, in any order, through JSON', () => {
      fc.assert(
        fc.property(anyRun, fc.array(fc.nat(300), { maxLength: 3 }), ({ run }, cuts) => {
          const starts = [...new Set([...cuts.map((cut) => cut % run.trials), 0])];
          const shards = starts.map((start) => {
            const end = Math.min(run.trials, ...starts.filter((other) => other > start));
            return simulate({ ...run, firstTrial: run.firstTrial + start, trials: end - start });
          });
          expectSameRun(merge(viaJson(shards)), simulate(run));
        }),
      );
    });

    test('alone or beside other strategies', () => {
      fc.assert(
        fc.property(anyRun, ({ run }) => {
          const alone = simulate({ ...run, strategies: { c: run.strategies.c } });
          expect(alone.strategies.c).toEqual(simulate(run).strategies.c);
        }),
      );
    });
  });

  test('each onTrial view replays on the machine', () => {
    fc.assert(
      fc.property(anyRun, fc.boolean(), ({ rules, run }, onRng) => {
        const game = createGame(rules);
        const source = onRng ? { seed: undefined, firstTrial: 0, rng: seededRng(run.seed) } : {};
        const seen = [];
        const { firstTrial } = simulate({
          ...run,
          ...source,
          trials: 2,
          onTrial({ trial, strategy, view }) {
            seen.push([trial, strategy]);
            expect(game.view(stepAll(game, game.start(setupOf(view)), view.history))).toEqual(view);
          },
        });
        expect(seen).toEqual(range(2, firstTrial).flatMap((t) => [...'abc'].map((s) => [t, s])));
      }),
    );
  });

  test('strategies meet the same game up to the first decision', () => {
    fc.assert(
      fc.property(anyRun, fc.boolean(), ({ run }, onRng) => {
        const source = onRng ? { seed: undefined, firstTrial: 0, rng: seededRng(run.seed) } : {};
        const openings = new Set();
        const onTrial = ({ view }) => {
          const first = view.history.findIndex(({ type }) => /stay|switch|deal/i.test(type));
          openings.add(JSON.stringify([setupOf(view), view.history.slice(0, first)]));
        };
        simulate({ ...run, ...source, trials: 1, onTrial });
        expect(openings.size).toBe(1);
      }),
    );
  });

  test('on an rng, listening changes nothing', () => {
    fc.assert(
      fc.property(anyPlan, anySeed, ({ rules, options }, seed) => {
        const run = (onTrial) =>
          simulate({ ...rules, ...options, rng: seededRng(seed), trials: 10, onTrial });
        expect(run(() => {})).toEqual(run());
      }),
    );
  });

  test('a run with no seed reports one that repeats it', () => {
    const first = simulate();
    expect(first).toMatchObject({ trials: 100_000, firstTrial: 0, confidence: 0.95 });
    expect(simulate({ seed: first.seed })).toEqual(first);
    expect(simulate({ trials: 1 }).seed).not.toBe(first.seed);
  });

  test('batches are 10,000 trials, and later ones leave earlier results alone', () => {
    const batches = simulateInBatches({ seed: 1, trials: 25_000 });
    const first = batches.next().value;
    expect([...batches].map(({ trials }) => trials)).toEqual([20_000, 25_000]);
    expect(first).toEqual(simulate({ seed: 1, trials: 10_000 }));
  });

  test('a higher confidence widens the intervals', () => {
    const [narrow, wide] = [0.5, 0.99].map(
      (confidence) => Object.values(simulate({ seed: 1, trials: 1000, confidence }).strategies)[0],
    );
    expect(wide.interval[0]).toBeLessThan(narrow.interval[0]);
    expect(wide.interval[1]).toBeGreaterThan(narrow.interval[1]);
  });

  test('a strategy may be called __proto__', () => {
    const [name] = Object.keys(simulate({ trials: 1 }).strategies);
    const run = simulate({ trials: 5, strategies: JSON.parse(`{"__proto__":"${name}"}`) });
    expect(Object.keys(merge([viaJson(run)]).strategies)).toEqual(['__proto__']);
  });

  test.each([
    [{ trials: 0 }, 'trials must be a whole number from 1 up'],
    [{ trials: 1.5 }, 'trials must be'],
    [{ seed: 1, rng: Math.random }, 'seed or rng, not both'],
    [{ seed: null }, 'seed must be'],
    [{ rng: 5 }, 'rng must be a function'],
    [{ firstTrial: 5 }, 'firstTrial needs a seed'],
    [{ confidence: 95 }, 'such as 0.95'],
    [{ confidence: 0 }, 'above 0'],
    [{ confidence: 1 }, 'below 1'],
    [{ onTrial: true }, 'onTrial must be a function'],
    [{ strategies: [] }, 'a list of 1 or more'],
    [{ strategies: {} }, 'must not be empty'],
    [{ strategies: 'stay' }, 'a list of names, or an object'],
    [{ strategies: [() => {}] }, 'strategies[0] needs a name'],
    [{ strategies: { mine: 'cheat' } }, 'strategies["mine"] must be'],
  ])('%o is rejected, at the call', (options, message) => {
    expectError(() => simulate(options), 'INVALID_OPTIONS', message);
    expectError(() => simulateInBatches(options), 'INVALID_OPTIONS', message);
  });

  test('a list may not name a strategy twice', () => {
    const [name] = Object.keys(simulate({ trials: 1 }).strategies);
    expectError(() => simulate({ strategies: [name, name] }), 'INVALID_OPTIONS', 'twice');
  });

  test('only batches take a batchSize, from 1 up', () => {
    expectError(() => simulate({ batchSize: 5 }), 'INVALID_OPTIONS', 'unknown option');
    expectError(() => simulateInBatches({ batchSize: 0 }), 'INVALID_OPTIONS', 'batchSize');
  });

  describe('merge rejects shards', () => {
    const shard = (firstTrial, more) => simulate({ seed: 1, trials: 10, firstTrial, ...more });
    const [name] = Object.keys(shard(0).strategies);

    test.each([
      ['that overlap', [shard(0), shard(9)], 'shards[0] and shards[1] overlap: both have trial 9'],
      ['given twice', [shard(0), shard(0)], 'overlap'],
      ['with a gap', [shard(12), shard(0)], 'shards[1] and shards[0] leave a gap: trials 10 to 11'],
      ['that miss one trial', [shard(0), shard(11)], 'leave a gap: trials 10 to 10'],
      ['of other rules', [shard(0), shard(10, otherRules)], 'other rules'],
      ['of other strategies', [shard(0), shard(10, { strategies: [name] })], 'other rules'],
      ['of other seeds', [shard(0), shard(10, { seed: 2 })], 'differ in seed: 1 and 2'],
      ['of other confidences', [shard(0), shard(10, { confidence: 0.9 })], 'differ in confidence'],
      ['from an rng', [simulate({ rng: seededRng(1), trials: 1 })], 'has no seed'],
      ['that are none', [], 'a list of 1 or more'],
      ['with no strategies', [{ ...shard(0), strategies: {} }], 'must not be empty'],
      ['with no fingerprint', [{ ...shard(0), fingerprint: 5 }], 'fingerprint must be a string'],
      ['whose games are not their trials', [{ ...shard(0), trials: 11 }], 'games must be 11'],
    ])('%s', (_, shards, message) => {
      expectError(() => merge(shards), 'INVALID_OPTIONS', message);
    });
  });
});

/** Counts exactly, and sums to rounding. */
function expectSameRun(actual, expected) {
  const SUMS = ['mean', 'standardDeviation', 'interval'];
  const split = (run) => {
    const sums = [];
    const counts = JSON.stringify(run, (key, value) =>
      SUMS.includes(key) ? void sums.push(...[value].flat()) : value,
    );
    return { sums, counts };
  };
  const [ours, theirs] = [split(actual), split(expected)];
  expect(ours.counts).toBe(theirs.counts);
  expect(ours.sums).toHaveLength(theirs.sums.length);
  ours.sums.forEach((value, index) => expectNear(value, theirs.sums[index]));
}

describe('the fingerprint', () => {
  const print = (entry, options) => entry.simulate({ trials: 1, ...options }).fingerprint;

  test.each([
    [montyHall, { host: 'standard', doors: 3, rounds: [1] }, { host: {} }],
    [montyHall, { strategies: ['switch', 'stay'] }, { confidence: 0.5 }],
    [
      montyHall,
      { strategies: { a: () => ({ type: 'stay' }) } },
      { strategies: { a: () => ({ type: 'switch' }) } },
    ],
    [dealOrNoDeal, { edition: 'uk' }, dealOrNoDeal.editions.uk],
    [dealOrNoDeal, { banker: { shares: [1, 1] } }, { banker: 'fair' }],
    [dealOrNoDeal, { swapOffers: true }, { swapOffers: 1 / 3 }],
    [dealOrNoDeal, { swapOffers: 0, counterOffers: 2 }, {}],
    [dealOrNoDeal, { amounts: [1, 2, 3] }, { amounts: [3, { amount: 2 }, 1] }],
  ])('hashes resolved values (%#)', (entry, one, other) => {
    expect(print(entry, one)).toBe(print(entry, other));
  });

  test('tells chances of a swap apart', () => {
    const prints = [false, true, 0.5].map((swapOffers) => print(dealOrNoDeal, { swapOffers }));
    expect(new Set(prints).size).toBe(3);
  });

  test('tells picks and the meanings of strategies apart', () => {
    const plans = [
      {},
      { pick: 1 },
      { pick: 2 },
      { strategies: { stay: 'switch', switch: 'stay' } },
    ];
    expect(new Set(plans.map((plan) => print(montyHall, plan))).size).toBe(4);
  });
});

describe.each([
  ['Monty Hall', 9, (options) => montyHall.simulate({ ...options, strategies: ['stay'] })],
  [
    'Deal or No Deal',
    18,
    (options) => dealOrNoDeal.simulate({ ...options, amounts: [1, 2, 3], strategies: ['noDeal'] }),
  ],
])('the streams of %s are sound', (_, kinds, simulate) => {
  /** The layout and the pick, which make 9 or 18 even kinds of game. */
  function gamesOf(options) {
    const games = [];
    const onTrial = ({ view }) => games.push(JSON.stringify([setupOf(view), view.history[0]]));
    simulate({ ...options, onTrial });
    return games;
  }
  const trials = sized(5000, 10_000);
  const pairs = (ones, others) => ones.map((game, index) => game + others[index]);

  test.each([0, 2 ** 32 - trials, 2 ** 52])('across neighbouring trials from %d', (firstTrial) => {
    const games = gamesOf({ seed: 1, firstTrial, trials: 2 * trials });
    const [even, odd] = [0, 1].map((parity) => games.filter((_, index) => index % 2 === parity));
    expectEven(games, kinds);
    expectEven(pairs(even, odd), kinds ** 2);
  });

  test('across trials that are 2^32 apart', () => {
    const [low, high] = [0, 2 ** 32].map((firstTrial) => gamesOf({ seed: 1, firstTrial, trials }));
    expectEven(pairs(low, high), kinds ** 2);
  });

  test('across neighbouring seeds', () => {
    const runs = range(trials / 10).map((seed) => gamesOf({ seed, trials: 20 }));
    const [even, odd] = [0, 1].map((parity) =>
      runs.filter((_, seed) => seed % 2 === parity).flat(),
    );
    expectEven(
      runs.map(([first]) => first),
      kinds,
    );
    expectEven(pairs(even, odd), kinds ** 2);
  });
});
