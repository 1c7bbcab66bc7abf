// How a whole game, restore and a state grow when the game is ten times the size.
//
// Two of these grow faster than their job. Views of 100,000 doors outlive the garbage collector's young
// generation, and a Monty Hall move copies the list of closed doors, which many rounds break up.

import { dealOrNoDeal, montyHall } from 'door-or-deal';
import { race, report } from './measure.js';

const board = (cases) => Array.from({ length: cases }, (_, index) => index + 1);
const oneARound = (count) => new Array(count).fill(1);

/** Plays to the end without dealing, with a view after each move. */
function playThrough(game) {
  let state = game.start();
  for (let view; (view = game.view(state)).phase !== 'over';) {
    const target = { door: view.others[0], caseNumber: view.others[0] };
    const decision = 'doors' in view ? 'switch' : 'noDeal';
    state = game.play(state, { type: view.phase === 'decide' ? decision : view.phase, ...target });
  }
  return state;
}

for (const [name, size, create] of [
  ['Monty Hall, doors', 3, (doors) => montyHall.createGame({ doors })],
  ['Monty Hall, doors', 10_000, (doors) => montyHall.createGame({ doors })],
  [
    'Monty Hall, one a round, doors',
    100,
    (doors) => montyHall.createGame({ doors, rounds: oneARound(doors - 2) }),
  ],
  ['Deal or No Deal, cases', 26, (cases) => dealOrNoDeal.createGame({ amounts: board(cases) })],
  [
    'Deal or No Deal, one a round, cases',
    100,
    (cases) => dealOrNoDeal.createGame({ amounts: board(cases), rounds: oneARound(cases - 2) }),
  ],
]) {
  const games = [create(size), create(10 * size)];
  const saves = games.map((game) => JSON.stringify(playThrough(game)));
  const played = race(...games.map((game) => () => playThrough(game)));
  const restored = race(...games.map((game, index) => () => game.restore(saves[index])));
  const growth = ([small, large]) => `${(large / small).toFixed(1)} ×`;
  const bytes = saves.map(({ length }) => length);
  report(
    `${name} ${size} to ${10 * size}`,
    `a whole game ${growth(played)}`,
    `restore ${growth(restored)}, state ${growth(bytes)} (${bytes.join(' to ')} bytes)`,
  );
}
