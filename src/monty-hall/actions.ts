import { ascending } from '../core/chance';
import { type GameError, mustBe, refusal } from '../core/errors';
import type { Fields } from '../core/options';
import type { Judged } from '../core/rulebook';
import { badTarget, readTarget } from '../core/targets';
import { has, sizeOf, toList, toSet } from './doors';
import type { MontyHall } from './game';
import { type Position, type Step, toOpen } from './position';
import { MAX_DOORS } from './rules';

/** The player's moves. Doors count from 1. */
export type PlayerAction =
  | {
      /** Takes the first door. */
      type: 'pick';
      /** Any door. */
      door: number;
    }
  | {
      /** Keeps the held door. */
      type: 'stay';
    }
  | {
      /** Gives up the held door for another. */
      type: 'switch';
      /** One of the view's `others`. It may be left out when there is just one. */
      door?: number;
    };

/** The host's moves. */
export type HouseAction =
  | {
      /** Opens doors, and offers a switch. */
      type: 'open';
      /** As many of `others` as the round opens, in any order. */
      doors: readonly number[];
    }
  | {
      /** Makes the player keep the held door, which ends the game. */
      type: 'noOffer';
    };

/** A judged action: a switch names its door, and an opening's doors are ascending. */
export type Action = Required<PlayerAction> | HouseAction;

export const actionRules: Judged<MontyHall> = {
  actions: {
    pick: { by: 'player', phase: 'pick' },
    stay: { by: 'player', phase: 'decide' },
    switch: { by: 'player', phase: 'decide' },
    open: { by: 'house', phase: 'host' },
    noOffer: { by: 'house', phase: 'host' },
  },
  readAction,
  aim,
};

function readAction(type: Action['type'], given: Fields): PlayerAction | HouseAction {
  if (type === 'stay' || type === 'noOffer') return { type };
  if (type === 'open') return { type, doors: readDoors(given.doors) };
  const { door } = given;
  if (type === 'switch' && door === undefined) return { type };
  return { type, door: readTarget('door', door) };
}

function readDoors(given: unknown): number[] {
  if (!Array.isArray(given) || given.length > 10 * MAX_DOORS) {
    throw mustBe('doors', 'a list of door numbers', given, 'INVALID_ACTION');
  }
  const doors: number[] = [];
  for (const door of given) doors.push(readTarget('each of doors', door));
  return doors.sort(ascending);
}

function aim(position: Position, action: PlayerAction | HouseAction): Action {
  if (action.type === 'stay' || action.type === 'noOffer') return action;
  if (action.type === 'open') {
    requireOpenable(position, action.doors);
    return action;
  }
  const { others } = position;
  const door = action.door ?? (sizeOf(others) === 1 ? others[0] : undefined);
  if (door === undefined || !has(others, door)) throw badDoor(position, door);
  return { type: action.type, door };
}

function requireOpenable(position: Position, doors: readonly number[]): void {
  const count = toOpen(position);
  if (doors.length !== count) {
    throw refusal(
      'INVALID_TARGET',
      `this round opens ${count} ${count === 1 ? 'door' : 'doors'}, not ${doors.length}`,
      'the number of doors is not what the round opens',
    );
  }
  doors.forEach((door, index) => {
    if (!has(position.others, door)) throw badDoor(position, door);
    if (door !== doors[index + 1]) return;
    throw refusal('INVALID_TARGET', `door ${door} is named twice`, 'a door is named twice');
  });
}

function badDoor({ rules, held, others }: Position, door?: number): GameError {
  return badTarget({ noun: 'door', count: rules.doors, held, others: toList(others) }, door);
}

export function legalActions({ phase, others }: Position): PlayerAction[] {
  if (phase === 'pick') return toList(others).map((door) => ({ type: 'pick', door }));
  if (phase !== 'decide') return [];
  const switches = toList(others).map((door): PlayerAction => ({ type: 'switch', door }));
  return [{ type: 'stay' }, ...switches];
}

export function toStep(action: Action): Step {
  return action.type === 'open' ? { type: 'open', opened: toSet(action.doors) } : action;
}

export function toAction(step: Step): Action {
  return step.type === 'open' ? { type: 'open', doors: toList(step.opened) } : { ...step };
}
