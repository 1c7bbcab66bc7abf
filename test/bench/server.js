// 10,000 live games. Each move goes through restore, play, view and JSON.stringify. The baseline
// parses and writes the very same states and views, and does nothing else.

import { dealOrNoDeal, montyHall, seededRng } from 'door-or-deal';
import { race, report, time } from './measure.js';

const GAMES = 10_000;
const rng = seededRng('load');
const anyOf = (items) => items[Math.floor(rng() * items.length)];

/** A game stopped before an evenly drawn one of the player's moves. */
function liveGame(game) {
  const turns = [];
  for (let state = game.start(), actions; (actions = game.legalActions(state)).length > 0;) {
    const action = anyOf(actions.filter(({ type }) => type !== 'deal'));
    const next = game.play(state, action);
    turns.push({ state, action, next });
    state = next;
  }
  const { state, action, next } = anyOf(turns);
  const [saved, after, view] = [state, next, game.view(next)].map((data) => JSON.stringify(data));
  return { saved, action, after: JSON.parse(after), view: JSON.parse(view) };
}

for (const [name, game] of [
  ['Monty Hall', montyHall.createGame({ rng })],
  ['Deal or No Deal (us)', dealOrNoDeal.createGame({ rng, edition: 'us' })],
]) {
  const games = Array.from({ length: GAMES }, () => liveGame(game));
  const replies = new Array(GAMES);
  const [ours, baseline] = race(
    () =>
      games.forEach(({ saved, action }, index) => {
        const state = game.play(game.restore(saved), action);
        replies[index] = JSON.stringify(state).length + JSON.stringify(game.view(state)).length;
      }),
    () =>
      games.forEach(({ saved, after, view }, index) => {
        const { version } = JSON.parse(saved);
        replies[index] = version + JSON.stringify(after).length + JSON.stringify(view).length;
      }),
  );
  const moves = Math.round(GAMES / (ours / 1000)).toLocaleString('en-US');
  const bytes = Math.round(games.reduce((sum, { saved }) => sum + saved.length, 0) / GAMES);
  report(
    `${name}, a move on a server`,
    time(ours, baseline),
    `${moves} moves a second, ${bytes} bytes a state`,
  );
}
