// The `field` and `reason` of a GameError, which programs branch on.

import { dealOrNoDeal as deal, GameError, montyHall as monty } from 'door-or-deal';
import { describe, expect, test } from 'vitest';
import * as moves from '../support/moves';
import { range, errorOf, stepAll, viaJson } from '../support/play';

const pick = (door) => ({ type: 'pick', door });
const open = (...doors) => ({ type: 'open', doors });
const call = { edition: 'us', remaining: [1, 2], offer: 1 };
const shard = monty.simulate({ seed: 1, trials: 5 });

test('the constructor takes both, and toJSON writes them', () => {
  const error = new GameError('INVALID_TARGET', 'mine', { field: 'door', reason: 'held' });
  expect(viaJson(error)).toMatchObject({ field: 'door', reason: 'held' });
});

describe('field', () => {
  test.each([
    ['trials', () => monty.simulate({ trials: 0 })],
    ['trails', () => monty.simulate({ trails: 1 })],
    [`${'x'.repeat(40)}…`, () => monty.simulate({ ['x'.repeat(99)]: 1 })],
    ['a\ufffd', () => monty.simulate({ 'a\u202e': 1 })],
    ['doors', () => monty.createGame({ doors: 1e7 })],
    ['rounds', () => monty.createGame({ rounds: [2] })],
    ['rounds', () => monty.createGame({ rounds: range(1001) })],
    ['rounds[2]', () => deal.createGame({ rounds: [1, 1, 0] })],
    ['prior', () => monty.createGame({ prior: [0, 0, 0] })],
    ['host[0].host.inform', () => monty.createGame({ host: [{ host: { inform: true } }] })],
    ['prizeDoors[0]', () => monty.createGame().start({ prizeDoors: [4] })],
    ['prizeDoor', () => monty.createGame().start({ prizeDoor: 1 })],
    ['firstTrial', () => monty.simulate({ firstTrial: 1 })],
    ['strategies', () => monty.simulate({ strategies: ['stay', 'stay'] })],
    ['strategies["a"].atLeast', () => deal.simulate({ strategies: { a: { atLeast: -1 } } })],
    ['shards[0].seed', () => monty.merge([{ ...shard, seed: {} }])],
    ['history[1]', () => monty.posterior({ history: [pick(1), { type: 'noOffer' }] })],
    ['banker.noise', () => deal.createGame({ banker: { noise: 1 } })],
    [
      'amounts[1].label',
      () => deal.createGame({ amounts: [1, { amount: 2, label: 'x'.repeat(1001) }, 3] }),
    ],
    ['amounts', () => deal.solve({ amounts: range(29) })],
    ['remaining', () => deal.advise({ ...call, remaining: range(29) })],
    ['remaining', () => deal.advise({ edition: 'uk', remaining: [1, 2, 3] })],
    ['offer', () => deal.advise({ ...call, offer: 1e13 })],
    ['utility', () => deal.advise({ ...call, remaining: [0, 1], utility: Math.log })],
    ['banker', () => deal.forecastOffer({ banker: () => 1, remaining: [1, 2] })],
  ])('is %s (%#)', (field, attempt) => {
    expect(errorOf(attempt)).toMatchObject({ field, reason: null });
  });

  const game = deal.createGame({ amounts: [1, 2, 3], autoReply: false });
  const ringing = stepAll(game, game.start(), [moves.pick(1), moves.open(2)]);

  test.each([
    ['INVALID_OPTIONS', () => monty.simulate([])],
    ['INVALID_OPTIONS', () => monty.createGame().start(1)],
    ['INVALID_OPTIONS', () => monty.simulate({ seed: 1, rng: Math.random })],
    ['INVALID_OPTIONS', () => monty.merge([shard, shard])],
    ['INVALID_OPTIONS', () => deal.advise({ remaining: [1, 2] })],
    ['TOO_LARGE', () => monty.createGame({ doors: 1e6, rounds: range(11) })],
    ['TOO_LARGE', () => game.step(ringing, moves.offer(1e13))],
    ['TOO_LARGE', () => game.step(ringing, moves.offer(1, 'x'.repeat(1001)))],
    ['INVALID_ACTION', () => game.step(ringing, moves.offer(-1))],
    ['WRONG_PHASE', () => game.step(ringing, moves.deal)],
    ['INVALID_RNG', () => monty.createGame({ rng: () => 1 }).start()],
    ['INVALID_STATE', () => game.restore({ ...ringing, key: [] })],
    ['INVALID_STATE', () => game.restore({ ...ringing, history: [moves.pick(9)] })],
    ['INVALID_CALLBACK', () => monty.simulate({ host: ({ held }) => open(held) })],
    ['INVALID_CALLBACK', () => deal.simulate({ banker: () => -1 })],
    ['INVALID_CALLBACK', () => deal.advise({ ...call, utility: String })],
  ])('is null, as is reason, in this %s (%#)', (code, attempt) => {
    expect(errorOf(attempt)).toMatchObject({ code, field: null, reason: null });
  });
});

describe('reason', () => {
  const rules = { doors: 6, rounds: [2, 1] };
  const offered = [pick(1), open(2, 3)];

  test.each([
    ['noSuchTarget', [], pick(7)],
    ['alreadyOpen', offered, { type: 'switch', door: 2 }],
    ['held', offered, { type: 'switch', door: 1 }],
    ['held', [pick(1)], open(1, 2)],
    ['targetRequired', offered, { type: 'switch' }],
    ['wrongCount', [pick(1)], open(2)],
    ['repeated', [pick(1)], open(2, 2)],
  ])('is %s for a door, in a move and in a history', (reason, before, action) => {
    const game = monty.createGame(rules);
    const state = stepAll(game, game.start({ prizeDoors: [6] }), before);
    expect(errorOf(() => game.step(state, action))).toMatchObject({
      code: 'INVALID_TARGET',
      field: null,
      reason,
    });
    expect(
      errorOf(() => monty.posterior({ ...rules, history: [...before, action] })),
    ).toMatchObject({ code: 'INVALID_OPTIONS', field: `history[${before.length}]`, reason });
  });

  const opened = [moves.pick(1), moves.open(2)];
  const called = [...opened, moves.reveal(1), moves.offer(4)];

  test.each([
    ['noSuchTarget', [], moves.pick(0)],
    ['held', [moves.pick(1)], moves.open(1)],
    ['alreadyOpen', [...called, moves.noDeal], moves.open(2)],
    ['priceTooLow', called, moves.counter(4)],
    ['notInPlay', opened, moves.reveal(2)],
    ['notInPlay', opened, moves.reveal(5, 'a cat')],
    ['labelRequired', opened, moves.reveal(5)],
  ])('is %s for a case', (reason, before, action) => {
    const amounts = [1, { amount: 5, label: 'a hat' }, { amount: 5, label: 'a mug' }, 9];
    const game = deal.createGame({ amounts, rounds: [1, 1], counterOffers: 1 });
    const state = stepAll(game, game.start({ layout: 'unknown' }), before);
    expect(errorOf(() => game.step(state, action))).toMatchObject({
      code: 'INVALID_TARGET',
      field: null,
      reason,
    });
  });
});

test("a faulty host's error is the same wherever the prize is", () => {
  // The host's mistake is a held door, a missing door or a wrong count, depending on the prize.
  const host = ({ prizeDoors: [prize] }) => [open(1), open(9), open()][prize - 1];
  const game = monty.createGame({ host });
  for (const prize of [1, 2, 3]) {
    const error = errorOf(() => game.play(game.start({ prizeDoors: [prize] }), pick(1)));
    expect(error).toMatchObject({ code: 'INVALID_CALLBACK', field: null, reason: null });
  }
});
