import { toAction } from './actions';
import { toList } from './doors';
import {
  type Ending,
  holdsPrize,
  type Phase,
  type Position,
  prizesAmong,
  type Step,
  toOpen,
  turn,
} from './position';

/** An entry of `history`: an action with its target filled in. It can be handed back to `step`. */
export type Move =
  | {
      /** The player took a door. */
      type: 'pick' | 'switch';
      /** The door taken. */
      door: number;
    }
  | {
      /** The player kept the held door. */
      type: 'stay';
    }
  | {
      /** The host opened doors. */
      type: 'open';
      /** The doors opened, ascending. */
      doors: number[];
      /** Those of them that hid a prize. It is there only if any did. */
      prizeDoors?: number[];
    }
  | {
      /** The host made no offer. */
      type: 'noOffer';
    };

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
  /** Where the prizes were, ascending. */
  prizeDoors: number[];
}

/** A door, as the player sees it. */
export interface Door {
  /** Its number, from 1. */
  number: number;
  /** Whether the host has opened it. */
  open: boolean;
  /** Whether it hides a prize; `null` until it is opened or the game is over. */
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
  doors: Door[];
  /** Every move so far. */
  history: Move[];
  /** How the game came out; `null` until the end. */
  result: P extends 'over' ? Result : null;
}

/**
 * All that the player may know. It is a union on `phase`, so that
 * `if (view.phase === 'over') view.result.won` compiles.
 */
export type View = ViewIn<'pick'> | ViewIn<'host'> | ViewIn<'decide'> | ViewIn<'over'>;

/** What the host knows on his turn. It shows the prizes, so it is not for the player. */
export interface HouseView {
  /** How many doors there are. */
  doorCount: number;
  /** Where the prizes are, ascending. */
  prizeDoors: number[];
  /** The player's door. */
  held: number;
  /** The doors that he may open: closed and not held, ascending. */
  others: number[];
  /** How many of them he must open, if he makes an offer. */
  toOpen: number;
  /** The current round, from 1. */
  round: number;
  /** How many rounds the rules have. */
  roundCount: number;
  /** Every move so far. */
  history: Move[];
}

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

export function historyOf(position: Position): Move[] {
  const moves: Move[] = [];
  for (let trail = position.trail; trail; trail = trail.before) {
    moves.push(toMove(position, trail.step));
  }
  return moves.reverse();
}

function toMove(position: Position, step: Step): Move {
  const move = toAction(step) as Move;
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
    prizeDoors: [...prizeDoors],
  };
}
