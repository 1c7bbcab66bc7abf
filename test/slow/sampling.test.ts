// Simulations of generated rules agree with the exact answers, but for sampling error, and their
// draws are independent.

import { dealOrNoDeal, montyHall } from 'door-or-deal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TrialStream } from '../../src/core/trial-stream';
import { bankerDraws } from '../../src/deal-or-no-deal/simulation/draws';
import {
  amountsOf,
  anyDealRules,
  anyDealStrategy,
  anyMontyRules,
  anyMontyStrategy,
  anySeed,
  suited,
} from '../support/arbitraries';
import { expectEvenCounts, meanTolerance } from '../support/bounds';
import { range } from '../support/play';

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
    fc.property(anyDealRules({ exact: true }), anyDealStrategy, anySeed, (rules, given, seed) => {
      const strategy = suited(given, rules);
      const { mean } = simulate({ ...rules, seed, trials, strategies: { strategy } }).strategies
        .strategy;
      // No banker here offers more than a quarter above the top prize.
      const tolerance = meanTolerance(trials, 1.25 * amountsOf(rules).at(-1));
      expect(Math.abs(mean - evaluate({ ...rules, strategy }).mean)).toBeLessThanOrEqual(tolerance);
    }),
  );
});

test("a simulated banker's draws in different rounds are independent", () => {
  // Each pair of draws falls in one cell of a square grid, and every cell must be equally likely.
  const side = 64;
  const gaps = [...range(32, 1), 64, 128, 512];
  const indexes = gaps.map((gap) => bankerDraws(1 + gap));
  const grids = gaps.map(() => new Uint32Array(side * side));
  const stream = new TrialStream('1');
  for (let trial = 0; trial < 2e7; trial++) {
    stream.begin(trial);
    const row = side * Math.floor(side * stream.at(bankerDraws(1)));
    for (let pair = 0; pair < grids.length; pair++) {
      grids[pair][row + Math.floor(side * stream.at(indexes[pair]))]++;
    }
  }
  grids.forEach(expectEvenCounts);
});
