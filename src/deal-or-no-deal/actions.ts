import type { Fields } from '../core/options';
import type { Judged } from '../core/rulebook';
import { badTarget, readTarget } from '../core/targets';
import type { DealOrNoDeal } from './game';
import { isOther, othersOf, type Position } from './position';
import { amountOf, labelOf, type Prize, readAmount, readLabel } from './prizes';

/** The player's moves. Cases count from 1. */
export type PlayerAction =
  | {
      /** Takes a case as the player's own, or opens one of the others. */
      type: 'pick' | 'open';
      /** One of the view's `others`. */
      caseNumber: number;
    }
  | {
      /** Takes the offer, refuses it, or declines the swap. */
      type: 'deal' | 'noDeal' | 'keep';
    }
  | {
      /** Gives up the held case for another, at the end. */
      type: 'swap';
      /** One of the view's `others`. It may be left out when there is just one. */
      caseNumber?: number;
    };

/** The banker's moves. */
export type HouseAction =
  | {
      /** Makes an offer. */
      type: 'offer';
      /** What it is worth, from 0 to 10^12. */
      amount: number;
      /** Up to 1,000 characters, for display. @defaultValue null */
      label?: string | null;
    }
  | {
      /** Makes none. The game goes on as after a refusal. */
      type: 'noOffer';
    };

/** An entry of `history`: an action with every field filled in. It can be handed back to `step`. */
export type Move = Required<PlayerAction> | Required<HouseAction>;

export const actionRules: Judged<DealOrNoDeal> = {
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
  aim,
};

function readAction(type: Move['type'], given: Fields): PlayerAction | HouseAction {
  if (type === 'offer') {
    const amount = readAmount('amount', given.amount, 'INVALID_ACTION');
    return { type, amount, label: readLabel('label', given.label, 'INVALID_ACTION') };
  }
  if (type !== 'pick' && type !== 'open' && type !== 'swap') return { type };
  const { caseNumber } = given;
  if (type === 'swap' && caseNumber === undefined) return { type };
  return { type, caseNumber: readTarget('caseNumber', caseNumber) };
}

function aim(position: Position, action: PlayerAction | HouseAction): Move {
  if (action.type !== 'pick' && action.type !== 'open' && action.type !== 'swap') {
    return action as Move;
  }
  const { type, caseNumber } = action;
  if (caseNumber !== undefined && isOther(position, caseNumber)) return { type, caseNumber };
  const others = othersOf(position);
  if (caseNumber === undefined && others.length === 1) return { type, caseNumber: others[0]! };
  const { held, layout } = position;
  throw badTarget({ noun: 'case', count: layout.length, held, others }, caseNumber);
}

export function legalActions(position: Position): PlayerAction[] {
  const type = position.phase;
  if (type === 'decide') return [{ type: 'deal' }, { type: 'noDeal' }];
  if (type === 'banker' || type === 'over') return [];
  const aimed = othersOf(position).map((caseNumber): PlayerAction => ({ type, caseNumber }));
  return type === 'swap' ? [{ type: 'keep' }, ...aimed] : aimed;
}

export function offerMove(offer: Prize | null): Required<HouseAction> {
  if (offer === null) return { type: 'noOffer' };
  return { type: 'offer', amount: amountOf(offer), label: labelOf(offer) };
}
