import { toList } from './doors';
import type { HouseView } from './hosts';
import { type Move, type Step, toMove } from './moves';
import {
  type Ending,
  hasSwitched,
  holdsPrize,
  type Phase,
  type Position,
  prizesAmong,
  toOpen,
  turn,
} from './position';

/** How a game came out. */
export interface Result {
  /** Whether the player's final door hides a prize. */
  won: boolean;
  /** How the game ended. */
  ending: Ending;
  /** The player's final door. */
  door: number;
  /** The player's first door. */
  firstPick: number;
  /** Whether the player switched in any round. It is `false` where no offer came. */
  switched: boolean;
  /** Where the prizes were, ascending. */
  prizeDoors: number[];
}

/** A door, as the player sees it. */
export interface Door {
  /** The door's number, from 1. */
  number: number;
  /** Whether the host has opened the door. */
  open: boolean;
  /** Whether the door hides a prize; `null` until it is opened or the game is over. */
  prize: boolean | null;
}

/**
 * The view in one phase.
 *
 * @typeParam P - The phase.
 */
export interface ViewIn<P extends Phase> {
  /** Where the game stands. */
  phase: P;
  /** Who moves next; `null` at the end. */
  turn: P extends 'over' ? null : P extends 'host' ? 'house' : 'player';
  /** The current round, from 1; 0 before the pick. */
  round: number;
  /** How many rounds the rules have. */
  roundCount: number;
  /** The player's door; `null` before the pick. */
  held: P extends 'pick' ? null : number;
  /** The closed doors that the player does not hold, ascending. */
  others: number[];
  /** Every door; door n is at index n − 1. */
  doors: (P extends 'over'
    ? Door & {
        /** Whether the door hides a prize. */
        prize: boolean;
      }
    : Door)[];
  /** Every move so far. */
  history: Move[];
  /** How the game came out; `null` until the end. */
  result: P extends 'over' ? Result : null;
}

/**
 * All that the player may know; {@link ViewIn} lists its fields. It is a union on `phase`, so that
 * `if (view.phase === 'over') view.result.won` compiles.
 */
export type View = ViewIn<'pick'> | ViewIn<'host'> | ViewIn<'decide'> | ViewIn<'over'>;

export function view(position: Position): View {
  const { phase, round, rules, held } = position;
  const others = toList(position.others);
  return {
    phase,
    turn: turn(position),
    round,
    roundCount: rules.rounds.length,
    held: phase === 'pick' ? null : held,
    others,
    doors: visibleDoors(position, others),
    history: historyOf(position),
    result: phase === 'over' ? resultOf(position) : null,
  } as View;
}

export function houseView(position: Position): HouseView {
  const { rules, prizeDoors, held, others, round } = position;
  return {
    doorCount: rules.doors,
    prizeDoors: [...prizeDoors],
    held,
    others: toList(others),
    toOpen: toOpen(position),
    round,
    roundCount: rules.rounds.length,
    history: historyOf(position),
  };
}

function visibleDoors({ rules, prizeDoors, held, phase }: Position, others: number[]): Door[] {
  const doors: Door[] = [];
  for (let number = 1, other = 0, hidden = 0; number <= rules.doors; number++) {
    const isOther = other < others.length && others[other] === number;
    const isPrize = hidden < prizeDoors.length && prizeDoors[hidden] === number;
    if (isOther) other++;
    if (isPrize) hidden++;
    const open = !isOther && number !== held;
    doors.push({ number, open, prize: open || phase === 'over' ? isPrize : null });
  }
  return doors;
}

/**
 * The moves so far, as new objects. With `known`, each step's object is cached there and shared.
 */
export function historyOf(position: Position, known?: WeakMap<Step, Move>): Move[] {
  const moves: Move[] = [];
  for (let trail = position.trail; trail; trail = trail.before) {
    const move = known?.get(trail.step) ?? withPrizesShown(position, trail.step);
    known?.set(trail.step, move);
    moves.push(move);
  }
  return moves.reverse();
}

function withPrizesShown(position: Position, step: Step): Move {
  const move = toMove(step);
  const prizeDoors = step.type === 'open' ? prizesAmong(position, step.opened) : [];
  return prizeDoors.length > 0 ? Object.assign(move, { prizeDoors }) : move;
}

export function resultOf(position: Position): Result {
  const { ending, held, firstPick, prizeDoors } = position;
  return {
    won: holdsPrize(position),
    ending: ending!,
    door: held,
    firstPick,
    switched: hasSwitched(position),
    prizeDoors: [...prizeDoors],
  };
}
