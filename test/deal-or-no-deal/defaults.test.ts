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
    [{ amounts: [1, 2, 3], rounds: [1], swap: true, currency: 'EUR' }, fair],
    [{ ...editions.de, edition: 'uk' }, editions.uk.banker],
  ])('with neither shares nor power adjusts the default banker (%#)', (rules, base) => {
    expect(rulesOf({ ...rules, banker: changes }).banker).toEqual({ ...base, ...changes });
    expect(rulesOf({ ...rules, banker: { shares: undefined } }).banker).toEqual(base);
  });

  test.each([{ shares: 0.5 }, { power: 2 }])('with %j is a formula of its own', (formula) => {
    expect(rulesOf({ edition: 'uk', banker: formula }).banker).toEqual({ ...fair, ...formula });
  });

  test.each([editions.us, rulesOf({ edition: 'uk' })])(
    'cannot adjust the banker whom it replaces in a spread (%#)',
    (spread) => {
      for (const banker of [{ noise: 0.1 }, { generosity: 0.7 }, {}]) {
        for (const ask of [createGame, simulate, library.solve]) {
          const error = errorOf(() => ask({ ...spread, banker }));
          expect(error).toMatchObject({ code: 'INVALID_OPTIONS', field: 'banker' });
          expect(error.message).toContain(
            `banker: { ${['...rules.banker', ...Object.keys(banker)].join(', ')} }`,
          );
        }
      }
      const bankerOf = (banker) => rulesOf({ ...spread, banker }).banker;
      expect(bankerOf({ ...spread.banker, noise: 0.1 })).toEqual({ ...spread.banker, noise: 0.1 });
      expect(bankerOf({ shares: 1, noise: 0.1 })).toEqual({ ...fair, noise: 0.1 });
    },
  );
});

describe('generosity', () => {
  const { shares } = editions.us.banker;

  test.each([
    [
      { banker: { generosity: 0.7 } },
      { ...editions.us.banker, shares: shares.map((share) => 0.7 * share) },
    ],
    [
      { edition: 'classic', banker: { generosity: 0 } },
      { ...editions.classic.banker, shares: 0 },
    ],
    [
      { amounts: [1, 2, 3], banker: { generosity: 10 } },
      { power: 1, shares: 10, noise: 0, rounding: 'cents' },
    ],
    [
      { banker: { generosity: 2, shares: [0.25, 1] } },
      { power: 1, shares: [0.5, 2], noise: 0, rounding: 'cents' },
    ],
  ])('is multiplied into the shares, once (%#)', (rules, banker) => {
    const game = createGame(rules);
    const state = game.restore(JSON.stringify(game.start()));
    expect(game.rules(state).banker).toEqual(banker);
    expect(rulesOf(game.rules(state)).banker).toEqual(banker);
  });

  test("of 0.7 offers 70% of the show's offer", () => {
    const call = { edition: 'us', remaining: [1, 1_000_000] };
    expect(library.calculateOffer(call)).toBe(498_000);
    expect(library.calculateOffer({ ...call, banker: { generosity: 0.7 } })).toBe(348_000);
  });

  test.each([
    { generosity: -1 },
    { generosity: 70 },
    { generosity: '1' },
    { generosity: 3, shares: [1, 4] },
  ])('rejects %j', (banker) => {
    expect(errorOf(() => createGame({ banker }))).toMatchObject({
      code: 'INVALID_OPTIONS',
      field: 'banker.generosity',
    });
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
