import { seededRng } from 'door-or-deal';
import { expect, test } from 'vitest';
import { findFault, hashOf, machineFor } from '../../docs/examples/verifiable-game.js';
import { neverDeal, setupOf, stepAll, viaJson, walk } from '../support/play';
import { outputOf } from '../support/processes';

const rules = { edition: 'it', banker: { noise: 0.2 }, swapOffers: true, counterOffers: 1 };
const promise = { rules, secret: 'hush', hash: hashOf(rules, 'hush'), playerSeed: 'mine' };
const machine = (playerSeed = 'mine') => machineFor(rules, 'hush', playerSeed);

const game = machine();
const states = walk(game, seededRng(1), undefined, neverDeal);
const honest = viaJson(game.view(states.at(-1)));
const faultOf = (view, more) => findFault({ ...promise, view, ...more });

test('an honest game passes, however it is played', () => {
  for (const seed of [1, 2, 3, 4, 5]) {
    const end = walk(machine(), seededRng(seed)).at(-1);
    expect(faultOf(viaJson(game.view(end)))).toBeNull();
  }
});

test('a changed layout is caught, even where every offer stays the same', () => {
  const { layout } = setupOf(honest);
  const [held, other] = [honest.held - 1, honest.others[0] - 1];
  const changed = layout.with(held, layout[other]).with(other, layout[held]);
  const view = game.view(stepAll(game, game.start({ layout: changed }), honest.history));
  expect(view.offers).toEqual(honest.offers);
  expect(faultOf(view)).toBe('the cases held other prizes');
});

test('each rigged offer is caught', () => {
  expect(honest.offers.length).toBeGreaterThan(1);
  for (const [index, move] of honest.history.entries()) {
    if (move.type !== 'offer') continue;
    const rigged = honest.history.with(index, { ...move, amount: move.amount * 0.99 });
    const view = game.view(stepAll(game, states[0], rigged));
    expect(faultOf(view)).toBe(`move ${index + 1} is not what the promised game has`);
  }
});

test('so are another secret, other rules, an ignored seed and a short payment', () => {
  expect(faultOf(honest, { secret: 'other' })).toContain('hash');
  expect(faultOf(honest, { rules: { ...rules, banker: 'us' } })).toContain('hash');
  expect(faultOf(game.view(walk(machine('theirs'), seededRng(1)).at(-1)))).not.toBeNull();
  expect(faultOf({ ...honest, result: { ...honest.result, winnings: 0.5 } })).toContain('result');
});

test('it runs as a script', () => {
  expect(outputOf(process.execPath, ['docs/examples/verifiable-game.js'])).toMatch(/as promised/);
});
