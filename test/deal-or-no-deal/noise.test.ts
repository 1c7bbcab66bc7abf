// The exact functions against a banker with noise. outcomes.test.ts has the distribution.

import {
  advise,
  calculateOffer,
  createGame,
  estimateRiskAversion,
  evaluate,
  forecastOffer,
  outcomes,
  solve,
} from 'door-or-deal/deal-or-no-deal';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gridOf } from '../../src/deal-or-no-deal/exact/amount-grid';
import { round } from '../../src/deal-or-no-deal/rounding';
import {
  amountsOf,
  anyNoisyRules,
  anySeededRng,
  anyThreshold,
  anyUtility,
  suited,
} from '../support/arbitraries';
import { expectNear } from '../support/bounds';
import { errorOf, expectError, neverDeal, range, walk } from '../support/play';
import { runs } from '../support/sizes';
import { bruteForce, toFunction } from './brute-force';

test('the grid numbers just the amounts that the rounding gives, and knows where each begins', () => {
  const anyRounding = fc.constantFrom('cents', 'whole', 'show', 'show', 0.05, 1 / 3, 5);
  const anyIndex = fc.oneof(fc.integer({ min: 1, max: 500 }), fc.integer({ min: 1, max: 1e9 }));
  fc.assert(
    fc.property(anyRounding, anyIndex, (rounding, index) => {
      const grid = gridOf({ banker: { rounding } });
      const [below, above] = [1 - 1e-13, 1 + 1e-13].map((factor) => grid.lowerEdge(index) * factor);
      expect([below, above].map((value) => grid.indexOf(value))).toEqual([index - 1, index]);
      expect([round(below, rounding), round(above, rounding)]).toEqual([
        grid.amountAt(index - 1),
        grid.amountAt(index),
      ]);
      expect(grid.amountAt(index - 1)).toBeLessThan(grid.amountAt(index));
    }),
    { numRuns: runs(3000) },
  );
});

test('for a risk-neutral player, solve, advise and evaluate equal a plain recursion', () => {
  fc.assert(
    fc.property(anyNoisyRules(), anyThreshold, (rules, given) => {
      const strategy = suited(given, rules);
      const amounts = amountsOf(rules);
      const { declining } = bruteForce(rules);
      expectNear(solve(rules).certaintyEquivalent, declining(amounts), 1e-11);
      for (const remaining of range(amounts.length - 1).map((gone) => amounts.slice(gone))) {
        expectNear(
          advise({ ...rules, remaining, offer: 1 }).breakEven,
          declining(remaining),
          1e-11,
        );
      }
      const expected = bruteForce({ ...rules, strategy }).declining(amounts);
      expectNear(evaluate({ ...rules, strategy }).mean, expected, 1e-11);
    }),
  );
});

test('for a smooth utility, they are within 0.001% of it', () => {
  const anySmooth = fc.constantFrom(
    () => Math.sqrt,
    (top) => ({ riskAversion: 10, wealth: top / 1000 }),
    (top) => ({ riskAversion: 1, wealth: top / 1e6 }),
    () => ({ riskAversion: -10, wealth: 0 }),
    (top) => (x) => -Math.exp((-200 * x) / top),
    (top) => (x) => x / top + Math.tanh((300 * (x - top / 3)) / top),
  );
  const anyRules = anyNoisyRules({ steps: 4000, maxCases: 5 }).filter(
    (rules) => amountsOf(rules).at(-1) > 0,
  );
  fc.assert(
    fc.property(anyRules, anySmooth, anyThreshold, (rules, utilityFor, given) => {
      const strategy = suited(given, rules);
      const amounts = amountsOf(rules);
      const utility = utilityFor(amounts.at(-1));
      const toUtility = toFunction(utility);
      for (const [{ certaintyEquivalent }, options] of [
        [solve({ ...rules, utility }), {}],
        [evaluate({ ...rules, utility, strategy }), { strategy }],
      ]) {
        const expected = bruteForce({ ...rules, utility, ...options }).declining(amounts);
        const slack = 1e-13 * Math.abs(expected);
        expect(toUtility(certaintyEquivalent * (1 - 1e-5))).toBeLessThanOrEqual(expected + slack);
        expect(toUtility(certaintyEquivalent * (1 + 1e-5))).toBeGreaterThanOrEqual(
          expected - slack,
        );
      }
    }),
  );
});

test("solve's strategy answers as advise does, and looks the banker's own offers up", () => {
  fc.assert(
    fc.property(
      anyNoisyRules({ steps: 1e6, maxCases: 9 }),
      anyUtility,
      anySeededRng,
      (rules, utility, rng) => {
        let utilityCalls = 0;
        const counting = (winnings) => (utilityCalls++, winnings);
        const [best, counted] = [utility, counting].map((utility) => solve({ ...rules, utility }));
        const game = createGame({ ...rules, rng });
        const views = walk(game, rng, undefined, neverDeal).map(game.view);
        for (const view of views.filter(({ phase }) => phase === 'decide')) {
          const own = [0, rng(), 1 - 2 ** -32].map((draw) =>
            calculateOffer({ ...rules, ...view, rng: () => draw }),
          );
          for (const offer of [...own, view.mean, 0, 1e9]) {
            expect(best.strategy({ ...view, offer })).toEqual(
              advise({ ...rules, ...view, offer, utility }).action,
            );
          }
          utilityCalls = 0;
          for (const offer of own) counted.strategy({ ...view, offer });
          expect(utilityCalls).toBe(0);
        }
      },
    ),
    { numRuns: runs(50) },
  );
});

describe('a strategy that deals on multiples of 100', () => {
  const strategy = ({ offer }) => ({ type: offer % 100 === 0 && offer > 0 ? 'deal' : 'noDeal' });
  /** Two calls have the offers from `top` ÷ 4 up to 3 × `top` ÷ 4, and the third has the offer 0. */
  const gameOf = (top) => ({
    amounts: [0, 0, top],
    banker: { noise: 0.5, rounding: 'whole' },
    strategy,
  });

  test('is asked about every offer, up to 200,000 in the game', () => {
    const { dealsByRound, mean } = outcomes(gameOf(199_996));
    expectNear(dealsByRound[0], ((2 / 3) * 1000) / 99_998, 1e-12);
    expectNear(evaluate(gameOf(199_996)).mean, mean);
  });

  test('is rejected past that limit, where its answers are seen to rise and fall', () => {
    const wavering = ({ offer }) => ({ type: offer % 20_000 < 10_000 ? 'deal' : 'noDeal' });
    for (const ask of [evaluate, outcomes]) {
      expect(errorOf(() => ask({ ...gameOf(199_996), strategy: wavering }))).toBeNull();
      expectError(
        () => ask({ ...gameOf(200_000), strategy: wavering }),
        'TOO_LARGE',
        'both rise and fall',
      );
    }
  });
});

test('past that limit, a function strategy is asked about at most 32 offers at a call, and its cut-off is found', () => {
  const rules = { amounts: [3, 700, 2500, 40_000, 90_000], banker: { shares: 0.9, noise: 0.5 } };
  const best = solve(rules);
  const asked = new Map();
  function strategy(call) {
    const key = String(call.remaining);
    asked.set(key, (asked.get(key) ?? new Set()).add(call.offer));
    return best.strategy(call);
  }
  expectNear(evaluate({ ...rules, strategy }).mean, best.certaintyEquivalent, 1e-8);
  expect(Math.max(...[...asked.values()].map(({ size }) => size))).toBe(32);
});

test('without an offer, advise judges the one with no noise', () => {
  const call = { amounts: [0, 100, 200, 600], remaining: [0, 100, 200] };
  expect(advise({ ...call, banker: { shares: 0.9, noise: 0.5 } }).offer).toBe(90);
});

test('estimateRiskAversion finds where the advice turns', () => {
  const rules = { amounts: [1, 50, 900, 4000, 20_000], banker: { shares: 0.8, noise: 0.3 } };
  const call = { remaining: [50, 900, 4000, 20_000], offer: 4500 };
  const estimate = (banker) =>
    estimateRiskAversion({ ...rules, banker, calls: [call], wealth: 5000 }).indifference[0];
  const turn = estimate(rules.banker);
  const actionAt = (riskAversion) =>
    advise({ ...rules, ...call, utility: { riskAversion, wealth: 5000 } }).action.type;
  expect([turn - 1e-5, turn].map(actionAt)).toEqual(['noDeal', 'deal']);
  expect(turn).toBeGreaterThan(estimate({ shares: 0.8 }));
});

test('amounts alone imply the fair banker', () => {
  const [amounts, remaining] = [
    [1, 10, 100, 1000],
    [1, 10, 100],
  ];
  const calls = [{ remaining, offer: 30, decision: 'deal' }];
  for (const [ask, options] of [
    [advise, { remaining }],
    [forecastOffer, { remaining }],
    [estimateRiskAversion, { calls, wealth: 10 }],
  ]) {
    expect(ask({ amounts, ...options })).toEqual(ask({ amounts, banker: 'fair', ...options }));
  }
});
