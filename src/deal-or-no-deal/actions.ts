import { type Laws, playerMoves } from '../core/judge';
import type { Fields } from '../core/options';
import { badTarget, readTarget } from '../core/targets';
import type { HouseAction, Move, PlayerAction } from './moves';
import { isOther, type Known, othersOf } from './position';
import { readAmount, readLabel } from './prizes';

export const laws: Laws<Known, PlayerAction | HouseAction, Move> = {
  actions: {
    pick: { by: 'player', phase: 'pick' },
    open: { by: 'player', phase: 'open' },
    deal: { by: 'player', phase: 'decide' },
    noDeal: { by: 'player', phase: 'decide' },
    keep: { by: 'player', phase: 'swap' },
    swap: { by: 'player', phase: 'swap' },
    offer: { by: 'house', phase: 'banker' },
    noOffer: { by: 'house', phase: 'banker' },
  },
  readAction,
  resolveTarget,
};

function readAction(type: Move['type'], given: Fields): PlayerAction | HouseAction {
  const { caseNumber, amount, label } = given;
  switch (type) {
    case 'pick':
    case 'open':
    case 'swap':
      if (type === 'swap' && caseNumber === undefined) return { type };
      return { type, caseNumber: readTarget('caseNumber', caseNumber) };
    case 'offer':
      return {
        type,
        amount: readAmount('amount', amount, 'INVALID_ACTION'),
        label: readLabel('label', label, 'INVALID_ACTION'),
      };
    case 'deal':
    case 'noDeal':
    case 'keep':
    case 'noOffer':
      return { type };
  }
}

function resolveTarget(position: Known, action: PlayerAction | HouseAction): Move {
  switch (action.type) {
    case 'pick':
    case 'open':
    case 'swap':
      return { type: action.type, caseNumber: resolveCase(position, action.caseNumber) };
    case 'offer':
      return { type: 'offer', amount: action.amount, label: action.label ?? null };
    case 'deal':
    case 'noDeal':
    case 'keep':
    case 'noOffer':
      return action;
  }
}

function resolveCase(position: Known, caseNumber: number | undefined): number {
  if (caseNumber !== undefined && isOther(position, caseNumber)) return caseNumber;
  const others = othersOf(position);
  if (caseNumber === undefined && others.length === 1) return others[0]!;
  const { held, isOpen } = position;
  throw badTarget({ noun: 'case', count: isOpen.length, held, others }, caseNumber);
}

export function legalActions(position: Known): PlayerAction[] {
  return playerMoves(laws.actions, position, (type): PlayerAction[] => {
    switch (type) {
      case 'pick':
      case 'open':
      case 'swap':
        return othersOf(position).map((caseNumber) => ({ type, caseNumber }));
      case 'deal':
      case 'noDeal':
      case 'keep':
        return [{ type }];
      case 'offer':
      case 'noOffer':
        return [];
    }
  });
}
