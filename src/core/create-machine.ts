import { chachaRng, KEY_WORDS } from './chacha';
import { DrawnChance } from './chance';
import { GameError } from './errors';
import { copyData, freezeDeep } from './json';
import { judge, type Side } from './judge';
import type { Machine } from './machine';
import { type Fields, readBoolean, readInteger, readName, readOptions } from './options';
import { readRng, WORD } from './rng';
import type { Rulebook, Types } from './rulebook';
import { type Game, newGame, parseSaved, replay, sealRules, withHistory } from './state';

type MachineOf<T extends Types> = Machine<
  T['state'],
  T['view'],
  T['playerAction'],
  T['houseAction'],
  T['houseView'],
  T['rules'],
  T['setup']
>;

/** The options of `createGame` that belong to the machine, rather than to the rules. */
export const MACHINE_KEYS = ['rng', 'autoReply'];

export function createMachine<T extends Types>(
  book: Rulebook<T>,
  rules: T['rules'],
  { rng: givenRng, autoReply = true }: Fields,
): MachineOf<T> {
  type Move = T['move'];
  const rng = readRng(givenRng);
  const repliesInPlay = readBoolean('autoReply', autoReply);
  const own = sealRules<T>(rules);
  // Caches the position of each state that this machine made and froze. Any other state is replayed
  // at each use.
  const known = new WeakMap<object, Game<T>>();

  function remember(game: Game<T>): T['state'] {
    known.set(game.state, game);
    return game.state;
  }

  function open(state: T['state']): Game<T> {
    return known.get(state) ?? replay(book, own, state);
  }

  /**
   * Makes moves that were already judged legal, and then perhaps the house's. It does not change
   * `game`.
   */
  function makeMoves(game: Game<T>, moves: readonly Move[], withReply: boolean): T['state'] {
    const { state } = game;
    const position = book.copy(game.position);
    const history = [...state.history];
    function make(move: Move): void {
      book.apply(position, move);
      history.push(freezeDeep(move));
    }
    moves.forEach(make);
    for (let move; withReply && (move = houseMove(position, state.key, history));) make(move);
    const hasMoved = history.length > state.history.length;
    return remember(hasMoved ? { state: withHistory(state, history), position } : game);
  }

  function houseMove(
    position: T['position'],
    key: readonly number[],
    history: readonly Move[],
  ): (Move & T['houseAction']) | null {
    if (book.turn(position) !== 'house') return null;
    const moveCount = history.length - (book.reportCount?.(position) ?? 0);
    return book.houseMove(position, chachaRng(key, moveCount));
  }

  return {
    start(setup = {}) {
      const layout = book.layoutFor(rules, setup, new DrawnChance(rng));
      const key = Array.from({ length: KEY_WORDS }, () => Math.floor(rng() * WORD));
      return remember(newGame(book, own, layout, key));
    },
    play(state, action) {
      const game = open(state);
      return makeMoves(game, [judge(book, game.position, action, 'player')], repliesInPlay);
    },
    step(state, action) {
      const game = open(state);
      return makeMoves(game, [judge(book, game.position, action)], false);
    },
    reply: (state) => makeMoves(open(state), [], true),
    rewind(from, options) {
      const { state, position } = open(from);
      const { layout, key, history } = state;
      const lastOwn = history
        .map(({ type }) => book.actions[type as Move['type']].by)
        .lastIndexOf('player');
      const { to = Math.max(lastOwn, 0) } = readOptions(options, ['to']);
      const kept = history.slice(0, readInteger('to', to, -history.length, history.length));
      const start = newGame(book, { rules: position.rules, json: state.rules }, layout, key);
      return makeMoves(start, kept, false);
    },
    houseMove(from) {
      const { state, position } = open(from);
      return houseMove(position, state.key, state.history);
    },
    check(state, action, by = 'player') {
      try {
        judge(book, open(state).position, action, readName<Side>('by', by, ['player', 'house']));
        return null;
      } catch (error) {
        if (error instanceof GameError) return error;
        throw error;
      }
    },
    legalActions: (state) => book.legalActions(open(state).position),
    view: (state) => book.view(open(state).position),
    houseView(state) {
      const { position } = open(state);
      return book.turn(position) === 'house' ? book.houseView(position) : null;
    },
    rules: (state) => copyData(open(state).position.rules),
    restore: (saved) =>
      remember(replay(book, own, typeof saved === 'string' ? parseSaved(saved) : saved)),
  };
}
