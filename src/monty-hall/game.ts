import { DrawnChance } from '../core/chance';
import { createMachine, type Machine } from '../core/machine';
import { readOptions, readRecord } from '../core/options';
import { readRng, type Rng } from '../core/rng';
import type { Rulebook } from '../core/rulebook';
import {
  type Action,
  actionRules,
  type HouseAction,
  legalActions,
  type PlayerAction,
  toAction,
  toStep,
} from './actions';
import { hostStep } from './hosts';
import { deal, type Layout, readSavedLayout, type Setup } from './layout';
import { advance, begin, copy, type Position, turn } from './position';
import { readRules, type ResolvedRules, RULE_KEYS, type Rules } from './rules';
import { type HouseView, houseView, type View, view } from './view';

/**
 * A whole game as immutable JSON, with its rules and its secrets. Keep it on the server, save it
 * with `JSON.stringify`, and send the player only its view. Its other fields are private.
 */
export interface State {
  /** Which game this is. */
  readonly game: 'monty-hall';
  /** The version of the saved format. */
  readonly version: number;
}

/** The rules, and where the machine's chance comes from. */
export interface GameOptions extends Rules {
  /** Only `start` draws from it. @defaultValue {@link cryptoRng} */
  rng?: Rng;
}

/** The Monty Hall machine. {@link Machine} describes its methods. */
export type Game = Machine<State, View, PlayerAction, HouseAction, HouseView, Rules, Setup>;

export interface MontyHall {
  state: State;
  setup: Setup;
  rules: ResolvedRules;
  layout: Layout;
  position: Position;
  action: Action;
  playerAction: PlayerAction;
  houseAction: HouseAction;
  view: View;
  houseView: HouseView;
}

/**
 * Makes a machine that plays Monty Hall step by step.
 *
 * @param options - The rules, and the RNG. By default: three doors, one prize, the standard host.
 * @throws {@link GameError} `INVALID_OPTIONS` for rules that make no sense; `TOO_LARGE` past
 * 1,000,000 doors, 1,000 rounds or hosts, or 10^7 for doors × rounds or doors × hosts.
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
  const fields = readOptions(options, [...RULE_KEYS, 'rng']);
  const rulebook: Rulebook<MontyHall> = {
    name: 'monty-hall',
    ...actionRules,
    readSavedRules: (saved, own) => readRules(readRecord('rules', saved), own),
    readSavedLayout,
    deal,
    begin,
    copy,
    apply: (position, action) => advance(position, toStep(action)),
    turn,
    legalActions,
    view,
    houseView,
    houseMove: (position, rng) =>
      toAction(hostStep(position, new DrawnChance(rng), true)) as HouseAction,
  };
  return createMachine(rulebook, readRules(fields), readRng(fields.rng));
}
