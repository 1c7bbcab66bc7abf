import { DrawnChance } from '../core/chance';
import { createMachine, MACHINE_KEYS } from '../core/create-machine';
import type { Machine } from '../core/machine';
import type { Rng } from '../core/rng';
import type { Rulebook } from '../core/rulebook';
import { laws, legalActions } from './actions';
import type { HouseView } from './hosts';
import { hostStep } from './house';
import { type Layout, layoutFor, readSavedLayout, type Setup } from './layout';
import { type HouseAction, type Move, type PlayerAction, toMove, toStep } from './moves';
import { apply, begin, copy, type Position, turn } from './position';
import {
  type FullRules,
  readRules,
  type ResolvedRules,
  type Rules,
  readRuleOptions,
} from './rules';
import { houseView, type View, view } from './view';

/**
 * A whole game as immutable JSON, with its rules and its secrets. Keep it on the server, save it
 * with `JSON.stringify`, and send the player only its view. Its other fields are private. It is frozen,
 * so replace it rather than patch it, and keep your own data beside it: a move drops extra fields.
 *
 * @see docs/saving.md
 */
export interface State {
  /** Which game this is. */
  readonly game: 'monty-hall';
  /** The version of the saved format. */
  readonly version: number;
}

/** The options of `createGame`: the rules, and the options of the machine itself. */
export interface GameOptions extends Rules {
  /**
   * The random number generator (RNG). Only `start` draws from it.
   * @defaultValue {@link cryptoRng}
   */
  rng?: Rng | undefined;
  /**
   * Whether `play` also makes the host's reply. Turn it off if the host is a person, a service or
   * slow to move; then pass his move to `step`, or call `reply`.
   * @defaultValue true
   */
  autoReply?: boolean | undefined;
}

/** The Monty Hall machine. {@link Machine} describes its methods. */
export type Game = Machine<State, View, PlayerAction, HouseAction, HouseView, FullRules, Setup>;

interface MontyHall {
  state: State;
  setup: Setup;
  rules: ResolvedRules;
  layout: Layout;
  position: Position;
  move: Move;
  playerAction: PlayerAction;
  houseAction: HouseAction;
  view: View;
  houseView: HouseView;
}

/**
 * Creates a state machine that plays Monty Hall step by step.
 *
 * @param options - The rules, and the RNG. By default: three doors, one prize, the standard host.
 * @throws {@link GameError} `INVALID_OPTIONS` for invalid rules or options; `TOO_LARGE` past
 * 1,000,000 doors, 1,000 rounds or hosts, or 10^7 for doors × rounds or doors × hosts.
 * @see docs/monty-hall.md#playing
 * @example
 * ```ts
 * import { createGame } from 'door-or-deal/monty-hall';
 *
 * const game = createGame();
 * let state = game.start({ prizeDoors: [2] });
 * state = game.play(state, { type: 'pick', door: 1 }); // the host opens door 3
 * state = game.play(state, { type: 'switch' });
 * game.view(state).result?.won; // true
 * ```
 */
export function createGame(options?: GameOptions): Game {
  const fields = readRuleOptions(options, MACHINE_KEYS);
  const rulebook: Rulebook<MontyHall> = {
    name: 'monty-hall',
    ...laws,
    readSavedRules: readRules,
    readSavedLayout,
    layoutFor,
    begin,
    copy,
    apply: (position, move) => apply(position, toStep(move)),
    turn,
    legalActions,
    view,
    houseView,
    houseMove: (position, rng) =>
      toMove(hostStep(position, new DrawnChance(rng), true)) as Move & HouseAction,
  };
  return createMachine(rulebook, readRules(fields), fields);
}
