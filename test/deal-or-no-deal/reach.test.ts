// What a strategy can win, and the confidence interval that allows for it.

import {
  createGame,
  merge,
  outcomes,
  simulate,
  simulateInBatches,
} from 'door-or-deal/deal-or-no-deal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  amountsOf,
  anyDealRules,
  anyDealStrategy,
  anyNoisyRules,
  anyThreshold,
  suited,
} from '../support/arbitraries';
import { expectNear } from '../support/bounds';
import { fixture } from '../support/fixtures';
import { range, sum, viaJson } from '../support/play';
import { runs } from '../support/sizes';
import { dealProbability, offersOn } from './brute-force';

const anyStyledRules = fc.oneof(
  anyDealRules({ exact: true, show: true, functions: false }),
  anyNoisyRules(),
);
const tallyOf = (rules, strategy, trials = 1) =>
  simulate({ ...rules, seed: 1, trials, strategies: { strategy } }).strategies.strategy;

/** Everything that can be won when the amounts are opened in this order, and the last one is held. */
function winningsIn(order, rules, strategy) {
  const winnings = [];
  const roundCount = rules.rounds.length;
  for (const round of rules.swapOffers === 1 ? [] : range(roundCount, 1)) {
    const remaining = order.slice(sum(rules.rounds.slice(0, round))).sort((a, b) => a - b);
    const call = { mean: sum(remaining) / remaining.length, round, roundCount };
    const offers = offersOn(rules, remaining, round).map(([offer]) => offer);
    const taken = offers.filter((offer) => dealProbability(strategy, { ...call, offer }));
    winnings.push(...taken);
    if (taken.length === offers.length && !rules.swapOffers) return winnings;
  }
  return [...winnings, order.at(-1)];
}

test('the reach of a name or a threshold is what it can win in five extreme games', () => {
  fc.assert(
    fc.property(anyStyledRules, anyThreshold, (given, threshold) => {
      const game = createGame(given);
      const rules = game.rules(game.start());
      const strategy = suited(threshold, rules);
      const amounts = amountsOf(rules);
      const winnings = [0, 1, 2, 3, amounts.length].flatMap((kept) => {
        const others = amounts.length - kept;
        return winningsIn(
          [...amounts.slice(0, others).reverse(), ...amounts.slice(others)],
          rules,
          strategy,
        );
      });
      const { reach } = tallyOf(rules, strategy);
      expect(reach).toEqual({ low: Math.min(...winnings), high: Math.max(...winnings) });

      const { min, max } = outcomes({ ...rules, strategy });
      expect([reach.low >= min, reach.high <= max]).toEqual([true, true]);
      if (typeof strategy === 'string' && !rules.swapOffers)
        expect(reach).toEqual({ low: min, high: max });
    }),
    { numRuns: runs(300) },
  );
});

test("with a function as the banker or the strategy, it is the board's ends", () => {
  fc.assert(
    fc.property(anyDealRules({ show: true }), anyDealStrategy, (rules, strategy) => {
      fc.pre([rules.banker, strategy].some((it) => typeof it === 'function'));
      const amounts = amountsOf(rules);
      expect(tallyOf(rules, suited(strategy, rules)).reach).toEqual({
        low: amounts[0],
        high: amounts.at(-1),
      });
    }),
  );
});

test('an offer that needs both top prizes is allowed for at any number of games', () => {
  const amounts = [...range(14, 1), 1000, 1000].map((amount, index) => ({
    amount,
    label: `prize ${index}`,
  }));
  const rules = { amounts, currency: 'XXX' };
  const { mean } = outcomes({ ...rules, strategy: 'lastOffer' });
  const missed = range(40)
    .map(
      (seed) =>
        simulate({ ...rules, seed, trials: 160, strategies: ['lastOffer'] }).strategies.lastOffer,
    )
    .filter(({ max }) => max < 1000);
  expect(missed.length).toBeGreaterThan(0);
  for (const { interval } of missed) expect(interval[1]).toBeGreaterThan(mean);
});

test('a short run of a cautious threshold is not widened by the top prize, which it never wins', () => {
  const { interval, standardDeviation } = tallyOf({}, { atLeast: 10_000 }, 100);
  const normal = (2 * 1.96 * standardDeviation) / 10;
  expect(interval[1] - interval[0]).toBeLessThan(1.5 * normal);
});

test.each([0.8, 0.99])(
  'at a confidence of %d, the interval is the same whole, in batches and merged',
  (confidence) => {
    const options = {
      seed: 1,
      confidence,
      banker: { noise: 0.1 },
      strategies: { modest: { atLeast: 50_000 } },
    };
    const whole = simulate({ ...options, trials: 400 }).strategies.modest;
    const shards = [0, 200].map((firstTrial) =>
      viaJson(simulate({ ...options, trials: 200, firstTrial })),
    );
    const batches = [...simulateInBatches({ ...options, trials: 400, batchSize: 150 })];
    for (const { strategies } of [merge(shards), batches.at(-1)]) {
      expect(strategies.modest.reach).toEqual(whole.reach);
      whole.interval.forEach((end, index) => expectNear(strategies.modest.interval[index], end));
    }
  },
);

test.each(fixture('results/0.5.0.json').filter(({ game }) => game === 'deal-or-no-deal'))(
  "a shard of 0.5.0 merges with one of today's, and keeps its reach (%#)",
  ({ options, shards: [stored, { trials, firstTrial }], whole }) => {
    const { strategies } = merge([stored, simulate({ ...options, trials, firstTrial })]);
    for (const [name, { mean, histogram, reach }] of Object.entries(whole.strategies)) {
      expectNear(strategies[name].mean, mean);
      expect(strategies[name].histogram).toEqual(histogram);
      expect(strategies[name].reach).toEqual({ low: reach.low, high: reach.high });
    }
  },
);
