// The exact functions settle whole rows of sets by two bounds. That changes no answer.

import { evaluate, outcomes, solve } from 'door-or-deal/deal-or-no-deal';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BestDecisions } from '../../src/deal-or-no-deal/exact/best-decisions';
import { findBestPlay } from '../../src/deal-or-no-deal/exact/best-play';
import { CallRow } from '../../src/deal-or-no-deal/exact/call-row';
import { staysBelowTheMean } from '../../src/deal-or-no-deal/exact/early-calls';
import { Induction } from '../../src/deal-or-no-deal/exact/induction';
import { Layers } from '../../src/deal-or-no-deal/exact/layers';
import { DEALS, DECLINES, OPEN, planRows, settleRows } from '../../src/deal-or-no-deal/exact/plan';
import { playerOf } from '../../src/deal-or-no-deal/exact/players';
import { readWholeGame } from '../../src/deal-or-no-deal/exact/problem';
import { highOf, rowsOf, toRow } from '../../src/deal-or-no-deal/exact/rows';
import { callsToCome } from '../../src/deal-or-no-deal/rules';
import { readStrategy } from '../../src/deal-or-no-deal/strategies';
import { amountsOf } from '../support/arbitraries';
import { expectNear } from '../support/bounds';
import { range, sum } from '../support/play';
import { runs } from '../support/sizes';
import { bruteForce, toFunction } from './brute-force';

const listOf = (item, minLength, maxLength) => fc.array(item, { minLength, maxLength });

/**
 * Small amounts and large ones, with repeats and zeros, in a unit that is near a step of the rounding.
 * So a noisy call has few enough offers to list.
 */
function anyRules(fewest, most) {
  const anyUnits = fc.oneof(fc.nat(3), fc.nat(12), fc.nat(150), fc.constantFrom(40, 150));
  const anyShare = fc.oneof(fc.integer({ min: 20, max: 130 }), fc.constant(100));
  const anyRounding = fc.constantFrom(
    ['cents', 0.01],
    ['cents', 0.003],
    ['whole', 1],
    ['show', 0.01],
    ['show', 70],
    ['prize', 1],
    [0.05, 0.1],
    [5, 2],
  );
  return fc
    .record({
      units: listOf(anyUnits, fewest, most),
      rounding: anyRounding,
      shares: listOf(anyShare, 1, 2),
      power: fc.constantFrom(0.5, 1, 1, 1, 2, 10),
      noise: fc.constantFrom(0, 0, 0, 0.02, 0.2),
      swapOffers: fc.constantFrom(false, false, 0.4),
      rounds: fc.constantFrom([], [2], [1, 3], [3, 1, 2]),
    })
    .map(({ units, rounding: [rounding, unit], shares, power, noise, swapOffers, rounds }) => ({
      amounts: units.map((count) => Number((count * unit).toFixed(3))),
      banker: { shares: shares.map((percent) => percent / 100), power, noise, rounding },
      rounds: [...rounds, ...range(units.length - 2 - sum(rounds)).fill(1)],
      swapOffers,
    }));
}

/** For a board with this top prize. */
const UTILITIES = {
  'risk-neutral': () => undefined,
  'risk-averse': (top) => ({ riskAversion: 2, wealth: top / 4 }),
  'risk-seeking': (top) => ({ riskAversion: -1, wealth: top / 4 }),
  capped: (top) => (winnings) => Math.min(winnings, top / 3),
  stepped: (top) => (winnings) => Math.floor((4 * winnings) / top),
};
const topOf = ({ amounts }) => Math.max(...amounts, 1);

const anyThreshold = fc.record(
  {
    atLeast: fc.constantFrom(0.05, 0.2, 0.3, 0.5),
    shareOfMean: fc.constantFrom(0.5, 0.9, 1, 1.1),
    fromRound: fc.constantFrom(1, 2, 3),
  },
  { requiredKeys: [], noNullPrototype: true },
);

function rowsAtCalls(problem, { layers }) {
  const rows = [];
  for (const { size, round } of layers) {
    if (round > 0) rowsOf(problem.amounts).forEachOfSize(size, (row) => rows.push([row, round]));
  }
  return rows;
}

/** Whether the plan computes single sets in rows of all three kinds. */
function mixesAllKinds({ layers, verdicts }) {
  const computed = layers.flatMap(({ round, computed }) => (round > 0 ? computed : []));
  return new Set(computed.map((row) => verdicts[row])).size === 3;
}

/**
 * Checks games until `numRuns` of them have had a plan with all three kinds of row, and demands that at least
 * one game in twenty does. The check returns its game's plan.
 */
function assertOnMixedPlans(anyGame, numRuns, check) {
  const property = fc.property(anyGame, (game) => fc.pre(mixesAllKinds(check(game))));
  fc.assert(property, { numRuns, maxSkipsPerRun: 20 });
}

function expectOutcomes(actual, { winnings, dealsByRound }) {
  expect(actual.distribution.map(({ from }) => from)).toEqual(winnings.map(([amount]) => amount));
  winnings.forEach(([, probability], index) =>
    expectNear(actual.distribution[index].probability, probability, 1e-11),
  );
  dealsByRound.forEach((share, index) => expectNear(actual.dealsByRound[index], share, 1e-11));
}

describe.each(Object.keys(UTILITIES))('for a %s player', (kind) => {
  test('solve, outcomes and evaluate equal a plain recursion, which settles nothing', () => {
    // A utility is integrated over a noisy call's offers, and is exact only if they are few.
    const isExact = ({ banker }) => kind === 'risk-neutral' || banker.noise < 0.1;
    assertOnMixedPlans(anyRules(8, 9).filter(isExact), runs(20), (rules) => {
      const game = { ...rules, utility: UTILITIES[kind](topOf(rules)) };
      const { declining, distribution } = bruteForce(game);
      const amounts = amountsOf(rules);
      const expected = distribution(amounts);
      const { certaintyEquivalent, strategy } = solve(game);
      // No amount has exactly the expected utility of a staircase.
      if (kind !== 'stepped') {
        const value = declining(amounts);
        const error = toFunction(game.utility)(certaintyEquivalent) - value;
        expect(Math.abs(error)).toBeLessThanOrEqual(1e-11 * Math.abs(value));
      }
      expectOutcomes(outcomes(game), expected);
      const evaluation = evaluate({ ...game, strategy });
      expectNear(evaluation.certaintyEquivalent, certaintyEquivalent, 1e-11);
      expectNear(evaluation.mean, sum(expected.winnings.map(([x, p]) => x * p)), 1e-11);
      return findBestPlay(readWholeGame(game)).decisions.plan;
    });
  });

  test('every set of a settled row is decided as it would be alone, ties included', () => {
    assertOnMixedPlans(anyRules(8, 11), runs(100), (rules) => {
      const problem = readWholeGame({ ...rules, utility: UTILITIES[kind](topOf(rules)) });
      const { scale, utility, decisions } = findBestPlay(problem);
      const calls = new CallRow(problem);
      const plan = planRows(
        problem,
        settleRows(problem, () => OPEN),
      );
      const alone = new BestDecisions(problem, plan);
      const layers = new Layers(rowsOf(problem.amounts));
      const value = new Induction(problem, scale, calls, layers, alone).run();
      expect(Math.abs(utility - value)).toBeLessThanOrEqual(1e-13 * Math.abs(value));

      const wrong = [];
      for (const [row, round] of rowsAtCalls(problem, plan)) {
        if (decisions.plan.verdicts[row] === OPEN) continue;
        calls.moveTo(row, round);
        for (const index of range(calls.length)) {
          const { first, last } = calls.rangeAt(index);
          const taken = decisions.plan.verdicts[row] === DEALS ? last + 1 - first : 0;
          if (alone.offersTaken(row, index) !== taken) wrong.push(calls.remaining(index));
        }
      }
      expect(wrong).toEqual([]);
      return decisions.plan;
    });
  });
});

test('for a threshold, evaluate and outcomes equal a plain recursion', () => {
  assertOnMixedPlans(fc.tuple(anyRules(8, 9), anyThreshold), runs(40), ([rules, shares]) => {
    const strategy = { ...shares, atLeast: (shares.atLeast ?? 0) * topOf(rules) };
    const { declining, distribution } = bruteForce({ ...rules, strategy });
    expectNear(evaluate({ ...rules, strategy }).mean, declining(amountsOf(rules)), 1e-11);
    expectOutcomes(outcomes({ ...rules, strategy }), distribution(amountsOf(rules)));
    const problem = readWholeGame(rules);
    const threshold = readStrategy('strategy', strategy, problem.rules);
    return playerOf(threshold, problem, new CallRow(problem)).plan;
  });
});

/** The offer on each set of the row that `calls` is at, found alone. */
const offersOf = (calls, draw) => range(calls.length).map((index) => calls.offerAt(index, draw));

test("a row's bounds hold every offer on its sets, whatever the order of their sums", () => {
  // The step is too fine to round these offers, so they show the floating-point error of their sums.
  const anyUnrounded = listOf(fc.integer({ min: 1, max: 400 }), 8, 10).map((units) => ({
    amounts: units.map((count) => (count * 1e10) / 7),
    rounds: range(units.length - 2).fill(1),
    banker: { shares: 1, rounding: 1e-6 },
  }));
  fc.assert(
    fc.property(fc.oneof(anyRules(8, 10), anyUnrounded), (rules) => {
      const problem = readWholeGame(rules);
      const calls = new CallRow(problem);
      const wrong = [];
      for (const { size, round } of callsToCome(problem.rules, rules.amounts.length)) {
        const [lowest, highest] = [0, 1].map((end) => calls.offerBounds(size, round, end));
        rowsOf(problem.amounts).forEachOfSize(size, (row) => {
          calls.moveTo(row, round);
          const isBounded = (offer) =>
            offer >= lowest[highOf(row)] && offer <= highest[highOf(row)];
          if (![...offersOf(calls, 0), ...offersOf(calls, 1)].every(isBounded)) wrong.push(row);
        });
      }
      expect(wrong).toEqual([]);
    }),
    { numRuns: runs(1000) },
  );
});

test('a long row, priced in parts, has the offers of its sets priced alone', () => {
  let mixed = 0;
  fc.assert(
    fc.property(anyRules(20, 26), fc.nat(), fc.integer({ min: 3, max: 7 }), (rules, high, low) => {
      const problem = readWholeGame(rules);
      const calls = new CallRow(problem);
      calls.moveTo(toRow(high & rowsOf(problem.amounts).fullHigh, low), 1);
      calls.topOffers.fill(NaN);
      calls.price();
      const offers = offersOf(calls, 1);
      expect([...calls.topOffers.subarray(0, calls.length)]).toEqual(offers);
      if (offers.length > 200 && new Set(offers).size > 1) mixed++;
    }),
    { numRuns: runs(500) },
  );
  expect(mixed).toBeGreaterThan(runs(500) / 10);
});

test('a call that is proved to stay below the mean has no offer that reaches it', () => {
  let proved = 0;
  fc.assert(
    fc.property(anyRules(8, 9), (rules) => {
      const problem = readWholeGame(rules);
      const calls = new CallRow(problem);
      for (const call of callsToCome(problem.rules, rules.amounts.length)) {
        if (!staysBelowTheMean(problem, call)) continue;
        proved++;
        let closest = -Infinity;
        rowsOf(problem.amounts).forEachOfSize(call.size, (row) => {
          calls.moveTo(row, call.round);
          for (const index of range(calls.length))
            closest = Math.max(closest, calls.offerAt(index, 1) - calls.meanAt(index));
        });
        expect(closest).toBeLessThan(0);
      }
    }),
    { numRuns: runs(5000) },
  );
  expect(proved).toBeGreaterThan(runs(5000) / 10);
});

test.each([0.07, 0.1, 1.1, 33.3])(
  'on a board of multiples of %d, every offer of the mean is a tie, which is never settled',
  (unit) => {
    // Each mean is a multiple of the step, so only floating-point error tells an offer from the value of declining.
    const amounts = [1, 1, 1, 1, 2, 3, 5, 8].map((count) =>
      Number((count * 420 * unit).toFixed(2)),
    );
    const rules = { amounts, rounds: range(6).fill(1), banker: { shares: 1, rounding: 0.001 } };
    const problem = readWholeGame(rules);
    const { plan } = findBestPlay(problem).decisions;
    const { verdicts } = plan;
    expect(rowsAtCalls(problem, plan).filter(([row]) => verdicts[row] !== OPEN)).toEqual([]);
    expectNear(outcomes(rules).dealsByRound[0], 1);
  },
);

test.each([
  [{}, 0.001],
  [{ edition: 'classic' }, 0.001],
  [{ utility: { riskAversion: 1, wealth: 50_000 } }, 0.001],
  [{ utility: { riskAversion: 3, wealth: 50_000 } }, 0.02],
])('the best play of %j computes under %d of the sets, and settles most rows', (options, share) => {
  const problem = readWholeGame(options);
  const { plan } = findBestPlay(problem).decisions;
  const { verdicts } = plan;
  expect(sum(plan.layers.map(({ sets }) => sets))).toBeLessThan(share * 2 ** 26);
  const all = rowsAtCalls(problem, plan).map(([row]) => verdicts[row]);
  const settled = all.filter((verdict) => verdict === DEALS || verdict === DECLINES);
  expect(settled.length).toBeGreaterThan(0.9 * all.length);
});
