// Simulations of generated rules agree with the exact answers, but for sampling error.

import { dealOrNoDeal, montyHall } from 'door-or-deal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  amountsOf,
  anyDealRules,
  anyDealStrategy,
  anyMontyRules,
  anyMontyStrategy,
  anySeed,
} from '../support/arbitraries';
import { meanTolerance } from '../support/bounds';

test('in Monty Hall, simulate lies within a derived bound of evaluate', () => {
  const { evaluate, simulate } = montyHall;
  const trials = 5000;
  const anyPick = fc.constantFrom(undefined, 1, 3);
  fc.assert(
    fc.property(
      anyMontyRules(),
      anyMontyStrategy,
      anyPick,
      anySeed,
      (rules, strategy, pick, seed) => {
        const exact = evaluate({ ...rules, strategy, pick });
        const tally = simulate({ ...rules, pick, seed, trials, strategies: { strategy } })
          .strategies.strategy;
        const expectShare = (count, games, { value }) =>
          expect(Math.abs(count / games - value)).toBeLessThan(meanTolerance(games));
        expectShare(tally.wins, trials, exact.win);
        for (const ending of ['played', 'noOffer', 'spoiled']) {
          expectShare(tally.endings[ending], trials, exact.endings[ending]);
        }
        const { wins, games } = tally.givenOffer;
        if (games > 0) expectShare(wins, games, exact.givenOffer);
      },
    ),
  );
});

test('in Deal or No Deal, simulate lies within a derived bound of evaluate', () => {
  const { evaluate, simulate } = dealOrNoDeal;
  const trials = 20_000;
  fc.assert(
    fc.property(
      anyDealRules({ exact: true }),
      anyDealStrategy,
      anySeed,
      (rules, strategy, seed) => {
        const { mean } = simulate({ ...rules, seed, trials, strategies: { strategy } }).strategies
          .strategy;
        // No banker here offers more than a quarter above the top prize.
        const tolerance = meanTolerance(trials, 1.25 * amountsOf(rules).at(-1));
        expect(Math.abs(mean - evaluate({ ...rules, strategy }).mean)).toBeLessThanOrEqual(
          tolerance,
        );
      },
    ),
  );
});
