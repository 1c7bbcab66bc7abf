import { GameError } from 'door-or-deal';
import { expect } from 'vitest';

export const range = (count, first = 0) => Array.from({ length: count }, (_, i) => first + i);
export const sum = (values) => values.reduce((a, b) => a + b, 0);
export const viaJson = (value) => JSON.parse(JSON.stringify(value));

/** The moves that no method lists: what a real case may hold, and some prices to counter with. */
export function unlistedMoves({ phase, board, offer, countersLeft }) {
  if (phase === 'reveal') {
    const inPlay = board.filter((prize) => prize.inPlay);
    return inPlay.map(({ amount, label }) => ({ type: 'reveal', amount, label }));
  }
  if (phase !== 'decide' || !countersLeft) return [];
  return [1.05, 2].map((factor) => ({ type: 'counter', amount: offer * factor + 0.01 }));
}

/** Every state of a game in which people make any legal move, one at a time. */
export function walk(game, rng, state = game.start(), allow = () => true) {
  const states = [state];
  for (let view; (view = game.view(state)).phase !== 'over';) {
    const actions = [...game.legalActions(state), ...unlistedMoves(view)].filter(allow);
    state = game.step(state, game.houseMove(state) ?? actions[Math.floor(rng() * actions.length)]);
    states.push(state);
    if (states.length > 5000) throw new Error('the game does not end');
  }
  return states;
}

export const neverDeal = ({ type }) => type !== 'deal' && type !== 'counter';

export const playAll = (game, state, actions) => actions.reduce((s, a) => game.play(s, a), state);
export const stepAll = (game, state, actions) => actions.reduce((s, a) => game.step(s, a), state);

/** The setup that deals a finished game again. */
export function setupOf({ result, cases }) {
  if (!cases) return { prizeDoors: result.prizeDoors };
  return { layout: cases.map(({ amount, label }) => ({ amount, label })) };
}

/** The `GameError` that `attempt` throws, or `null` if it succeeds. */
export function errorOf(attempt) {
  try {
    attempt();
    return null;
  } catch (error) {
    if (error instanceof GameError) return error;
    throw error;
  }
}

export function expectError(attempt, code, message = '') {
  const error = errorOf(attempt);
  expect(error?.code, error?.message).toBe(code);
  expect(error.message).toMatch(message);
}

/** A generator that gives just these draws. `done` asserts that all were taken. */
export function scripted(...draws) {
  const rng = () => {
    if (draws.length === 0) throw new Error('the script has no more draws');
    return draws.shift();
  };
  return Object.assign(rng, { done: () => expect(draws).toEqual([]) });
}

/** Wrecks every object and list inside `value` that lets it. */
export function vandalise(value) {
  if (typeof value !== 'object' || value === null) return;
  for (const key of Object.keys(value)) {
    vandalise(value[key]);
    Reflect.set(value, key, -7);
  }
  if (Array.isArray(value)) Reflect.set(value, 'length', 0);
}
