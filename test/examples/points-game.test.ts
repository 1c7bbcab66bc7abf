import { GameError, outcomes } from 'door-or-deal/deal-or-no-deal';
import { expect, test } from 'vitest';
import { createStore, finishIdle, move, rulesFor, start } from '../../docs/examples/points-game.js';
import { range } from '../support/play';
import { outputOf } from '../support/processes';

const pointsOf = async (store) => (await store.read('a')).points;

/** A new game, played up to the first offer. */
async function untilOffer(store, stake) {
  let now = await start(store, 'a', stake);
  while (now.view.phase !== 'decide') {
    const { phase: type, others } = now.view;
    now = await move(store, 'a', now.turn, { type, caseNumber: others[0] });
  }
  return now;
}

test('at every stake, the best play returns from 94% to 95%, in whole points', () => {
  for (const stake of [...range(291, 10), 999, 1000, 12_345, 1e6, 1e9]) {
    const rules = rulesFor(stake);
    const { mean, distribution } = outcomes(rules);
    expect(mean / stake, `${stake}`).toBeGreaterThanOrEqual(0.94);
    expect(mean / stake, `${stake}`).toBeLessThanOrEqual(0.95 + 1e-12);
    const payouts = [...rules.amounts, ...distribution.flatMap(({ from, to }) => [from, to])];
    expect(payouts.filter((amount) => !Number.isInteger(amount))).toEqual([]);
  }
});

test.each([9, -100, 10.5, '100', NaN, undefined, 1e9 + 1])('%j is no stake', async (stake) => {
  const store = createStore(1e10);
  await expect(start(store, 'a', stake)).rejects.toThrow('a stake must be a whole number');
  expect(await store.read('a')).toEqual({ points: 1e10, saved: null });
});

test('a player stakes only points that they have, on one game at a time', async () => {
  const store = createStore(250);
  expect(await start(store, 'a', 251)).toBeNull();
  const started = await Promise.all([start(store, 'a', 100), start(store, 'a', 100)]);
  expect(started.filter(Boolean)).toHaveLength(1);
  const { points, saved } = await store.read('a');
  expect(points).toBe(150);
  expect(JSON.parse(saved)).toMatchObject({ stake: 100, state: { game: 'deal-or-no-deal' } });
  expect(JSON.stringify(started)).not.toMatch(/layout|"key"/);
});

test('of several moves on one state only the first counts, and the game pays once', async () => {
  const store = createStore(100);
  const { turn, view } = await untilOffer(store, 100);
  const replies = await Promise.all([
    ...['deal', 'deal', 'noDeal'].map((type) => move(store, 'a', turn, { type })),
    finishIdle(store, 'a', turn),
  ]);
  expect(replies.map((reply) => reply && reply.view.result.winnings)).toEqual([
    view.offer,
    null,
    null,
    null,
  ]);
  expect(await move(store, 'a', turn, { type: 'deal' })).toBeNull();
  expect(await store.read('a')).toEqual({ points: view.offer, saved: null });
});

test('an old button or time-out does nothing, though its move would be legal', async () => {
  const store = createStore(1000);
  const first = await start(store, 'a', 10);
  const picked = await move(store, 'a', first.turn, { type: 'pick', caseNumber: 1 });
  expect(await move(store, 'a', first.turn, { type: 'open', caseNumber: 2 })).toBeNull();
  expect(await finishIdle(store, 'a', first.turn)).toBeNull();
  await finishIdle(store, 'a', picked.turn);
  await start(store, 'a', 10);
  expect(await move(store, 'a', first.turn, { type: 'pick', caseNumber: 1 })).toBeNull();
});

test('a player can make neither an offer nor a counter-offer', async () => {
  const store = createStore(100);
  const { turn } = await untilOffer(store, 100);
  const before = await store.read('a');
  for (const type of ['offer', 'counter']) {
    await expect(move(store, 'a', turn, { type, amount: 400 })).rejects.toThrow(GameError);
  }
  expect(await store.read('a')).toEqual(before);
});

test('an idle player declines every offer, and wins the held case', async () => {
  const store = createStore(100);
  const { view } = await finishIdle(store, 'a', (await untilOffer(store, 100)).turn);
  expect(view.deal).toBeNull();
  expect(view.offers).toHaveLength(view.roundCount);
  expect(await pointsOf(store)).toBe(view.result.caseAmount);
});

test('runs as a script', () => {
  const output = outputOf(process.execPath, ['docs/examples/points-game.js']);
  const [, winnings, points] = /wins (\d+), and has (\d+) points/.exec(output);
  expect(Number(points)).toBe(400 + Number(winnings));
});
