import { chachaRng, KEY_WORDS } from './chacha';
import { DrawnChance } from './chance';
import { GameError } from './errors';
import { copyData, freezeDeep } from './json';
import { judge, type Side } from './judge';
import { readName } from './options';
import { type Rng, WORD } from './rng';
import type { Rulebook, Types } from './rulebook';
import { type Game, newGame, parseSaved, replay, sealRules, withHistory } from './state';

/**
 * A game's rules as pure functions over plain JSON states. A machine holds no game itself, so one
 * serves any number of players. No method changes its arguments, and all of them work unbound.
 *
 * Every method that takes a state refuses anything else with `INVALID_STATE`.
 *
 * @typeParam State - A whole game, secrets included. It stays on the server.
 * @typeParam View - All that the player may know.
 * @typeParam PlayerAction - The player's moves.
 * @typeParam HouseAction - The host's or banker's moves.
 * @typeParam HouseView - What the host or banker knows.
 * @typeParam Rules - The rules of a game.
 * @typeParam Setup - A fixed layout for `start`.
 * @example
 * One handler serves both games:
 * ```ts
 * import { dealOrNoDeal, type Machine, montyHall } from 'door-or-deal';
 *
 * function playFirstChoices<State, View, Action>(game: Machine<State, View, Action>): View {
 *   let state = game.start();
 *   for (;;) {
 *     const [action] = game.legalActions(state);
 *     if (!action) return game.view(state);
 *     state = game.play(state, action);
 *   }
 * }
 *
 * console.log(playFirstChoices(montyHall.createGame()).result);
 * console.log(playFirstChoices(dealOrNoDeal.createGame()).result);
 * ```
 */
export interface Machine<
  State = unknown,
  View = unknown,
  PlayerAction = unknown,
  HouseAction = unknown,
  HouseView = unknown,
  Rules = unknown,
  Setup = unknown,
> {
  /**
   * Starts a new game. It is the only method that draws from `rng`: first the layout, unless `setup`
   * fixes it, and then a secret key from which all of the house's chance follows.
   *
   * @throws {@link GameError} `INVALID_OPTIONS` for a bad setup; `INVALID_RNG` for a bad draw.
   */
  start(setup?: Setup): State;
  /**
   * Makes the player's move, then the house's reply. This is the call for untrusted input: it
   * refuses the house's actions, and drops extra keys.
   *
   * @throws {@link GameError} `INVALID_ACTION`, `WRONG_PHASE` or `INVALID_TARGET` for an illegal
   * move; `INVALID_CALLBACK` if a function host or banker answers illegally.
   */
  play(state: State, action: PlayerAction): State;
  /**
   * Makes exactly one move, by either side: for a pause before the house replies, or a human host
   * or banker. A house move is judged by the rules alone, never by the house's style or by what is
   * hidden.
   *
   * @throws {@link GameError} `INVALID_ACTION`, `WRONG_PHASE` or `INVALID_TARGET` for an illegal
   * move; `TOO_LARGE` for an offer past the limits.
   */
  step(state: State, action: PlayerAction | HouseAction): State;
  /**
   * What the house does now, to hand to `step`; `null` if it is not the house's turn.
   *
   * @throws {@link GameError} `INVALID_CALLBACK` if a function host or banker answers illegally.
   */
  houseMove(state: State): HouseAction | null;
  /**
   * The error that `action` would meet if it came from the side `by` (the player, unless you say
   * otherwise), or `null` if it is legal. It returns its refusals, and never throws them.
   */
  check(state: State, action: unknown, by?: 'player' | 'house'): GameError | null;
  /** Every move that the player can make now; none when it is not the player's turn. */
  legalActions(state: State): PlayerAction[];
  /** All that the player may know, as fresh JSON that is safe to send. */
  view(state: State): View;
  /** What the host or banker knows on the house's turn; `null` at any other time. */
  houseView(state: State): HouseView | null;
  /** This game's own rules in full. A restored game's may differ from the machine's. */
  rules(state: State): Rules;
  /**
   * Loads a saved state, from JSON text or the parsed object, by replaying its history. The game
   * goes on under the rules that it began with. This proves that a state is possible, not that it
   * is yours: never take one from a player.
   *
   * @throws {@link GameError} `INVALID_STATE` for a damaged save, another game's, or a newer format.
   */
  restore(saved: unknown): State;
}

type MachineOf<T extends Types> = Machine<
  T['state'],
  T['view'],
  T['playerAction'],
  T['houseAction'],
  T['houseView'],
  T['rules'],
  T['setup']
>;

export function createMachine<T extends Types>(
  book: Rulebook<T>,
  rules: T['rules'],
  rng: Rng,
): MachineOf<T> {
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

  function move(from: T['state'], given: unknown, by?: Side): T['state'] {
    const { state, position: before } = open(from);
    let action: T['move'] | null = judge(book, before, given, by);
    const position = book.copy(before);
    const history = [...state.history];
    while (action) {
      book.apply(position, action);
      history.push(freezeDeep(action));
      action = by ? houseMove(position, state.key, history.length) : null;
    }
    return remember({ state: withHistory(state, history), position });
  }

  function houseMove(
    position: T['position'],
    key: readonly number[],
    moveNumber: number,
  ): (T['move'] & T['houseAction']) | null {
    if (book.turn(position) !== 'house') return null;
    return book.houseMove(position, chachaRng(key, moveNumber));
  }

  return {
    start(setup = {}) {
      const layout = book.layoutFor(rules, setup, new DrawnChance(rng));
      const key = Array.from({ length: KEY_WORDS }, () => Math.floor(rng() * WORD));
      return remember(newGame(book, own, layout, key));
    },
    play: (state, action) => move(state, action, 'player'),
    step: (state, action) => move(state, action),
    houseMove(from) {
      const { state, position } = open(from);
      return houseMove(position, state.key, state.history.length);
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
