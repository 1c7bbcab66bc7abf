import { chachaRng, KEY_WORDS } from './chacha';
import { DrawnChance } from './chance';
import { GameError } from './errors';
import { copyData, freezeDeep } from './json';
import { type ActionRule, judge, type Side } from './judge';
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

/** The options of `createGame` that belong to the machine, and are no rules. */
export const MACHINE_KEYS = ['rng', 'autoReply'];

export function createMachine<T extends Types>(
  book: Rulebook<T>,
  rules: T['rules'],
  { rng: givenRng, autoReply = true }: Fields,
): MachineOf<T> {
  type Move = T['move'];
  const rng = readRng(givenRng);
  const repliesInPlay = readBoolean('autoReply', autoReply);
  const own = sealRules(book, rules);
  // Only states that this machine froze are remembered. Any other is replayed at each use.
  const known = new WeakMap<object, Game<T>>();

  function remember(game: Game<T>): T['state'] {
    known.set(game.state, game);
    return game.state;
  }

  function open(state: T['state']): Game<T> {
    return known.get(state) ?? replay(book, own, state);
  }

  function ruleOf({ type }: Move): ActionRule<T['position']> {
    return book.actions[type as Move['type']];
  }

  /** The game after these judged moves. The game before stays as it was. */
  function after({ state, position: before }: Game<T>, moves: readonly Move[]): Game<T> {
    const position = book.copy(before);
    for (const move of moves) book.apply(position, freezeDeep(move));
    return { state: withHistory(state, [...state.history, ...moves]), position };
  }

  function afterAction(state: T['state'], action: unknown, by?: Side): Game<T> {
    const game = open(state);
    return after(game, [judge(book, game.position, action, by)]);
  }

  function afterReply(game: Game<T>): Game<T> {
    const move = houseMove(game);
    return move ? afterReply(after(game, [move])) : game;
  }

  function houseMove({ state, position }: Game<T>): (Move & T['houseAction']) | null {
    if (book.turn(position) !== 'house') return null;
    const moveCount = state.history.filter((move) => !ruleOf(move).isReport).length;
    return book.houseMove(position, chachaRng(state.key, moveCount));
  }

  return {
    start(setup = {}) {
      const layout = book.layoutFor(rules, setup, new DrawnChance(rng));
      const key = Array.from({ length: KEY_WORDS }, () => Math.floor(rng() * WORD));
      return remember(newGame(book, own, layout, key));
    },
    play(state, action) {
      const game = afterAction(state, action, 'player');
      return remember(repliesInPlay ? afterReply(game) : game);
    },
    step: (state, action) => remember(afterAction(state, action)),
    reply: (state) => remember(afterReply(open(state))),
    rewind(from, options) {
      const { state, position } = open(from);
      const { layout, key, history } = state;
      const lastOwn = history.map((move) => ruleOf(move).by).lastIndexOf('player');
      const { to = Math.max(lastOwn, 0) } = readOptions(options, ['to']);
      const kept = history.slice(0, readInteger('to', to, -history.length, history.length));
      const start = newGame(book, { rules: position.rules, json: state.rules }, layout, key);
      return remember(after(start, kept));
    },
    houseMove: (state) => houseMove(open(state)),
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
