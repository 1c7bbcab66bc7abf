// The exact functions skip the calls at which no deal is possible. That changes no answer.

import { advise, editions, evaluate, outcomes, solve } from 'door-or-deal/deal-or-no-deal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findBestPlay } from '../../src/deal-or-no-deal/exact/best-play';
import { Layers } from '../../src/deal-or-no-deal/exact/layers';
import { staysBelow } from '../../src/deal-or-no-deal/exact/offer-bound';
import { playerOf } from '../../src/deal-or-no-deal/exact/players';
import { readRestOfGame, readWholeGame } from '../../src/deal-or-no-deal/exact/problem';
import { LINEAR } from '../../src/deal-or-no-deal/exact/utility-scale';
import { callsToCome } from '../../src/deal-or-no-deal/rules';
import { readStrategy } from '../../src/deal-or-no-deal/strategies';
import { amountsOf } from '../support/arbitraries';
import { expectNear } from '../support/bounds';
import { range } from '../support/play';
import { bruteForce } from './brute-force';

/** Amounts of about one size, where a step of the rounding matters: with repeats, zeros and fractions of a cent. */
const anyAmounts = fc.constantFrom(0.001, 0.01, 0.1, 1, 10, 1000).chain((unit) =>
  fc.array(
    fc.oneof(fc.nat(3), fc.nat(40), fc.nat(40)).map((units) => Number((units * unit).toFixed(3))),
    { minLength: 3, maxLength: 7 },
  ),
);

/** Styles whose highest offers are near the mean, on either side of the bound. */
const anyBanker = fc
  .record({
    top: fc.oneof(fc.integer({ min: 20, max: 105 }), fc.integer({ min: 88, max: 102 })),
    power: fc.constantFrom(0.5, 1, 1, 1, 2, 10),
    noise: fc.constantFrom(0, 0, 0.05, 0.3),
    rounding: fc.constantFrom('cents', 'whole', 'show', 'show', 'prize', 0.05, 5),
  })
  .map(({ top, ...style }) => ({ ...style, shares: top / 100 / (1 + style.noise) }));

const anyRules = fc
  .record({
    amounts: anyAmounts,
    banker: anyBanker,
    swapOffers: fc.constantFrom(false, false, 0.4),
  })
  .map((rules) => ({ ...rules, rounds: range(rules.amounts.length - 2).fill(1) }));

/** The same risk-neutral player, whom the bound does not recognise: so every call is visited. */
const inFull = (problem) => findBestPlay({ ...problem, utility: () => LINEAR });

test('no deal is made at a call that the bound rules out, and the value is that of the full induction', () => {
  const seen = { skipped: 0, visited: 0 };
  fc.assert(
    fc.property(anyRules, fc.option(anyAmounts), (rules, offBoard) => {
      const remaining = offBoard ?? rules.amounts;
      const problem = readRestOfGame('a test', { ...rules, remaining });
      const full = inFull(problem);
      expect(findBestPlay(problem).decisions.calls).toEqual(full.decisions.calls);
      expectNear(
        advise({ ...rules, remaining, offer: 0 }).breakEven / (full.amount || 1),
        Math.sign(full.amount),
        1e-13,
      );
      for (const call of callsToCome(problem.rules, remaining.length)) {
        seen[staysBelow(1, problem, call) ? 'skipped' : 'visited']++;
      }
    }),
    { numRuns: Number(process.env.RUNS ?? 5000) },
  );
  expect(Math.min(seen.skipped, seen.visited)).toBeGreaterThan((seen.skipped + seen.visited) / 5);
});

test('solve, evaluate and outcomes equal a plain recursion, which skips nothing', () => {
  const anyStrategy = fc.oneof(
    fc.constant(undefined),
    fc.constantFrom('noDeal', 'firstOffer', 'lastOffer'),
    fc.constantFrom(0.5, 0.9, 1, 1.1).map((shareOfMean) => ({ shareOfMean })),
    fc.constantFrom(0.02, 0.2, 2, 20, 200, 20_000).map((atLeast) => ({ atLeast })),
  );
  // The recursion lists every noisy offer.
  const isListable = ({ amounts, banker }) => banker.noise === 0 || Math.max(...amounts) <= 40;
  fc.assert(
    fc.property(anyRules.filter(isListable), anyStrategy, (rules, strategy) => {
      const { declining, distribution } = bruteForce({ ...rules, strategy });
      const amounts = amountsOf(rules);
      const value = strategy
        ? evaluate({ ...rules, strategy }).mean
        : solve(rules).certaintyEquivalent;
      expectNear(value, declining(amounts), 1e-11);
      const [actual, expected] = [outcomes({ ...rules, strategy }), distribution(amounts)];
      expectNear(actual.mean, value, 1e-11);
      actual.dealsByRound.forEach((share, index) =>
        expectNear(share, expected.dealsByRound[index]),
      );
    }),
    { numRuns: Number(process.env.RUNS ?? 300) },
  );
});

test.each([
  ['us', [9]],
  ['de', [9]],
  ['nl', [7, 8, 9]],
  ['classic', range(7, 1)],
])('the best play of %s visits the rounds %j', (edition, rounds) => {
  const problem = readWholeGame({ edition });
  const calls = callsToCome(problem.rules, editions[edition].amounts.length);
  expect(calls.filter((call) => !staysBelow(1, problem, call)).map(({ round }) => round)).toEqual(
    rounds,
  );
});

test.each([
  ['noDeal', []],
  ['firstOffer', [1]],
  ['lastOffer', [9]],
  [{ fromRound: 7 }, [7]],
  [{ atLeast: 500_000 }, [7, 8, 9]],
  [{ shareOfMean: 0.9 }, [7, 8, 9]],
])('on us, %j visits the rounds %j', (strategy, rounds) => {
  const problem = readWholeGame({});
  const { calls } = playerOf(
    readStrategy('strategy', strategy, problem.rules),
    problem,
    new Layers(26),
  );
  expect(calls.map(({ round }) => round)).toEqual(rounds);
});
