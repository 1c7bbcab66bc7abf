import {
  advise,
  calculateOffer,
  createGame,
  editions,
  evaluate,
  seededRng,
  simulate,
} from 'door-or-deal/deal-or-no-deal';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  amountsOf,
  anyAmount,
  anyDealRules,
  anyRng,
  anySeed,
  anyStyle,
} from '../support/arbitraries';
import { expectEven, expectNear } from '../support/bounds';
import {
  expectError,
  neverDeal,
  playAll,
  range,
  scripted,
  stepAll,
  sum,
  walk,
} from '../support/play';
import { runs } from '../support/sizes';

const anyRemaining = fc.array(anyAmount, { minLength: 1, maxLength: 26 });

/** The offer for a mean of `value`, on a board wide enough not to bound it. */
const rounded = (value, rounding) =>
  calculateOffer({ remaining: [0, 2 * value], banker: { shares: 1, rounding } });

test('a style offers its share of the power mean', () => {
  const anyPower = fc.double({ min: 0.1, max: 10, noNaN: true });
  const anyPowers = fc.oneof(anyPower, fc.constantFrom(0.5, 1, 2));
  fc.assert(
    fc.property(anyRemaining, anyPowers, fc.nat(100), (amounts, power, percent) => {
      const remaining = [0, ...amounts];
      const mean =
        (sum(remaining.map((amount) => amount ** power)) / remaining.length) ** (1 / power);
      const offer = calculateOffer({ remaining, banker: { power, shares: percent / 100 } });
      expect(Math.abs(offer - (mean * percent) / 100)).toBeLessThan(0.00501);
      expect(String(offer)).toMatch(/^\d+(\.\d\d?)?$/);
    }),
  );
});

test.each([
  ['cents', 1.004, 1],
  ['cents', 1.005, 1.01],
  ['cents', 12_345.678, 12_345.68],
  ['whole', 0.99, 0],
  ['whole', 1999.99, 1999],
  ['show', 0.004, 0],
  ['show', 0.055, 0.06],
  ['show', 0.994, 0.99],
  ['show', 1.25, 1.3],
  ['show', 9.94, 9.9],
  ['show', 12.5, 13],
  ['show', 99.4, 99],
  ['show', 125, 130],
  ['show', 994, 990],
  ['show', 1250, 1300],
  ['show', 9949, 9900],
  ['show', 10_499, 10_000],
  ['show', 10_500, 11_000],
  ['show', 123_500, 124_000],
])('%s rounds %d to %d', (rounding, value, expected) => {
  expect(rounded(value, rounding)).toBe(expected);
});

test('a value that rounding left just under a boundary is on it', () => {
  const banker = { shares: 0.57, rounding: 'whole' };
  expect(calculateOffer({ remaining: [0, 200_000], banker })).toBe(57_000);
});

test('an offer may exceed the mean, but not the board', () => {
  const offer = (shares) => calculateOffer({ remaining: [10, 30], banker: { shares } });
  expect([0, 1.2, 10].map(offer)).toEqual([10, 24, 30]);
});

describe('shares', () => {
  const offers = (shares, roundCount) =>
    range(roundCount, 1).map((round) =>
      calculateOffer({ remaining: [0, 200], banker: { shares }, round, roundCount }),
    );

  test.each([
    [[0.1, 0.2, 0.6], 3, [10, 20, 60]],
    [[0.1, 0.2, 0.6], 5, [10, 15, 20, 40, 60]],
    [[0.1, 0.2, 0.6], 2, [10, 60]],
    [[0.1, 0.2, 0.6], 1, [60]],
    [[0.1, 0.5], 5, [10, 20, 30, 40, 50]],
    [[0.3], 3, [30, 30, 30]],
    [0.3, 2, [30, 30]],
  ])('%j stretch over %d rounds', (shares, roundCount, expected) => {
    expect(offers(shares, roundCount)).toEqual(expected);
  });

  test.each([
    [26, 1],
    [20, 1],
    [19, 2],
    [15, 2],
    [3, 8],
    [2, 9],
    [1, 9],
  ])('with %d cases left in the US game, the round is %d', (count, round) => {
    const banker = (table) => table.round;
    expect(calculateOffer({ edition: 'us', banker, remaining: range(count) })).toBe(round);
  });

  test('the usual round is never past a given roundCount', () => {
    const banker = (table) => table.round;
    expect(calculateOffer({ edition: 'us', banker, remaining: [1, 2], roundCount: 3 })).toBe(3);
  });
});

describe('noise', () => {
  const options = { remaining: [0, 200], banker: { shares: 1, noise: 0.2 } };

  test('multiplies the offer by one draw from 1 ± noise', () => {
    const rng = scripted(0, 0.5, 0.75);
    expect(range(3).map(() => calculateOffer({ ...options, rng }))).toEqual([80, 100, 110]);
    rng.done();
  });

  test('takes no draw at 0', () => {
    expect(calculateOffer({ ...options, banker: { shares: 1, noise: 0 }, rng: scripted() })).toBe(
      100,
    );
  });

  test('is even on the machine', () => {
    const banker = { noise: 0.05, rounding: 'whole' };
    const game = createGame({ amounts: [0, 5, 200], banker, rng: seededRng(1) });
    const moves = [
      { type: 'pick', caseNumber: 1 },
      { type: 'open', caseNumber: 2 },
    ];
    const offer = () => game.view(playAll(game, game.start({ layout: [0, 5, 200] }), moves)).offer;
    expectEven(range(3000).map(offer), 10);
  });
});

describe('the very same offer', () => {
  test('comes from the simulator, the machine, calculateOffer and advise', () => {
    fc.assert(
      fc.property(anyDealRules({ maxCases: 14, exact: true }), anySeed, (rules, seed) => {
        const game = createGame(rules);
        function onTrial({ view }) {
          let state = game.start({
            layout: view.cases.map(({ amount, label }) => ({ amount, label })),
          });
          for (const move of view.history) {
            const table = game.houseView(state);
            if (table) {
              const offer = move.amount ?? null;
              expect(game.houseMove(state)).toEqual(move);
              expect(calculateOffer({ ...rules, ...table })).toBe(offer);
              expect(calculateOffer({ ...rules, remaining: table.remaining.toReversed() })).toBe(
                offer,
              );
              expect(advise({ ...rules, remaining: table.remaining }).offer).toBe(offer);
            }
            state = game.step(state, move);
          }
        }
        simulate({ ...rules, seed, trials: 2, strategies: ['noDeal'], onTrial });
      }),
    );
  });

  test('comes from the solver, for every set of amounts', () => {
    fc.assert(
      fc.property(anyDealRules({ maxCases: 9, exact: true }), (rules) => {
        const mismatches = [];
        function strategy({ remaining, offer }) {
          if (offer !== calculateOffer({ ...rules, remaining })) mismatches.push(remaining);
          return { type: 'noDeal' };
        }
        const amounts = amountsOf(rules);
        expectNear(evaluate({ ...rules, strategy }).mean, sum(amounts) / amounts.length);
        expect(mismatches).toEqual([]);
      }),
      { numRuns: runs(30) },
    );
  });

  test('comes from a function that builds on a style', () => {
    fc.assert(
      fc.property(anyDealRules(), anyStyle(), anySeed, (rules, style, seed) => {
        const own = (table) => calculateOffer({ ...table, banker: style });
        // Only a style's reach is known in advance, and the interval depends on it.
        const gamesOf = (banker) =>
          Object.values(
            simulate({ ...rules, currency: 'USD', banker, seed, trials: 20 }).strategies,
          ).map((tally) => ({ ...tally, reach: null, interval: null }));
        expect(gamesOf(own)).toEqual(gamesOf(style));
      }),
    );
  });
});

describe('a function banker', () => {
  const opening = [
    { type: 'pick', caseNumber: 1 },
    { type: 'open', caseNumber: 2 },
  ];

  function moveOf(banker) {
    const game = createGame({ amounts: [1, 2, 3], banker });
    return game.houseMove(stepAll(game, game.start(), opening));
  }

  test.each([
    [1 / 3, { type: 'offer', amount: 1 / 3, label: null }],
    [0, { type: 'offer', amount: 0, label: null }],
    [-0, { type: 'offer', amount: 0, label: null }],
    [1e12, { type: 'offer', amount: 1e12, label: null }],
    [
      { amount: 1e-9, label: 'dust' },
      { type: 'offer', amount: 1e-9, label: 'dust' },
    ],
    [null, { type: 'noOffer' }],
  ])('may answer %j, neither rounded nor bounded', (answer, move) => {
    expect(moveOf(() => answer)).toEqual(move);
  });

  test.each([
    [undefined],
    [NaN],
    [-4321],
    [2e12],
    ['4321'],
    [{ amount: 4321, label: 4321 }],
    [Promise.resolve(1)],
  ])('may not answer %o, and the machine does not quote it', (answer) => {
    expectError(
      () => moveOf(() => answer),
      'INVALID_CALLBACK',
      /^the banker's answer (?!.*(, not|4321))/,
    );
    expectError(() => simulate({ banker: () => answer }), 'INVALID_CALLBACK', ', not ');
    expectError(
      () => calculateOffer({ banker: () => answer, remaining: [1] }),
      'INVALID_CALLBACK',
      ', not ',
    );
  });

  test('gets a whole table from calculateOffer', () => {
    const offers = [{ round: 1, amount: 5, label: 'a hat', mean: 9 }];
    const tables = [];
    const banker = (table, rng) => (tables.push(table), { amount: rng(), label: 'a coin' });
    const options = { edition: 'uk', banker, remaining: [4, 2], rng: () => 0.5 };
    expect([calculateOffer({ ...options, offers, mean: 99 }), calculateOffer(options)]).toEqual([
      0.5, 0.5,
    ]);
    const table = { remaining: [2, 4], mean: 3, round: 6, roundCount: 6 };
    expect(tables).toEqual([
      { ...table, offers },
      { ...table, offers: [] },
    ]);
  });
});

test('each name is its style', () => {
  fc.assert(
    fc.property(anyRemaining, fc.constantFrom(...Object.keys(editions)), (remaining, name) => {
      const offer = (banker) => calculateOffer({ remaining, banker });
      expect(offer(name)).toBe(offer(editions[name].banker));
      expect(offer('fair')).toBe(offer({ shares: 1 }));
    }),
  );
});

test.each([
  [{ banker: 'UK' }, 'did you mean "uk"?'],
  [{ banker: 5 }, '"it", "fair", a style or a function, not 5'],
  [{ banker: { share: 1 } }, 'unknown field of banker: "share"; did you mean "shares"?'],
  [{ banker: { power: 0 } }, 'banker.power must be a number from 0.1 to 10'],
  [{ banker: { shares: 80 } }, 'banker.shares must be a number from 0 to 10'],
  [{ banker: { shares: [0.5, 80] } }, 'banker.shares[1] must be'],
  [{ banker: { shares: [] } }, 'banker.shares must be a list of 1 or more'],
  [{ banker: { noise: 1 } }, 'banker.noise must be a number from 0 up to but not including 1'],
  [{ banker: { noise: -0.1 } }, 'banker.noise must be'],
  [{ banker: { noise: '0' } }, 'banker.noise must be'],
  [
    { banker: { rounding: 'up' } },
    'banker.rounding must be "cents", "whole", "show", "prize" or a step',
  ],
  [{ banker: { rounding: 0 } }, 'banker.rounding must be a number from 0.000001 to'],
  [{ counter: '5' }, 'counter must be'],
  [{ phaze: 'pick' }, 'unknown option "phaze"'],
  [{ remaining: undefined }, 'remaining must be a list of 1 or more'],
  [{ remaining: [1, NaN] }, 'remaining[1] must be'],
  [{ round: 10 }, 'round must be a whole number from 1 to 9'],
  [{ roundCount: 0 }, 'roundCount must be'],
  [{ mean: 'high' }, 'mean must be'],
  [{ offers: 3 }, 'offers must be a list'],
  [{ offers: [{ round: 1 }], banker: () => 1 }, 'offers[0].amount must be'],
])('calculateOffer rejects %o', (options, message) => {
  expectError(
    () => calculateOffer({ edition: 'us', remaining: [1, 2], ...options }),
    'INVALID_OPTIONS',
    message,
  );
});

test('squares do not overflow, and the root comes after the division', () => {
  expect(calculateOffer({ banker: 'classic', remaining: [400_000, 500_000] })).toBe(452_769);
});

test('a small offer is not rounded to nothing', () => {
  const offer = calculateOffer({ edition: 'uk', remaining: [0.01, 1] });
  expect(offer).toBeGreaterThan(0.01);
  expect(offer).toBeLessThan(1);
});

test('an offer lies between the lowest and the highest amount left', () => {
  fc.assert(
    fc.property(anyStyle({ noise: true }), anyRemaining, anyRng, (banker, remaining, rng) => {
      const offer = calculateOffer({ banker, remaining, rng });
      expect(offer).toBeGreaterThanOrEqual(Math.min(...remaining));
      expect(offer).toBeLessThanOrEqual(Math.max(...remaining));
    }),
  );
});

describe('a rounding step', () => {
  test.each([
    [14.78, 5, 15],
    [12.5, 5, 15],
    [12.49, 5, 10],
    [0.35, 0.1, 0.4],
    [0.29, 0.1, 0.3],
    [1.025, 0.05, 1.05],
    [0.0000035, 1e-6, 0.000004],
    [0.9, 1 / 3, 1],
    [1e11, 1e-6, 1e11],
    [5e11, 1e12, 1e12],
  ])('takes %d, by %d, to %d', (value, step, offer) => {
    expect(rounded(value, step)).toBe(offer);
  });

  test('gives the nearest multiple, with halves up and no dust', () => {
    const anyDigits = fc.integer({ min: 1, max: 999 });
    fc.assert(
      fc.property(
        anyDigits,
        fc.nat(6),
        fc.integer({ min: 2, max: 1e6 }),
        (units, places, halves) => {
          const decimal = (digits) => Number(`${digits}e-${places + 1}`);
          const offer = rounded(decimal(5 * units * halves), decimal(10 * units));
          expect(offer).toBe(decimal(10 * units * Math.ceil(halves / 2)));
        },
      ),
    );
  });

  test('still keeps the offer on the board', () => {
    const offer = (rounding) =>
      calculateOffer({ remaining: [3, 4], banker: { shares: 1, rounding } });
    expect([offer(100), offer(5)]).toEqual([3, 4]);
  });
});

test('calculateOffer takes a whole view in any phase, and a recorded call', () => {
  const game = createGame({ edition: 'uk', rng: seededRng(1) });
  for (const state of walk(game, seededRng(1), undefined, neverDeal)) {
    const [rules, view] = [game.rules(state), game.view(state)];
    const { remaining, round } = view;
    const offer = calculateOffer({ ...rules, ...view });
    expect(offer).toBe(view.offer ?? calculateOffer({ ...rules, remaining, round: round || 1 }));
    expect(calculateOffer({ ...rules, remaining, round, offer: 1, decision: null })).toBe(offer);
  }
});
