// What rules mean where they leave something out.

import * as library from 'door-or-deal/deal-or-no-deal';
import { describe, expect, test } from 'vitest';
import { errorOf, expectError } from '../support/play';

const { advise, createGame, editions, simulate } = library;

function rulesOf(options) {
  const game = createGame(options);
  return game.rules(game.start());
}

test('the default edition is us, on which the first offer is the worst strategy', () => {
  expect(rulesOf()).toEqual(rulesOf({ edition: 'us' }));
  const { noDeal, firstOffer, lastOffer } = simulate({ seed: 1 }).strategies;
  expect(firstOffer.mean).toBeLessThan(Math.min(noDeal.mean, lastOffer.mean) / 8);
});

test('a banker alone keeps the board, the rounds and the swap of us', () => {
  expect(rulesOf({ banker: 'classic' })).toEqual({ ...rulesOf(), banker: editions.classic.banker });
});

describe('a style', () => {
  const fair = { power: 1, shares: 1, noise: 0, rounding: 'cents' };
  const changes = { noise: 0.1, rounding: 'whole' };

  test.each([
    [{ edition: 'uk' }, editions.uk.banker],
    [{ edition: 'uk', amounts: [1, 2, 3] }, editions.uk.banker],
    [{}, editions.us.banker],
    [{ amounts: [1, 2, 3] }, fair],
    [rulesOf({ edition: 'uk' }), fair],
  ])('with neither shares nor power adjusts the default banker (%#)', (rules, base) => {
    expect(rulesOf({ ...rules, banker: changes }).banker).toEqual({ ...base, ...changes });
    expect(rulesOf({ ...rules, banker: { shares: undefined } }).banker).toEqual(base);
  });

  test.each([{ shares: 0.5 }, { power: 2 }])('with %j is a formula of its own', (formula) => {
    expect(rulesOf({ edition: 'uk', banker: formula }).banker).toEqual({ ...fair, ...formula });
  });
});

const call = { remaining: [1, 100], offer: 40 };
const ABOUT_A_CALL = Object.entries({
  advise: call,
  calculateOffer: call,
  outcomes: call,
  forecastOffer: { remaining: call.remaining },
  estimateRiskAversion: { calls: [call], wealth: 10 },
});

test.each(ABOUT_A_CALL)('%s never guesses the banker', (name, options) => {
  const ask = (rules) => () => library[name]({ ...options, ...rules });
  expectError(ask({}), 'INVALID_OPTIONS', `${name} needs an edition or a banker`);
  for (const banker of [{}, { noise: 0.1 }, { rounding: 5 }]) {
    expectError(ask({ banker }), 'INVALID_OPTIONS', 'add an edition, or give the style shares');
    expect(errorOf(ask({ banker, edition: 'uk' }))).toBeNull();
    expect(errorOf(ask({ banker: { ...banker, shares: 1 } }))).toBeNull();
  }
});

test.each([
  ...ABOUT_A_CALL,
  ...['createGame', 'simulate', 'simulateInBatches', 'solve', 'outcomes'].map((name) => [name, {}]),
  ['evaluate', { strategy: 'noDeal' }],
  ['fitBanker', { games: [[call]] }],
])('%s rejects a board that a look-up did not find', (name, options) => {
  for (const rules of [{}, { edition: 'uk' }, { banker: 'fair' }]) {
    const error = errorOf(() => library[name]({ ...options, ...rules, amounts: undefined }));
    expect(error).toMatchObject({ code: 'INVALID_OPTIONS', field: 'amounts' });
    expect(error.message).toContain('leave the key out');
  }
});

test('the Dutch banker is not expected to pay more than the mean at the last call', () => {
  const remaining = [1, 2_500_000, 5_000_000];
  expect(advise({ edition: 'nl', remaining, offer: 2_550_000 }).action.type).toBe('deal');
});
