import { ascending } from '../core/chance';
import { type GameError, invalidTarget, mustBe } from '../core/errors';
import { type Laws, playerMoves } from '../core/judge';
import type { Fields } from '../core/options';
import { badTarget, readTarget } from '../core/targets';
import { has, sizeOf, toList } from './doors';
import type { HouseAction, Move, PlayerAction } from './moves';
import { type Position, toOpen } from './position';
import { MAX_DOORS } from './rules';

export const laws: Laws<Position, PlayerAction | HouseAction, Move> = {
  actions: {
    pick: { by: 'player', phase: 'pick' },
    stay: { by: 'player', phase: 'decide' },
    switch: { by: 'player', phase: 'decide' },
    open: { by: 'house', phase: 'host' },
    noOffer: { by: 'house', phase: 'host' },
  },
  readAction,
  resolveTarget,
};

function readAction(type: Move['type'], { door, doors }: Fields): PlayerAction | HouseAction {
  switch (type) {
    case 'pick':
      return { type, door: readTarget('door', door) };
    case 'switch':
      return door === undefined ? { type } : { type, door: readTarget('door', door) };
    case 'open':
      return { type, doors: readDoors(doors) };
    case 'stay':
    case 'noOffer':
      return { type };
  }
}

function readDoors(given: unknown): number[] {
  if (!Array.isArray(given) || given.length > 10 * MAX_DOORS) {
    throw mustBe('doors', 'a list of door numbers', given, 'INVALID_ACTION');
  }
  const doors = new Array<number>(given.length);
  for (let index = 0; index < doors.length; index++) {
    doors[index] = readTarget('each of doors', given[index]);
  }
  return doors.sort(ascending);
}

function resolveTarget(position: Position, action: PlayerAction | HouseAction): Move {
  switch (action.type) {
    case 'pick':
    case 'switch':
      return { type: action.type, door: resolveDoor(position, action.door) };
    case 'open':
      requireOpenable(position, action.doors);
      return action as Move;
    case 'stay':
    case 'noOffer':
      return action;
  }
}

function resolveDoor(position: Position, given: number | undefined): number {
  const { others } = position;
  const door = given ?? (sizeOf(others) === 1 ? others[0] : undefined);
  if (door === undefined || !has(others, door)) throw badDoor(position, door);
  return door;
}

function requireOpenable(position: Position, doors: readonly number[]): void {
  const count = toOpen(position);
  if (doors.length !== count) {
    throw invalidTarget(
      'wrongCount',
      `this round opens ${count} ${count === 1 ? 'door' : 'doors'}, not ${doors.length}`,
      'the number of doors is not what the round opens',
    );
  }
  doors.forEach((door, index) => {
    if (!has(position.others, door)) throw badDoor(position, door);
    if (door !== doors[index + 1]) return;
    throw invalidTarget('repeated', `door ${door} is named twice`, 'a door is named twice');
  });
}

function badDoor({ rules, held, others }: Position, door?: number): GameError {
  return badTarget({ noun: 'door', count: rules.doors, held, others: toList(others) }, door);
}

export function legalActions(position: Position): (PlayerAction & Move)[] {
  return playerMoves(laws.actions, position, (type): (PlayerAction & Move)[] => {
    switch (type) {
      case 'pick':
      case 'switch':
        return toList(position.others).map((door) => ({ type, door }));
      case 'stay':
        return [{ type }];
      case 'open':
      case 'noOffer':
        return [];
    }
  });
}
