import { createGame, merge, seededRng, simulate } from 'door-or-deal/deal-or-no-deal';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { TrialStream } from '../../src/core/trial-stream';
import { bankerDraws } from '../../src/deal-or-no-deal/simulation/draws';
import { bins } from '../../src/deal-or-no-deal/bins';
import {
  anyDealRules,
  anyDealStrategy,
  anySeed,
  anyThreshold,
  suited,
} from '../support/arbitraries';
import { expectEven, expectInterval, expectNear, meanTolerance } from '../support/bounds';
import { expectError, playAll, range, sum, viaJson } from '../support/play';
import { sized } from '../support/sizes';

function runOne(options, strategy) {
  const views = [];
  const onTrial = ({ view }) => views.push(view);
  return {
    views,
    tally: simulate({ ...options, strategies: { strategy }, onTrial }).strategies.strategy,
  };
}

/** Cuts to three significant digits on the decimal text, which has no rounding to go wrong. */
function cut(winnings) {
  const [digits, exponent] = winnings.toExponential().split('e');
  return Number(`${digits.slice(0, 4)}e${exponent}`);
}

test('a tally sums up the very games that onTrial shows', () => {
  const anyTrials = fc.constantFrom(2, 7, 120);
  fc.assert(
    fc.property(
      anyDealRules({ show: true }),
      anyDealStrategy,
      anySeed,
      anyTrials,
      (rules, given, seed, trials) => {
        const strategy = suited(given, rules);
        const { views, tally } = runOne({ ...rules, seed, trials }, strategy);
        const winnings = views.map(({ result }) => result.winnings).sort((a, b) => a - b);
        const count = (test) => views.filter(test).length;
        expect(tally).toMatchObject({
          games: trials,
          min: winnings[0],
          max: winnings.at(-1),
          deals: count(({ deal }) => deal),
          dealsByRound: range(views[0].roundCount, 1).map((round) =>
            count(({ deal }) => deal?.round === round),
          ),
          beatBanker: count(({ result }) => result.winner === 'player'),
          histogram: [...new Set(winnings.map(cut))].map((from) => ({
            from,
            games: winnings.filter((amount) => cut(amount) === from).length,
          })),
        });

        const mean = sum(winnings) / trials;
        const deviation = Math.sqrt(
          sum(winnings.map((amount) => (amount - mean) ** 2)) / (trials - 1),
        );
        const median = (winnings[(trials - 1) >> 1] + winnings[trials >> 1]) / 2;
        expectNear(tally.mean, mean);
        expectNear(tally.standardDeviation, deviation);
        expect(median - tally.median).toBeLessThanOrEqual(median / 100);
        expect(tally.median).toBeLessThanOrEqual(median);
        expect(tally.median).toBeGreaterThanOrEqual(tally.min);
        const ends = [tally.reach.low, tally.reach.high, ...winnings];
        expectInterval(tally.interval, winnings, [Math.min(...ends), Math.max(...ends)]);
      },
    ),
  );
});

test('one game has no standard deviation, but has an interval', () => {
  const { standardDeviation, interval, mean } = simulate({ seed: 1, trials: 1 }).strategies.noDeal;
  expect(standardDeviation).toBeNull();
  expectInterval(interval, [mean], [0.01, 1e6]);
});

test('the interval allows for a jackpot that has not come up', () => {
  const { max, interval } = simulate({ amounts: [...range(99, 1), 1e6], seed: 3, trials: 20 })
    .strategies.noDeal;
  expect(max).toBeLessThan(100);
  expect(interval[0]).toBeLessThan(10_049.5);
  expect(interval[1]).toBeGreaterThan(10_049.5);
});

test("every bin's edge, and the number just under it, falls in the right bin", () => {
  const table = bins();
  const edges = [...table.edges].filter((edge) => edge <= 1e12);
  const probes = edges.flatMap((edge) => [edge, edge * (1 - 2 ** -53)]);
  expect(
    probes.filter((value) => table.edges[table.indexOf(value)] !== (value < 0.01 ? 0 : cut(value))),
  ).toEqual([]);
  expect(edges).toHaveLength(2 + 14 * 900);
});

test('a threshold takes the first offer for which all of its conditions hold', () => {
  fc.assert(
    fc.property(anyDealRules({ show: true }), anyThreshold, anySeed, (rules, given, seed) => {
      const strategy = suited(given, rules);
      for (const { offers, deal, roundCount } of runOne({ ...rules, seed, trials: 10 }, strategy)
        .views) {
        const named = { noDeal: Infinity, firstOffer: 1, lastOffer: roundCount };
        const { fromRound = named[strategy] ?? 1, atLeast = 0, shareOfMean = 0 } = strategy;
        const isTaken = ({ round, amount, mean }) =>
          round >= fromRound && amount >= atLeast && amount * (1 + 1e-14) >= shareOfMean * mean;
        expect(deal).toEqual(offers.find(isTaken) ?? null);
      }
    }),
  );
});

test('strategies hear the same offers from a banker who draws, and he is asked once a round', () => {
  for (const source of [{ seed: 1 }, { rng: seededRng(1) }]) {
    let calls = 0;
    const banker = (_, rng) => (calls++, rng());
    const heard = [[], []];
    const spy = (index) => (call) => (heard[index].push(call), { type: 'noDeal' });
    simulate({ ...source, banker, trials: 10, strategies: { a: spy(0), b: spy(1) } });
    expect(heard[0]).toEqual(heard[1]);
    expect(new Set(heard[0].map(({ offer }) => offer)).size).toBe(90);
    expect(calls).toBe(90);
  }
});

test("a call's offers end with the offer on the table, and skip rounds with none", () => {
  const calls = [];
  const banker = ({ round }) => (round === 2 ? null : { amount: round, label: 'beans' });
  const spy = (call) => (calls.push(call), { type: 'noDeal' });
  simulate({ amounts: [7, 7, 7, 7, 7], banker, trials: 1, strategies: { spy } });
  const offers = [1, 3].map((round) => ({ round, amount: round, label: 'beans', mean: 7 }));
  expect(calls).toHaveLength(2);
  expect(calls[1]).toEqual({
    remaining: [7, 7],
    mean: 7,
    round: 3,
    roundCount: 3,
    offers,
    offer: 3,
  });
});

describe('errors', () => {
  test.each([
    [{}, 'needs fromRound, atLeast or shareOfMean'],
    [{ fromRound: 0 }, 'fromRound must be'],
    [{ fromRound: 10 }, 'at most the last round, 9 (to never deal, use "noDeal"), not 10'],
    [{ shareOfMean: 80 }, 'a share of at most 10 (for 80%, write 0.8), not 80'],
    [{ atLeast: -1 }, 'atLeast must be'],
    [{ shareOfMean: '1' }, 'shareOfMean must be'],
    [{ atleast: 1 }, 'did you mean "atLeast"?'],
    ['deal', 'a threshold or a function'],
  ])('the strategy %j', (strategy, message) => {
    expectError(() => simulate({ strategies: { strategy } }), 'INVALID_OPTIONS', message);
  });

  test.each([
    [true],
    ['deal'],
    [{ type: 'swap' }],
    [[]],
    [[{ type: 'deal', wieght: 1 }]],
    [Promise.resolve()],
  ])('the answer %o', (answer) => {
    const attempt = () => simulate({ strategies: { strategy: () => answer } });
    expectError(attempt, 'INVALID_CALLBACK', "the strategy's answer cannot be played");
  });

  test.each([
    ['mean', (tally) => (tally.mean = tally.max + 1)],
    ['standardDeviation', (tally) => (tally.standardDeviation = null)],
    ['dealsByRound', (tally) => tally.dealsByRound[0]--],
    ['dealsByRound', (tally) => tally.dealsByRound.push(0)],
    ['histogram', (tally) => tally.histogram.pop()],
    ['underACent', (tally) => (tally.underACent = [{ from: 0.005, games: 1 }])],
    ['reach.high', (tally) => (tally.reach.high = 0)],
    ['reach.low', (tally) => delete tally.reach.low],
    ['histogram[0].from', (tally) => (tally.histogram[0].from = 0)],
  ])('a shard with an impossible %s', (field, damage) => {
    const shards = [0, 10].map((firstTrial) =>
      viaJson(simulate({ seed: 1, trials: 10, firstTrial })),
    );
    damage(shards[1].strategies.firstOffer);
    expectError(
      () => merge(shards),
      'INVALID_OPTIONS',
      `shards[1].strategies["firstOffer"].${field}`,
    );
  });
});

test.each([0, 1, 1e12])('an offer of %d is an offer', (amount) => {
  const { strategies } = simulate({ banker: () => amount, trials: 10, strategies: ['firstOffer'] });
  expect(strategies.firstOffer).toMatchObject({ deals: 10, mean: amount });
});

test('a running sum does not drift, whole or merged', () => {
  const options = { amounts: [1e12 - 2, 1e12 - 1, 1e12], seed: 1, strategies: ['noDeal'] };
  const shards = [0, 500_000].map((firstTrial) =>
    simulate({ ...options, firstTrial, trials: 500_000 }),
  );
  for (const run of [simulate({ ...options, trials: 1e6 }), merge(shards)]) {
    const { mean, standardDeviation } = run.strategies.noDeal;
    expect(Math.abs(mean - (1e12 - 1))).toBeLessThan(4 * Math.sqrt(2 / 3 / 1e6));
    // The variance is a mean of squares that are 0 or 1.
    expect(Math.abs(standardDeviation ** 2 - 2 / 3)).toBeLessThan(meanTolerance(1e6));
  }
});

test('the mean does not leave the board', () => {
  const rules = { amounts: [0.1, 0.1, 0.1, 0.1], rounds: [1] };
  const game = createGame(rules);
  expect(
    game.view(
      playAll(game, game.start(), [
        { type: 'pick', caseNumber: 1 },
        { type: 'open', caseNumber: 2 },
      ]),
    ).mean,
  ).toBe(0.1);
  const { strategies } = simulate({
    ...rules,
    trials: 10,
    strategies: { fair: { shareOfMean: 1 } },
  });
  expect(strategies.fair).toMatchObject({ mean: 0.1, deals: 10 });
});

describe('the median of winnings under a cent', () => {
  const options = {
    amounts: [0.001, 0.002, 0.005, 0.008, 0.009],
    seed: 1,
    trials: sized(10_000, 100_000),
  };

  test('is right, whole or merged, and the histogram has their bins', () => {
    const shards = [0, options.trials / 2].map((firstTrial) =>
      simulate({ ...options, firstTrial, trials: options.trials / 2 }),
    );
    for (const { strategies } of [simulate(options), merge(viaJson(shards))]) {
      const { median, histogram } = strategies.noDeal;
      expect(median).toBe(0.005);
      expect(histogram.map(({ from }) => from)).toEqual(options.amounts);
    }
  });

  test('is within 1% at any size, beside zeros and large amounts', () => {
    const anyTiny = fc.double({ min: 1e-300, max: 0.02, noNaN: true });
    const anyOffers = fc.array(fc.oneof(anyTiny, anyTiny, fc.constantFrom(0, 7)), { minLength: 1 });
    fc.assert(
      fc.property(anyOffers, (offers) => {
        const left = [...offers];
        const run = { amounts: [1, 2, 3], banker: () => left.pop(), trials: offers.length };
        const { median } = simulate({ ...run, strategies: ['firstOffer'] }).strategies.firstOffer;
        const sorted = offers.toSorted((a, b) => a - b);
        const exact = (sorted[(offers.length - 1) >> 1] + sorted[offers.length >> 1]) / 2;
        expect(Math.abs(median - exact)).toBeLessThanOrEqual(exact / 100);
      }),
    );
  });
});

describe("a banker's first draws", () => {
  test('are a prime number of draws apart', () => {
    const stream = new TrialStream('1');
    const draws = [];
    const banker = (_, rng) => (draws.push(rng()), null);
    const rules = { amounts: range(72), rounds: range(70).fill(1), banker };
    simulate({ ...rules, seed: 1, trials: 1, strategies: ['noDeal'] });
    stream.begin(0);
    const indexes = range(70, 1).map((round) => round * 1_048_583);
    expect(draws).toEqual(indexes.map((index) => stream.at(index)));
  });

  test.each([
    [1, 65],
    [1, 129],
    [32, 96],
    [33, 97],
    [64, 576],
    [32, 33],
  ])('in rounds %d and %d are unrelated', (one, other) => {
    const stream = new TrialStream('1');
    const gaps = range(100_000).map((trial) => {
      stream.begin(trial);
      return (stream.at(bankerDraws(one)) - stream.at(bankerDraws(other)) + 1) % 1;
    });
    expectEven(
      gaps.map((gap) => Math.floor(gap * 4096)),
      4096,
    );
  });
});
