import {
  advise,
  calculateOffer,
  callsOf,
  createGame,
  estimateRiskAversion,
  fitBanker,
  forecastOffer,
  solve,
} from 'door-or-deal/deal-or-no-deal';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { amountsOf, anyAmount, anyDealRules, anySeededRng, anyStyle } from '../support/arbitraries';
import { expectNear } from '../support/bounds';
import { expectError, range, stepAll, walk } from '../support/play';

const anyAmountsLeft = fc.array(anyAmount, { minLength: 2, maxLength: 7 });
const anyWealth = fc.constantFrom(0.5, 1000, 50_000, 1e7);

describe('callsOf', () => {
  test('has what the player saw at each offer, and his answer, in every phase', () => {
    const anyRules = anyDealRules({ show: true });
    fc.assert(
      fc.property(anyRules, anySeededRng, fc.boolean(), (rules, rng, hasRealCases) => {
        const game = createGame({ ...rules, rng });
        const start = game.start(hasRealCases ? { layout: 'unknown' } : undefined);
        const seen = [];
        const views = walk(game, rng, start).map(game.view);
        for (const [index, view] of views.entries()) {
          const { type, amount } = view.history.at(-1) ?? {};
          const { remaining, round } = views[index - 1] ?? view;
          if (type === 'offer') seen.push({ remaining, offer: amount, decision: null, round });
          if (type === 'deal' || type === 'noDeal') seen.at(-1).decision = type;
          expect(callsOf(view)).toEqual(seen);
        }
      }),
    );
  });

  test('a countered offer, and one heard after the deal, have no decision', () => {
    const layout = [1, 2, 3, 40];
    const game = createGame({ amounts: layout, counterOffers: 1, playOn: true });
    const end = stepAll(game, game.start({ layout }), [
      { type: 'pick', caseNumber: 4 },
      { type: 'open', caseNumber: 2 },
      { type: 'offer', amount: 9, label: 'a hat' },
      { type: 'counter', amount: 10 },
      { type: 'acceptCounter' },
      { type: 'open', caseNumber: 1 },
      { type: 'offer', amount: 20 },
    ]);
    expect(callsOf(game.view(end))).toEqual([
      { remaining: [1, 3, 40], offer: 9, decision: null, round: 1 },
      { remaining: [3, 40], offer: 20, decision: null, round: 2 },
    ]);
  });

  test('rejects a state, and a view whose cases are not on its board', () => {
    const game = createGame({ amounts: [1, 2, 3] });
    const end = walk(game, () => 0).at(-1);
    expectError(() => callsOf(end), 'INVALID_OPTIONS', 'pass game.view(state)');
    expectError(
      () => callsOf({ ...game.view(end), board: [] }),
      'INVALID_OPTIONS',
      'still in play',
    );
  });
});

describe('estimateRiskAversion', () => {
  const anyRules = anyDealRules({ exact: true, show: true, maxCases: 7 });

  test('advise deals from the indifference up, and only there', () => {
    const anyValue = fc.double({ min: -10, max: 10, noNaN: true });
    fc.assert(
      fc.property(anyRules, anyWealth, anyValue, anyAmount, (rules, wealth, value, other) => {
        const remaining = amountsOf(rules).slice(1);
        const adviceAt = (riskAversion, offer) =>
          advise({ ...rules, remaining, offer, utility: { riskAversion, wealth } });
        for (const offer of [Number(adviceAt(value, 0).breakEven.toPrecision(4)), other]) {
          const calls = [{ remaining, offer }];
          const [turn] = estimateRiskAversion({ ...rules, calls, wealth }).indifference;
          const near = turn === null ? [] : [turn, turn - 1e-4, turn + 1e-4];
          for (const at of [...range(11).map((step) => 2 * step - 10), ...near]) {
            if (Math.abs(at) > 10) continue;
            expect(adviceAt(at, offer).action.type).toBe(at >= (turn ?? 11) ? 'deal' : 'noDeal');
          }
        }
      }),
    );
  });

  test("at a call's indifference, the offer is the break-even", () => {
    const anyValue = fc.integer({ min: -9e6, max: 9e6 }).map((millionths) => millionths / 1e6);
    const anyLeft = fc.uniqueArray(fc.integer({ min: 1, max: 99 }), { minLength: 2, maxLength: 8 });
    fc.assert(
      fc.property(anyLeft, anyValue, (thousands, riskAversion) => {
        const [edition, wealth, remaining] = ['de', 50_000, thousands.map((k) => 1000 * k)];
        const breakEvenAt = (value) =>
          advise({ edition, remaining, offer: 0, utility: { riskAversion: value, wealth } })
            .breakEven;
        const offer = breakEvenAt(riskAversion);
        const calls = [{ remaining, offer }];
        const [turn] = estimateRiskAversion({ edition, calls, wealth }).indifference;
        expect(Math.abs(turn - riskAversion)).toBeLessThan(1e-4);
        expectNear(breakEvenAt(turn), offer, 1e-4);
      }),
    );
  });

  test('a player of known risk aversion lies between the bounds found for him', () => {
    const anyValue = fc.integer({ min: -1000, max: 1000 }).map((hundredths) => hundredths / 100);
    const anyKnown = fc.oneof(anyValue, fc.constantFrom(0, 1));
    fc.assert(
      fc.property(
        anyRules,
        anyKnown,
        anyWealth,
        anySeededRng,
        (rules, riskAversion, wealth, rng) => {
          const { strategy } = solve({ ...rules, utility: { riskAversion, wealth } });
          const game = createGame({ ...rules, rng });
          let state = game.start();
          for (let view; (view = game.view(state)).phase !== 'over';) {
            const move = view.phase === 'decide' ? strategy(view) : game.legalActions(state)[0];
            state = game.play(state, move);
          }
          const calls = callsOf(game.view(state));
          const { low, high, consistent } = estimateRiskAversion({ ...rules, calls, wealth });
          expect(low ?? -10).toBeLessThanOrEqual(riskAversion);
          expect(high ?? 11).toBeGreaterThan(riskAversion);
          expect(consistent).toBe((high ?? 11) - (low ?? -11) >= 2e-4);
        },
      ),
    );
  });

  // With a wealth of 100, a toss for 0 or 300 is worth 150 at 0, 100 at 1, and 60 at 2.
  test.each([
    [{}, null, null, true],
    [{ 150: 'noDeal', 100: null }, null, 0, true],
    [{ 150: 'deal', 100: 'deal', 60: 'noDeal', 1: 'noDeal', 300: 'deal' }, 1, 2, true],
    [{ 60: 'deal', 100: 'noDeal', 150: 'noDeal' }, 2, 0, false],
    [{ 100: 'deal', 99.995: 'noDeal' }, 1, 1.00011, false],
    [{ 100: 'deal', 99.98: 'noDeal' }, 1, 1.00042, true],
    [{ 300: 'deal', 1: 'noDeal' }, null, null, true],
    [{ 300: 'noDeal' }, null, -10, false],
    [{ 1: 'deal' }, 10, null, false],
  ])('the decisions %j give %s to %s', (decisions, low, high, consistent) => {
    const calls = Object.entries(decisions).map(([offer, decision]) => ({
      remaining: [300, 0],
      offer: Number(offer),
      decision,
      round: 99,
    }));
    const estimate = estimateRiskAversion({ banker: 'fair', calls, wealth: 100 });
    expect(estimate).toMatchObject({ low, high, consistent });
  });

  test.each([
    [{ edition: undefined }, 'INVALID_OPTIONS', 'needs an edition or a banker'],
    [{ wealth: 0 }, 'INVALID_OPTIONS', 'wealth must be an amount above 0'],
    [{ wealth: undefined }, 'INVALID_OPTIONS', 'wealth must be'],
    [{ calls: undefined }, 'INVALID_OPTIONS', 'calls must be a list'],
    [{ calls: [{ remaining: range(29), offer: 1 }] }, 'TOO_LARGE', 'calls[0].remaining'],
  ])('rejects %o', (options, code, message) => {
    const sound = { edition: 'us', wealth: 1, calls: [{ remaining: [1, 3], offer: 2 }] };
    expectError(() => estimateRiskAversion({ ...sound, ...options }), code, message);
  });
});

describe('forecastOffer', () => {
  test('goes by the call with the fewest amounts, and of several such, the last', () => {
    const forecast = (calls) => forecastOffer({ banker: 'fair', remaining: [0, 9000], calls });
    const early = { remaining: [0, 0, 3000, 9000], offer: 500 };
    const late = { remaining: [0, 3000, 9000], offer: 6000 };
    const raised = { ...late, offer: 8000 };
    expect(forecast([late, early])).toBe(forecast([late]));
    expect(forecast([early, late])).toBe(forecast([late]));
    expect(forecast([late, raised, early])).toBe(forecast([raised]));
    expect(new Set([early, late, raised].map((call) => forecast([call]))).size).toBe(3);
  });

  const anyBanker = anyStyle({ show: true });

  test("is the style's own offer with no calls, or after offers that kept to it", () => {
    fc.assert(
      fc.property(anyBanker, anyAmountsLeft, anyAmountsLeft, (banker, remaining, before) => {
        const calls = [{ remaining: before, offer: calculateOffer({ banker, remaining: before }) }];
        const own = calculateOffer({ banker, remaining });
        expect(forecastOffer({ banker, remaining })).toBe(own);
        expect(forecastOffer({ banker, remaining, calls })).toBe(own);
      }),
    );
  });

  test('rises with the last offer, and stays on the board, after jokes too', () => {
    fc.assert(
      fc.property(anyBanker, anyAmountsLeft, anyAmountsLeft, (banker, remaining, before) => {
        const guesses = [0, 5e-324, 1, 1000, 1e12].map((offer) =>
          forecastOffer({ banker, remaining, calls: [{ remaining: before, offer }] }),
        );
        const chain = [Math.min(...remaining), ...guesses, Math.max(...remaining)];
        chain.slice(1).forEach((next, index) => expect(next).toBeGreaterThanOrEqual(chain[index]));
      }),
    );
  });

  test.each([
    [70, 600],
    [30, 425],
  ])('after an offer of %d where the style has 50, guesses %d in place of 500', (offer, guess) => {
    const calls = [
      { remaining: [0, 200], offer: 1 },
      { remaining: [0, 200], offer },
    ];
    const banker = { shares: 0.5, noise: 0.5, rounding: 5 };
    expect(forecastOffer({ banker, remaining: [0, 0, 2001, 2000], calls })).toBe(guess);
  });

  test('goes by the rounds that are named', () => {
    const now = { amounts: range(4), banker: { shares: [0.2, 0.8] }, remaining: [0, 100] };
    expect([undefined, 0, 1].map((round) => forecastOffer({ ...now, round }))).toEqual([
      40, 40, 10,
    ]);
    const calls = [{ remaining: [0, 100], offer: 10, round: 1 }];
    expect(forecastOffer({ ...now, calls })).toBe(40);
  });

  test.each([
    [{ edition: undefined }, 'needs an edition or a banker'],
    [{ banker: () => 1 }, 'a name or a style, not a function'],
    [{ round: 10 }, 'round must be a whole number from 1 to 9'],
    [{ calls: [{ remaining: [1, 2], offer: 1, round: 10 }] }, 'calls[0].round must be'],
  ])('rejects %o', (options, message) => {
    const attempt = () => forecastOffer({ edition: 'us', remaining: [1, 2], ...options });
    expectError(attempt, 'INVALID_OPTIONS', message);
  });
});

test.each([
  [{ remaining: [1, '2'] }, '[1].remaining[1] must be an amount'],
  [{ remaining: [1] }, '[1].remaining must be a list of 2 or more'],
  [{ offer: NaN }, '[1].offer must be an amount'],
  [{ offer: undefined }, '[1].offer must be an amount'],
  [{ decision: 'no deal' }, '[1].decision must be "deal", "noDeal" or null'],
  [{ round: 1.5 }, '[1].round must be a whole number'],
  [{ decison: 'deal' }, '[1]: "decison"; did you mean "decision"?'],
])('a record with %o is rejected by its index', (fault, message) => {
  const sound = { remaining: [1, 3], offer: 2 };
  const [edition, calls] = ['us', [sound, { ...sound, ...fault }]];
  for (const [list, attempt] of [
    ['calls', () => estimateRiskAversion({ edition, calls, wealth: 1 })],
    ['calls', () => forecastOffer({ edition, calls, remaining: [1, 3] })],
    ['games[1]', () => fitBanker({ edition, games: [[sound], calls] })],
  ]) {
    expectError(attempt, 'INVALID_OPTIONS', list + message);
  }
});

test("a data set's closing row is rejected, unless an offer of 0 could be real", () => {
  const estimate = (last) => () =>
    estimateRiskAversion({
      edition: 'us',
      wealth: 50_000,
      calls: [{ remaining: [10, 5000, 400_000], offer: 90_000, decision: 'noDeal' }, last],
    });
  const closing = { remaining: [10, 400_000], offer: 0, decision: 'deal' };
  expectError(estimate(closing), 'INVALID_OPTIONS', /^calls\[1\].*drop it/);
  expect(estimate({ ...closing, decision: 'noDeal' })().consistent).toBe(true);
  expect(estimate({ ...closing, remaining: [0, 0] })().consistent).toBe(true);
});
