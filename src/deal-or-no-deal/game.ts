import { createMachine, MACHINE_KEYS } from '../core/create-machine';
import type { Machine } from '../core/machine';
import type { Rng } from '../core/rng';
import type { Rulebook } from '../core/rulebook';
import { laws, legalActions } from './actions';
import { apply } from './apply';
import { houseMove } from './house';
import { type Layout, layoutFor, readSavedLayout, type Setup } from './layout';
import type { HouseAction, Move, PlayerAction } from './moves';
import { begin, copy, type Position, revealCount, turn } from './position';
import {
  type FullRules,
  readRules,
  readSavedRules,
  type ResolvedRules,
  type Rules,
  readRuleOptions,
} from './rules';
import type { HouseView } from './house-view';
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
  readonly game: 'deal-or-no-deal';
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
   * Whether `play` also makes the banker's reply. Turn it off if the banker is a person, a service
   * or slow to move; then pass his move to `step`, or call `reply`.
   * @defaultValue true
   */
  autoReply?: boolean | undefined;
}

/** The Deal or No Deal machine. {@link Machine} describes its methods. */
export type Game = Machine<State, View, PlayerAction, HouseAction, HouseView, FullRules, Setup>;

interface DealOrNoDeal {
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
 * Creates a state machine that plays Deal or No Deal step by step.
 *
 * @param options - The rules, and the RNG. By default, the `us` edition.
 * @throws {@link GameError} `INVALID_OPTIONS` for invalid rules or options; `TOO_LARGE` past 1,000
 * cases, rounds or counter-offers, amounts of 10^12 or labels of 1,000 characters.
 * @see docs/deal-or-no-deal.md#playing
 * @example
 * ```ts
 * import { createGame } from 'door-or-deal/deal-or-no-deal';
 *
 * const game = createGame({ amounts: [1, 10, 100, 1000], rounds: [2] });
 * let state = game.start({ layout: [10, 1, 100, 1000] });
 * state = game.play(state, { type: 'pick', caseNumber: 1 });
 * state = game.play(state, { type: 'open', caseNumber: 2 });
 * state = game.play(state, { type: 'open', caseNumber: 3 }); // the banker rings
 * game.view(state).offer; // 505
 * state = game.play(state, { type: 'deal' });
 * game.view(state).result?.winner; // 'player'
 * ```
 */
export function createGame(options?: GameOptions): Game {
  const fields = readRuleOptions(options, MACHINE_KEYS);
  const rulebook: Rulebook<DealOrNoDeal> = {
    name: 'deal-or-no-deal',
    ...laws,
    omissibleRules: { swapOffers: false, counterOffers: 0 },
    readSavedRules,
    readSavedLayout,
    layoutFor,
    begin,
    copy,
    apply,
    turn,
    legalActions,
    view,
    houseView,
    reportCount: revealCount,
    houseMove,
  };
  return createMachine(rulebook, readRules(fields), fields);
}
