// A game with stakes, for a chat bot: a player stakes points, plays Deal or No Deal, and is paid once.
// Run it with `node docs/examples/points-game.js`. In a CommonJS project, name your copy `.mjs`.

import { randomUUID } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createGame, solve } from 'door-or-deal/deal-or-no-deal';

const RETURN_TO_PLAYER = 0.95;
const [MIN_STAKE, MAX_STAKE] = [10, 1_000_000_000];

/** The proportions of the board, ascending. */
const BOARD = [0, 10, 50, 100, 250, 500, 2000, 4320];
/** A style is saved with the game, and never offers more than the top prize. */
const BANKER = { shares: [0.6, 1], noise: 0.2, rounding: 'whole' };

const rulesWith = (amounts) => ({ amounts, banker: BANKER, currency: 'XXX' });
/** The expected winnings under the best play. */
const valueOf = (amounts) => solve(rulesWith(amounts)).certaintyEquivalent;

/** Rules with whole amounts, under which the best play returns just under its share of the stake. */
export function rulesFor(stake) {
  if (!Number.isInteger(stake) || stake < MIN_STAKE || stake > MAX_STAKE) {
    throw new RangeError(`a stake must be a whole number from ${MIN_STAKE} to ${MAX_STAKE}`);
  }
  const target = RETURN_TO_PLAYER * stake;
  const scale = target / valueOf(BOARD);
  const others = BOARD.slice(0, -1).map((amount) => Math.floor(amount * scale));
  // Rounding changed the value, so bisect for the highest top prize that keeps it within the target.
  let [low, high] = [0, BOARD.length * stake];
  while (high - low > 1) {
    const top = Math.floor((low + high) / 2);
    if (valueOf([...others, top]) <= target) low = top;
    else high = top;
  }
  return rulesWith([...others, low]);
}

/** A stand-in for a table with a row for each player: their `points`, and their game as `saved` text. */
export function createStore(startingPoints) {
  const rows = new Map();
  const rowOf = (player) => rows.get(player) ?? { points: startingPoints, saved: null };
  return {
    read: async (player) => rowOf(player),
    // In SQL, this must be one statement:
    //   UPDATE players SET saved = :after, points = points + :change
    //   WHERE id = :player AND saved IS NOT DISTINCT FROM :before AND points + :change >= 0
    async update(player, before, after, change) {
      const { points, saved } = rowOf(player);
      if (saved !== before || points + change < 0) return false;
      rows.set(player, { points: points + change, saved: after });
      return true;
    },
  };
}

// A state has its own rules, so one machine plays every stake.
const game = createGame();

/** The stake is kept beside the state, which drops extra fields. Each save gets a new `turn`. */
async function save(store, player, before, { stake, state }, change = 0) {
  const view = game.view(state);
  const turn = randomUUID();
  // The write that pays also deletes the game, so it cannot pay again.
  const after = view.result ? null : JSON.stringify({ stake, turn, state });
  const isSaved = await store.update(player, before, after, change + (view.result?.winnings ?? 0));
  return isSaved ? { stake, turn, view } : null;
}

/** Takes the stake and starts a game. It gives `null` if the player has a game, or too few points. */
export async function start(store, player, stake) {
  const state = createGame(rulesFor(stake)).start();
  return save(store, player, null, { stake, state }, -stake);
}

/** Saves what `next` makes of the state, unless the game has moved on since `turn`. */
async function advance(store, player, turn, next) {
  const { saved } = await store.read(player);
  const stored = JSON.parse(saved);
  if (!stored || stored.turn !== turn) return null;
  return save(store, player, saved, { ...stored, state: next(game.restore(stored.state)) });
}

/**
 * Plays an action. Put `turn` in each button, and pass it back here: only the first move on a state
 * counts, and a later one gives `null`. An illegal move throws a `GameError`, and changes nothing.
 */
export function move(store, player, turn, action) {
  return advance(store, player, turn, (state) => game.play(state, action));
}

/** For a time-out that was set at `turn`. It declines every offer: the first legal action would deal. */
export function finishIdle(store, player, turn) {
  return advance(store, player, turn, (state) => {
    for (let phase; (phase = game.view(state).phase) !== 'over';) {
      state = game.play(
        state,
        phase === 'decide' ? { type: 'noDeal' } : game.legalActions(state)[0],
      );
    }
    return state;
  });
}

if (process.argv[1] && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  const store = createStore(500);
  const started = await start(store, 'player 1', 100);
  console.log(`A stake of 100 plays for ${started.view.remaining.join(', ')}.`);
  const { turn } = await move(store, 'player 1', started.turn, { type: 'pick', caseNumber: 3 });
  const { view } = await finishIdle(store, 'player 1', turn);
  const { points } = await store.read('player 1');
  console.log(`The player goes idle, wins ${view.result.winnings}, and has ${points} points.`);
}
