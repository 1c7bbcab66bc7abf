// Each limit, just below and just past, on the built package, in a process with a cap on its memory.
// The cap on time only catches a hang.

import { describe, expect, test } from 'vitest';
import { inCappedProcess } from '../support/processes';

const PRELUDE = `
  import { dealOrNoDeal as deal, montyHall as monty } from 'door-or-deal';
  const fill = (count, value = 1) => new Array(count).fill(value);
  const count = (length) => Array.from({ length }, (_, index) => index + 1);
  const named = (length, strategy) => Object.fromEntries(count(length).map((n) => [n, strategy]));
  function longestGame(cases) {
    const rules = { amounts: count(cases), rounds: fill(998), swap: true, counterOffers: 1000 };
    const game = deal.createGame(rules);
    let state = game.play(game.start({ layout: 'unknown' }), { type: 'pick', caseNumber: 1 });
    for (const number of count(998)) {
      state = game.play(state, { type: 'open', caseNumber: number + 1 });
      state = game.reply(game.step(state, { type: 'reveal', amount: number }));
      state = game.play(state, { type: 'counter', amount: 1e12 });
    }
    state = game.step(game.play(state, { type: 'keep' }), { type: 'reveal', amount: 1000 });
    const { history, result } = game.view(game.restore(JSON.stringify(state)));
    if (history.length !== 4993 || result.winnings !== 1000) throw new Error('another game');
  }
  function finish(entry, rules) {
    const game = entry.createGame(rules);
    let state = game.start();
    for (let view; (view = game.view(state)).phase !== 'over'; ) {
      const decision = entry === monty ? 'stay' : 'noDeal';
      const [door] = view.others;
      state = game.play(state, { type: view.phase === 'decide' ? decision : view.phase, door, caseNumber: door });
    }
    game.restore(JSON.stringify(state));
  }`;

/** The expression's error, or `null` if it has none. */
function attempt(expression, megabytes) {
  const { value, peak } = inCappedProcess(PRELUDE, `(${expression}, null)`, megabytes);
  expect(peak).toBeLessThan(megabytes);
  return value;
}

describe.each([
  ['doors', 1e6, 'finish(monty, { doors: N })'],
  [
    'prizes, with the most doors',
    1e6,
    'finish(monty, { doors: N, prizes: 500_000, rounds: [250_000] })',
  ],
  ['doors in posterior', 1e6, 'monty.posterior({ doors: N, history: [] })'],
  ['rounds', 1000, 'finish(monty, { rounds: fill(N, 0) })'],
  ['doors × rounds', 10_000, 'finish(monty, { doors: N, rounds: fill(1000, 9) })'],
  ['rounds × doors', 10, 'finish(monty, { doors: 1e6, rounds: fill(N, 90_000) })'],
  ['hosts', 1000, "finish(monty, { host: fill(N, { host: 'hell' }) })"],
  [
    'doors × hosts',
    10_000,
    'finish(monty, { doors: N, rounds: [1], host: fill(1000, { host: { prefers: fill(N) } }) })',
  ],
  [
    'Monty Hall strategies',
    1000,
    "monty.simulate({ trials: 100, strategies: named(N, 'random') })",
  ],
  ['trials', 2 ** 53 - 1, 'monty.simulateInBatches({ trials: N }).next()'],
  ['the last trial', 2 ** 53 - 11, 'deal.simulate({ seed: 1, firstTrial: N, trials: 10 })'],
  ['cases', 1000, 'finish(deal, { amounts: count(N), rounds: fill(998) })'],
  ['cases, in the longest game', 1000, 'longestGame(N)'],
  ['amounts', 1e12, 'finish(deal, { amounts: [0, 1, N], banker: { power: 10, shares: 10 } })'],
  [
    'labels, on the most cases',
    1000,
    "finish(deal, { amounts: fill(1000, { amount: 1, label: 'x'.repeat(N) }) })",
  ],
  [
    'strategies, with the most cases and rounds',
    1000,
    "deal.simulate({ amounts: count(1000), rounds: fill(998), trials: 20, strategies: named(N, 'lastOffer') })",
  ],
  ['amounts in the solver', 28, 'deal.solve({ amounts: count(N) })'],
  [
    'amounts in outcomes',
    28,
    'deal.outcomes({ amounts: count(N), banker: { shares: [0.1, 1], noise: 0.2 } })',
  ],
])('%s: at most %d', (_, limit, expression) => {
  test('works at the limit, within 1 GB', () => {
    expect(attempt(expression.replaceAll(/\bN\b/g, limit), 1000)).toBeNull();
  });

  test('is rejected just past it, before the work starts', () => {
    expect(attempt(expression.replaceAll(/\bN\b/g, limit + 1), 100)).toMatch(
      /^TOO_LARGE: .* must be at most/,
    );
  });
});

test.each(['monty', 'deal'])('%s.simulate needs no memory for its trials', (entry) => {
  const baseline = entry === 'monty' ? 'stay' : 'noDeal';
  expect(attempt(`${entry}.simulate({ trials: 5e6 })`, 100)).toBeNull();
  expect(attempt(`${entry}.simulate({ trials: 5e6, baseline: '${baseline}' })`, 100)).toBeNull();
});

test.each(['monty', 'deal'])('%s.tally needs no memory for its games', (entry) => {
  const games = `(function* () {
    let end;
    ${entry}.simulate({ trials: 1, onTrial: ({ view }) => (end = view) });
    for (let game = 0; game < 3e6; game++) yield { ...end };
  })()`;
  expect(attempt(`${entry}.tally({ games: ${games} })`, 130)).toBeNull();
});

test('28 amounts with noise are solved within 1.3 GB, even with the most distinct offers', () => {
  const amounts = 'count(28).map((n) => 2e12 / 2 ** n)';
  expect(
    attempt(`deal.solve({ amounts: ${amounts}, banker: { shares: 1.1, noise: 0.2 } })`, 1300),
  ).toBeNull();
}, 600_000);
