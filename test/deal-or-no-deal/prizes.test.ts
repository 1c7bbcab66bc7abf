// Offers that can be handed over: the rounding to prizes, and the default roundings of `XXX`. The
// generated rules have both, so the other tests hold the engines and the exact functions to them too.

import {
  advise,
  calculateOffer,
  createGame,
  editions,
  evaluate,
  outcomes,
  seededRng,
  simulate,
} from 'door-or-deal/deal-or-no-deal';
import { describe, expect, test } from 'vitest';
import { expectNear, meanTolerance } from '../support/bounds';
import { acceptCounter, counter, deal, open, pick } from '../support/moves';
import { expectError, playAll, range, sum, viaJson } from '../support/play';
import { sized } from '../support/sizes';

const named = (entries) => Object.entries(entries).map(([label, amount]) => ({ amount, label }));
const amounts = named({ sock: 1, mug: 2, kite: 3, cake: 10, bicycle: 50 });
const party = { amounts, currency: 'XXX' };

function atFirstOffer(rules, caseNumber) {
  const game = createGame({ ...party, autoReply: false, ...rules });
  const start = game.start({ layout: rules.amounts ?? amounts });
  return { game, state: game.reply(playAll(game, start, [pick(1), open(caseNumber)])) };
}

test.each([
  [5, 3, 'kite'],
  [2, 10, 'cake'],
  [4, 10, 'cake'],
])('with case %d open, the offer is %d: the %s, opened or not', (caseNumber, amount, label) => {
  const { game, state } = atFirstOffer({}, caseNumber);
  expect(game.view(state).offers).toMatchObject([{ amount, label }]);
  expect(game.view(game.play(state, deal)).result).toMatchObject({ winnings: amount, label });
});

test('of equal amounts, the offer is the last on the sorted board', () => {
  const { game, state } = atFirstOffer({ amounts: named({ a: 1, z: 2, b: 2, c: 4 }) }, 2);
  expect(game.view(state).offers).toMatchObject([{ amount: 2, label: 'z' }]);
});

test.each([
  [[3, 10], 0.1, 3],
  [[1, 2], 10, 2],
  [[0.2, 0.6], 1, 0.6],
  [[4, 9], 1, 4],
  [[70, 90], 1, 70],
])(
  'on %j at a share of %d, the offer is clamped to %d, with noise too',
  (remaining, shares, offer) => {
    for (const noise of [0, 0.01]) {
      const rules = { ...party, banker: { shares, noise } };
      expect(calculateOffer({ ...rules, remaining })).toBe(offer);
      const later = outcomes({ ...rules, remaining: [0, ...remaining], strategy: 'lastOffer' });
      expect(later.distribution.map(({ from }) => from)).toContain(offer);
      expect(advise({ ...rules, remaining }).offer).toBe(offer);
    }
  },
);

test('the first offer pays the same when it is played, simulated and evaluated', () => {
  const trials = sized(5000, 20_000);
  expectNear(evaluate({ ...party, strategy: 'firstOffer' }).mean, 8.6);
  const game = createGame({ ...party, rng: seededRng(1) });
  const played = range(trials).map(
    () => game.view(playAll(game, game.start(), [pick(1), open(2)])).offer,
  );
  const { mean } = simulate({ ...party, seed: 1, trials }).strategies.firstOffer;
  for (const sampled of [sum(played) / trials, mean]) {
    expect(Math.abs(sampled - 8.6)).toBeLessThan(meanTolerance(trials, 10 - 3));
  }
});

test('a function strategy sees the labels, in either engine', () => {
  for (const onTrial of [undefined, () => {}]) {
    const labels = new Set();
    const spy = ({ offers }) => (labels.add(offers[0].label), deal);
    simulate({ ...party, seed: 1, trials: 100, strategies: { spy }, onTrial });
    expect([...labels].sort()).toEqual(['cake', 'kite']);
  }
});

test('the rounding to prizes needs a board', () => {
  const banker = { shares: 1, rounding: 'prize' };
  expectError(() => createGame({ banker }), 'INVALID_OPTIONS', 'add amounts or an edition');
  expectError(
    () => calculateOffer({ banker, remaining: [1, 9] }),
    'INVALID_OPTIONS',
    'needs a board',
  );
  expect(calculateOffer({ edition: 'uk', banker, remaining: [1, 1000] })).toBe(500);
});

describe('against a counter-offer', () => {
  test.each([
    [2, 0.5, 2.25],
    [2, 0.7499, 2 * (1 + 0.7499 / 4)],
    [2, 0.75, 3],
    [3, 0.99, 10],
    [10, 0.99, 10],
  ])('the limit over an offer of %d, at a draw of %d, is %d', (amount, draw, limit) => {
    const offers = [{ round: 1, amount, label: null, mean: 4 }];
    const call = { remaining: [1, 2, 3, 10], offers, counter: 50, rng: () => draw };
    expect(calculateOffer({ ...party, ...call })).toBe(limit);
  });

  test('the price becomes a prize, and an accepted one has its label', () => {
    const { game, state } = atFirstOffer({ counterOffers: 1 }, 5);
    expect(game.check(state, counter(9)).message).toContain('not 9, which rounds down to 3');
    const accepted = game.step(game.play(state, counter(12)), acceptCounter);
    expect(game.view(accepted).result).toMatchObject({ winnings: 10, label: 'cake' });
    const offBoard = game.step(game.step(state, counter(12)), acceptCounter);
    expect(game.view(offBoard).result).toMatchObject({ winnings: 12, label: null });
  });
});

test.each([
  [party, 'prize'],
  [{ ...party, banker: 'us' }, 'prize'],
  [{ ...party, edition: 'uk' }, 'prize'],
  [{ ...party, banker: { noise: 0.1 } }, 'prize'],
  [{ ...party, banker: { shares: 0.8 } }, 'prize'],
  [{ ...party, banker: { rounding: 'cents' } }, 'cents'],
  [{ ...party, banker: editions.us.banker }, 'show'],
  [{ ...party, currency: 'EUR' }, 'cents'],
  [{ ...party, amounts: [...amounts, 7] }, 'whole'],
  [{ ...party, amounts: [...amounts, 7.5] }, 'cents'],
  [{ currency: 'XXX', edition: 'it' }, 'whole'],
  [{ currency: 'XXX', edition: 'uk' }, 'show'],
  [{ currency: 'XXX', banker: 'fair' }, 'cents'],
])('the default rounding follows a board in XXX, and a save holds it (%#)', (rules, rounding) => {
  const saved = viaJson(createGame(rules).start());
  expect(createGame().rules(saved).banker.rounding).toBe(rounding);
});
