import { describe, invalidTarget } from '../core/errors';
import { type Laws, playerMoves, type Side } from '../core/judge';
import type { Fields } from '../core/options';
import { badTarget, listChoices, readTarget } from '../core/targets';
import type { HouseAction, Move, PlayerAction } from './moves';
import { isOther, type Known, othersOf, prizesInPlay } from './position';
import { amountOf, labelOf, readAmount, readLabel } from './prizes';
import { roundPriceDown } from './rounding';

export const laws: Laws<Known, PlayerAction | HouseAction, Move> = {
  actions: {
    pick: { by: 'player', phase: 'pick' },
    open: { by: 'player', phase: 'open' },
    deal: { by: 'player', phase: 'decide' },
    noDeal: { by: 'player', phase: 'decide' },
    counter: {
      by: 'player',
      phase: 'decide',
      missing: missingCounters,
      obstacle: ({ countersLeft }) => (countersLeft > 0 ? null : 'with no counter-offer left'),
    },
    keep: { by: 'player', phase: 'swap' },
    swap: { by: 'player', phase: 'swap' },
    offer: { by: 'house', phase: 'banker' },
    noOffer: { by: 'house', phase: 'banker' },
    offerSwap: {
      by: 'house',
      phase: 'banker',
      missing: ({ rules }) => (rules.swapOffers ? null : 'the rule swapOffers: true'),
    },
    acceptCounter: { by: 'house', phase: 'counter', missing: missingCounters },
    rejectCounter: { by: 'house', phase: 'counter', missing: missingCounters },
    reveal: {
      by: 'house',
      phase: 'reveal',
      missing: ({ hasRealCases }) =>
        hasRealCases ? null : 'real cases: start({ layout: "unknown" })',
    },
  },
  readAction,
  resolveTarget,
};

function missingCounters({ rules }: Known): string | null {
  return rules.counterOffers > 0 ? null : 'the rule counterOffers: 1 or more';
}

function readAction(type: Move['type'], given: Fields): PlayerAction | HouseAction {
  const { caseNumber, amount, label } = given;
  switch (type) {
    case 'pick':
    case 'open':
    case 'swap':
      if (type === 'swap' && caseNumber === undefined) return { type };
      return { type, caseNumber: readTarget('caseNumber', caseNumber) };
    case 'counter':
      return { type, amount: readAmount('amount', amount, 'INVALID_ACTION') };
    case 'offer':
    case 'reveal':
      return {
        type,
        amount: readAmount('amount', amount, 'INVALID_ACTION'),
        label: label === undefined ? label : readLabel('label', label, 'INVALID_ACTION'),
      };
    case 'deal':
    case 'noDeal':
    case 'keep':
    case 'noOffer':
    case 'offerSwap':
    case 'acceptCounter':
    case 'rejectCounter':
      return { type };
  }
}

function resolveTarget(position: Known, action: PlayerAction | HouseAction, by?: Side): Move {
  switch (action.type) {
    case 'pick':
    case 'open':
    case 'swap':
      return { type: action.type, caseNumber: resolveCase(position, action.caseNumber) };
    case 'offer':
      return { type: 'offer', amount: action.amount, label: action.label ?? null };
    case 'counter':
      return { type: 'counter', amount: resolvePrice(position, action.amount, by === 'player') };
    case 'reveal':
      return { ...action, label: resolveLabel(position, action.amount, action.label) };
    case 'deal':
    case 'noDeal':
    case 'keep':
    case 'noOffer':
    case 'offerSwap':
    case 'acceptCounter':
    case 'rejectCounter':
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

function resolvePrice({ offers, rules }: Known, asked: number, mayRound: boolean): number {
  const { banker, amounts } = rules;
  const isRounded = mayRound && typeof banker !== 'function';
  const price = isRounded ? roundPriceDown(asked, banker.rounding, amounts) : asked;
  const offer = offers.at(-1)!.amount;
  if (price > offer) return price;
  const redacted = 'a counter-offer must be above the offer';
  const figures = price === asked ? price : `${asked}, which rounds down to ${price}`;
  throw invalidTarget('priceTooLow', `${redacted} of ${offer}, not ${figures}`, redacted);
}

/** The label of the prize in play that a reveal names. */
function resolveLabel(
  position: Known,
  amount: number,
  label: string | null | undefined,
): string | null {
  const alike = prizesInPlay(position).filter((prize) => amountOf(prize) === amount);
  const labels = [...new Set(alike.map(labelOf))];
  if (label === undefined && labels.length === 1) return labels[0] ?? null;
  if (label !== undefined && labels.includes(label)) return label;

  const message =
    labels.length === 0
      ? `no prize of ${amount} is in play; choose ${listChoices([...new Set(position.remaining)])}`
      : `give the prize of ${amount} its label: ${listChoices(labels.map(describe))}`;
  const reason = (label ?? null) === null && labels.length > 1 ? 'labelRequired' : 'notInPlay';
  throw invalidTarget(reason, message, 'a reveal names no prize in play');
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
      // A counter-offer may name any price, so it cannot be listed. The rest are the house's.
      case 'counter':
      case 'offer':
      case 'noOffer':
      case 'offerSwap':
      case 'acceptCounter':
      case 'rejectCounter':
      case 'reveal':
        return [];
    }
  });
}
