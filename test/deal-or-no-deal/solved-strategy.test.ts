// evaluate, outcomes and simulate read the decisions of solve's own strategy, in place of calling it.

import { advise, evaluate, outcomes, simulate, solve } from 'door-or-deal/deal-or-no-deal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solvedFor } from '../../src/deal-or-no-deal/exact/solved';
import { readRules } from '../../src/deal-or-no-deal/rules';
import {
  amountsOf,
  anyDealRules,
  anyNoisyRules,
  anySeed,
  anyUtility,
} from '../support/arbitraries';
import { expectNear } from '../support/bounds';

const anyRules = fc.oneof(anyDealRules({ exact: true, show: true }), anyNoisyRules({ steps: 100 }));
const wrapped = (strategy) => (call) => strategy(call);

function expectSameOutcomes(options, strategy) {
  const [direct, called] = [strategy, wrapped(strategy)].map((it) =>
    outcomes({ ...options, strategy: it }),
  );
  expectNear(direct.mean, called.mean);
  expectNear(direct.standardDeviation, called.standardDeviation, 1e-6);
  direct.dealsByRound.forEach((share, index) => expectNear(share, called.dealsByRound[index]));
}

test('the answers are those of calling it: for any utility, from mid-game, and game by game', () => {
  fc.assert(
    fc.property(anyRules, anyUtility, anyUtility, anySeed, (rules, utility, other, seed) => {
      const { strategy } = solve({ ...rules, utility });
      const [direct, called] = [strategy, wrapped(strategy)].map((it) => ({
        ...evaluate({ ...rules, utility: other, strategy: it }),
        run: simulate({ ...rules, seed, trials: 100, strategies: { best: it } }),
      }));
      expectNear(direct.mean, called.mean);
      expectNear(direct.certaintyEquivalent, called.certaintyEquivalent, 1e-5);
      expect(direct.run).toEqual(called.run);
      expectSameOutcomes(rules, strategy);
      expectSameOutcomes({ ...rules, remaining: amountsOf(rules).slice(1) }, strategy);
    }),
  );
});

const rules = {
  amounts: [1, 5, 20, 100, 700, 2000],
  rounds: [1, 1, 1, 1],
  banker: { shares: 0.8 },
};
const utility = { riskAversion: 2, wealth: 500 };

test.each([
  [{ banker: { shares: 1.1 } }, false],
  [{ banker: { shares: 0.8, noise: 0.1, rounding: 5 } }, false],
  [{ banker: ({ mean }) => mean }, false],
  [{ rounds: [2, 1] }, false],
  [{ amounts: [1, 5, 20, 100, 700, 900] }, false],
  [{ swapOffers: 0.5 }, false],
  [{ swap: true, playOn: true, currency: 'EUR', counterOffers: 1 }, true],
])('with %o, whether it is recognised is %s, and the answers are right', (change, isRecognised) => {
  const { strategy } = solve({ ...rules, utility });
  expect(solvedFor(strategy, readRules({ ...rules, ...change })) !== null).toBe(isRecognised);
  expectSameOutcomes({ ...rules, ...change }, strategy);
});

test('it answers as advise does on every set, also where the best play never comes', () => {
  const amounts = [1, 2, 5, 10, 40, 45, 50, 60, 200];
  const game = {
    amounts,
    rounds: [2, 1, 1, 1, 1, 1],
    banker: { shares: [2, 0.8, 0.8, 0.9] },
    utility,
  };
  expect(outcomes(game).dealsByRound[0]).toBe(1);
  const { strategy } = solve(game);
  const types = new Set();
  for (let set = 0; set < 2 ** amounts.length; set++) {
    const remaining = amounts.filter((_, index) => (set >> index) & 1);
    if (remaining.length < 2 || remaining.length > 6) continue;
    const { offer, action } = advise({ ...game, remaining });
    expect(strategy({ remaining, offer })).toEqual(action);
    types.add(action.type);
  }
  expect(types.size).toBe(2);
});

test('a function banker who offers nothing to a player without wealth leaves a certainty equivalent of 0', () => {
  const game = { amounts: [1, 2, 3, 4], banker: () => 0, utility: { riskAversion: 1, wealth: 0 } };
  expect(evaluate({ ...game, strategy: 'firstOffer' })).toEqual({
    mean: 0,
    certaintyEquivalent: 0,
  });
});
