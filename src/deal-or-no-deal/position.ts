import type { Side } from '../core/rulebook';
import type { Move } from './actions';
import type { Layout } from './layout';
import { meanOf } from './offer';
import { amountOf, type Prize } from './prizes';
import type { ResolvedRules } from './rules';

/**
 * Where a game stands: `pick`; then once a round `open` (once a case), `banker` and `decide`; then
 * `swap`, if the rules have it; then `over`.
 */
export type Phase = 'pick' | 'open' | 'banker' | 'decide' | 'swap' | 'over';

/** An offer that the banker made. */
export interface Offer {
  /** The round in which he made it, from 1. */
  round: number;
  /** What it is worth. */
  amount: number;
  /** Its label, if it has one. */
  label: string | null;
  /** The mean of the amounts that remained then. */
  mean: number;
}

export interface Position {
  readonly rules: ResolvedRules;
  readonly layout: Layout;
  phase: Phase;
  round: number;
  /** 0 before the pick. */
  held: number;
  toOpen: number;
  deal: Offer | null;
  readonly isOpen: boolean[];
  /** Ascending. */
  readonly remaining: number[];
  readonly offers: Offer[];
  readonly history: Move[];
}

export function begin(rules: ResolvedRules, layout: Layout): Position {
  return {
    rules,
    layout,
    phase: 'pick',
    round: 0,
    held: 0,
    toOpen: 0,
    deal: null,
    isOpen: rules.amounts.map(() => false),
    remaining: rules.amounts.map(amountOf),
    offers: [],
    history: [],
  };
}

export function copy(position: Position): Position {
  const { isOpen, remaining, offers, history } = position;
  return {
    ...position,
    isOpen: [...isOpen],
    remaining: [...remaining],
    offers: [...offers],
    history: [...history],
  };
}

export function apply(position: Position, move: Move): void {
  position.history.push(move);
  switch (move.type) {
    case 'pick':
      position.held = move.caseNumber;
      return nextRound(position);
    case 'open':
      return open(position, move.caseNumber);
    case 'offer':
      return hear(position, move.amount, move.label);
    case 'deal':
      position.deal = position.offers.at(-1)!;
      if (position.rules.playOn) return nextRound(position);
      break;
    case 'noDeal':
    case 'noOffer':
      return nextRound(position);
    case 'swap':
      position.held = move.caseNumber;
      break;
    case 'keep':
  }
  position.phase = 'over';
}

function open(position: Position, caseNumber: number): void {
  const { remaining, isOpen } = position;
  isOpen[caseNumber - 1] = true;
  remaining.splice(remaining.indexOf(amountOf(prizeIn(position, caseNumber))), 1);
  if (--position.toOpen === 0) position.phase = 'banker';
}

function hear(position: Position, amount: number, label: string | null): void {
  position.offers.push({ round: position.round, amount, label, mean: meanOf(position.remaining) });
  // A player who has dealt only listens.
  if (position.deal) nextRound(position);
  else position.phase = 'decide';
}

function nextRound(position: Position): void {
  const { rounds, swap } = position.rules;
  if (position.round < rounds.length) {
    position.toOpen = rounds[position.round++]!;
    position.phase = 'open';
  } else {
    position.phase = swap && !position.deal ? 'swap' : 'over';
  }
}

export function turn({ phase }: Position): Side | null {
  return phase === 'over' ? null : phase === 'banker' ? 'house' : 'player';
}

export function prizeIn({ rules, layout }: Position, caseNumber: number): Prize {
  return rules.amounts[layout[caseNumber - 1]!]!;
}

/** Whether a case exists, is closed, and is not the player's. */
export function isOther({ isOpen, held }: Position, caseNumber: number): boolean {
  return isOpen[caseNumber - 1] === false && caseNumber !== held;
}

export function othersOf(position: Position): number[] {
  const others: number[] = [];
  for (let caseNumber = 1; caseNumber <= position.isOpen.length; caseNumber++) {
    if (isOther(position, caseNumber)) others.push(caseNumber);
  }
  return others;
}
