// What rounding must not do to an answer, whatever the utility.

import { advise, evaluate, solve } from 'door-or-deal/deal-or-no-deal';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { amountsOf, anyAmount, anyDealRules, anyThreshold, suited } from '../support/arbitraries';
import { expectNear } from '../support/bounds';
import { range } from '../support/play';
import { runs } from '../support/sizes';

const subsetsOf = (amounts) =>
  range(2 ** amounts.length)
    .map((mask) => amounts.filter((_, index) => mask & (1 << index)))
    .filter(({ length }) => length >= 2 && length < amounts.length);

describe('a utility multiplied by a constant', () => {
  const anyConstant = fc.oneof(
    fc.constantFrom(0.1, 1 / 3, 0.7, 1e-300, 3e-290, 7e295),
    fc.double({ min: 1e-290, max: 1e290, noNaN: true }),
  );
  /** Whole steps up from a start that may be below 0, so that averages often land on a level. */
  const anyStaircase = fc
    .tuple(fc.array(anyAmount, { minLength: 1, maxLength: 4 }), fc.integer({ min: -3, max: 1 }))
    .map(
      ([edges, start]) =>
        (x) =>
          start + edges.filter((edge) => x >= edge).length,
    );
  const anyCurve = fc.oneof(
    anyStaircase,
    anyStaircase,
    fc.constantFrom(
      Math.sqrt,
      (x) => Math.log(x + 0.01),
      (x) => Math.min(x, 100),
      (x) => Math.min(x - 5, 0) + Math.max(x - 5000, 0),
    ),
  );

  test('has the same certainty equivalents, break-evens and decisions', () => {
    const anyRules = anyDealRules({ exact: true, show: true, maxCases: 7 });
    fc.assert(
      fc.property(
        anyRules,
        anyCurve,
        anyConstant,
        anyThreshold,
        (rules, curve, constant, given) => {
          const strategy = suited(given, rules);
          const remaining = amountsOf(rules).slice(1);
          const [plain, scaled] = [curve, (x) => constant * curve(x)].map((utility) => {
            const best = solve({ ...rules, utility });
            const calls = remaining.map((offer) => ({ remaining, offer }));
            return {
              amounts: [
                best.certaintyEquivalent,
                evaluate({ ...rules, utility, strategy }).certaintyEquivalent,
                advise({ ...rules, utility, remaining, offer: 0 }).breakEven,
                evaluate({ ...rules, strategy: best.strategy }).mean,
              ],
              actions: calls.map((call) => advise({ ...rules, utility, ...call }).action),
            };
          });
          plain.amounts.forEach((amount, index) => expectNear(scaled.amounts[index], amount));
          expect(scaled.actions).toEqual(plain.actions);
        },
      ),
      { numRuns: runs(200) },
    );
  });

  // On this board, each averages to just the value that it has from 100 up to the top prize.
  test.each([[[0, 1, 4]], [[-1, 0, 3]], [[-7, -6, -3]]])(
    'does not skip the middle of the levels %j',
    (levels) => {
      const rules = { amounts: [1, 2, 3, 100, 500, 1000, 200_000], strategy: 'noDeal' };
      for (const constant of [1e-300, 1e300, ...range(40, 1).map((tenths) => tenths / 10)]) {
        const utility = (x) => constant * levels[(x >= 100) + (x >= 200_000)];
        expect(evaluate({ ...rules, utility }).certaintyEquivalent).toBe(100);
      }
    },
  );

  test('that is 0 on the whole board still tells offers apart', () => {
    const utility = (x) => (x >= 50 ? 1e-300 : 0);
    const banker = ({ remaining }) => (remaining[0] > 1 ? 60 : null);
    expect(solve({ amounts: [1, 2, 3], banker, utility }).certaintyEquivalent).toBe(50);
  });
});

describe('a prize that is gone', () => {
  const anyRiskAversion = fc.record({
    riskAversion: fc.constantFrom(-10, -1, 0.99, 1, 2, 10),
    wealth: fc.constantFrom(0.5, 1000, 1e9, 1e12),
  });

  test('changes neither the advice nor the best strategy', () => {
    // A banker who rounds to prizes can still offer it.
    const anyRules = anyDealRules({ exact: true, maxCases: 5 }).filter(
      ({ banker }) => banker.rounding !== 'prize',
    );
    const anyGone = fc.constantFrom(0, 7, 1e7, 1e12);
    fc.assert(
      fc.property(anyRules, anyRiskAversion, anyGone, (rules, utility, gone) => {
        const kept = amountsOf(rules);
        const rounds = kept.slice(1).map(() => 1);
        // The banker who offers a boat for more than the top prize must stay within the limit.
        const withPrize = (prize) => ({
          ...rules,
          currency: 'USD',
          rounds,
          utility,
          amounts: [...kept, 0.75 * prize],
        });
        const { strategy } = solve(withPrize(gone));
        for (const remaining of subsetsOf(kept)) {
          const advice = advise({ ...withPrize(1), remaining });
          expect(advise({ ...withPrize(gone), remaining })).toEqual(advice);
          if (advice.offer === null) continue;
          expect(strategy({ remaining, offer: advice.offer })).toEqual(advice.action);
        }
      }),
    );
  });

  test('however large, leaves the small ones their digits', () => {
    const rules = {
      amounts: [0, 0, 0.1, 0.2, 1e12],
      rounds: [2],
      banker: () => 0.033,
      utility: { riskAversion: 10, wealth: 1e12 },
    };
    const call = { remaining: [0, 0, 0.1], offer: 0.033 };
    expectNear(advise({ ...rules, ...call }).breakEven, 0.1 / 3);
    expect(solve(rules).strategy(call).type).toBe('noDeal');
  });
});

describe('a game that is worth nothing like its top prize', () => {
  const utility = { riskAversion: 10, wealth: 1000 };

  test('far more', () => {
    const banker = ({ remaining }) => (remaining[0] === 1 ? 1e6 : 2e6);
    const expected = ((2 * 1_001_000 ** -9 + 2_001_000 ** -9) / 3) ** (-1 / 9) - 1000;
    expectNear(solve({ amounts: [1, 2, 3], banker, utility }).certaintyEquivalent, expected);
  });

  test('far less', () => {
    const rules = { amounts: [0.01, 0.04, 1e12], banker: { shares: 0 }, strategy: 'firstOffer' };
    const { certaintyEquivalent } = evaluate({ ...rules, utility: { ...utility, wealth: 1e12 } });
    expectNear(certaintyEquivalent, 0.02);
  });
});

test('utilities do not cancel at great wealth', () => {
  const amounts = [1, 2, 5, 10, 20, 50];
  const options = {
    amounts,
    banker: { shares: 0.999 },
    utility: { riskAversion: 2, wealth: 1e12 },
  };
  const { strategy, certaintyEquivalent } = solve(options);
  for (const remaining of subsetsOf(amounts)) {
    const { action, offer } = advise({ ...options, remaining });
    expect(strategy({ remaining, offer })).toEqual(action);
  }
  // So rich a player is risk-neutral.
  expect(certaintyEquivalent).toBeCloseTo(
    solve({ ...options, utility: undefined }).certaintyEquivalent,
    7,
  );
});

test('an exponential utility keeps its digits if it is written without the 1', () => {
  const call = { edition: 'us', remaining: [500_000, 1_000_000], offer: 505_000 };
  const { action, breakEven } = advise({ ...call, utility: (x) => -Math.exp(-x / 1e4) });
  expect(action.type).toBe('noDeal');
  expectNear(breakEven, 500_000 + 1e4 * Math.LN2);
});
