import { unhandled } from '../core/errors';
import type { Side } from '../core/judge';
import type { Layout } from './layout';
import type { Move } from './moves';
import { meanOf } from './offer';
import { amountOf, type Prize } from './prizes';
import type { ResolvedRules } from './rules';
import type { Offer } from './table';

/**
 * Where a game stands: `pick`; then once a round `open` (once a case), `banker` and `decide`; then
 * `swap`, if the rules have it; then `over`.
 */
export type Phase = 'pick' | 'open' | 'banker' | 'decide' | 'swap' | 'over';

/** All of a position that is no secret. The views and the judge get only this, so they cannot leak. */
export interface Known {
  readonly rules: ResolvedRules;
  phase: Phase;
  round: number;
  /** 0 before the pick. */
  held: number;
  toOpen: number;
  deal: Offer | null;
  readonly isOpen: boolean[];
  /** What each case was seen to hold. At the end, closed cases have been seen too. */
  readonly found: (Prize | null)[];
  /** The prizes in the closed cases, in the board's order. */
  readonly inPlay: Prize[];
  readonly offers: Offer[];
  readonly history: Move[];
}

export interface Position extends Known {
  readonly layout: Layout;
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
    found: rules.amounts.map(() => null),
    inPlay: [...rules.amounts],
    offers: [],
    history: [],
  };
}

export function copy(position: Position): Position {
  const { isOpen, found, inPlay, offers, history } = position;
  return {
    ...position,
    isOpen: [...isOpen],
    found: [...found],
    inPlay: [...inPlay],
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
      return recordOffer(position, move.amount, move.label);
    case 'deal':
      position.deal = position.offers.at(-1)!;
      return position.rules.playOn ? nextRound(position) : finish(position);
    case 'noDeal':
    case 'noOffer':
      return nextRound(position);
    case 'swap':
      position.held = move.caseNumber;
      return finish(position);
    case 'keep':
      return finish(position);
    default:
      unhandled(move);
  }
}

function open(position: Position, caseNumber: number): void {
  const { rules, layout, isOpen, found, inPlay } = position;
  const prize = rules.amounts[layout[caseNumber - 1]!]!;
  isOpen[caseNumber - 1] = true;
  found[caseNumber - 1] = prize;
  inPlay.splice(inPlay.indexOf(prize), 1);
  if (--position.toOpen === 0) position.phase = 'banker';
}

function recordOffer(position: Position, amount: number, label: string | null): void {
  const mean = meanOf(remainingOf(position));
  position.offers.push({ round: position.round, amount, label, mean });
  // A player who has dealt only listens.
  if (position.deal) nextRound(position);
  else position.phase = 'decide';
}

function nextRound(position: Position): void {
  const { rounds, swap } = position.rules;
  if (position.round < rounds.length) {
    position.toOpen = rounds[position.round++]!;
    position.phase = 'open';
  } else if (swap && !position.deal) {
    position.phase = 'swap';
  } else {
    finish(position);
  }
}

function finish(position: Position): void {
  const { rules, layout, found } = position;
  layout.forEach((place, index) => (found[index] = rules.amounts[place]!));
  position.phase = 'over';
}

const TURNS: Record<Phase, Side | null> = {
  pick: 'player',
  open: 'player',
  banker: 'house',
  decide: 'player',
  swap: 'player',
  over: null,
};

export function turn({ phase }: Known): Side | null {
  return TURNS[phase];
}

/** The amounts in the closed cases, ascending. */
export function remainingOf({ inPlay }: Known): number[] {
  return inPlay.map(amountOf);
}

/** Whether a case exists, is closed, and is not the player's. */
export function isOther({ isOpen, held }: Known, caseNumber: number): boolean {
  return isOpen[caseNumber - 1] === false && caseNumber !== held;
}

export function othersOf(position: Known): number[] {
  const others: number[] = [];
  for (let caseNumber = 1; caseNumber <= position.isOpen.length; caseNumber++) {
    if (isOther(position, caseNumber)) others.push(caseNumber);
  }
  return others;
}
