import type { Side } from '../core/judge';
import type { Layout } from './layout';
import type { Move } from './moves';
import { amountOf, type Prize } from './prizes';
import type { ResolvedRules } from './rules';
import type { Offer } from './house-view';

/**
 * Where a game stands: `pick`; then once a round `open` (once a case), `banker` and `decide`; then
 * `swap`, if the rules have it; then `over`. Under `swapOffers` a call may lead to `swap` too, and
 * under `counterOffers` a decision to `counter`. With real cases, `reveal` follows each `open` and
 * comes before `over`.
 */
export type Phase = 'pick' | 'open' | 'banker' | 'decide' | 'swap' | 'counter' | 'reveal' | 'over';

/**
 * The public part of a position. The views and the judge get only this, so they cannot leak the
 * layout.
 */
export interface Known {
  readonly rules: ResolvedRules;
  readonly hasRealCases: boolean;
  phase: Phase;
  round: number;
  /** 0 before the pick. */
  held: number;
  toOpen: number;
  deal: Offer | null;
  countersLeft: number;
  /** The player's price, in phase `counter`. */
  counter: number | null;
  /** The case whose prize is awaited, in phase `reveal`. */
  revealing: number | null;
  readonly isOpen: boolean[];
  /** What each case was seen to hold. At the end, closed cases have been seen too. */
  readonly found: (Prize | null)[];
  /** Whether each prize of the board is in a closed case. Of equal prizes, the first leaves first. */
  readonly inPlay: boolean[];
  /** The amounts in the closed cases, ascending. */
  readonly remaining: number[];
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
    hasRealCases: layout === 'unknown',
    phase: 'pick',
    round: 0,
    held: 0,
    toOpen: 0,
    deal: null,
    countersLeft: rules.counterOffers,
    counter: null,
    revealing: null,
    isOpen: rules.amounts.map(() => false),
    found: rules.amounts.map(() => null),
    inPlay: rules.amounts.map(() => true),
    remaining: rules.amounts.map(amountOf),
    offers: [],
    history: [],
  };
}

export function copy(position: Position): Position {
  const { isOpen, found, inPlay, remaining, offers, history } = position;
  return {
    ...position,
    isOpen: [...isOpen],
    found: [...found],
    inPlay: [...inPlay],
    remaining: [...remaining],
    offers: [...offers],
    history: [...history],
  };
}

const TURNS: Record<Phase, Side | null> = {
  pick: 'player',
  open: 'player',
  banker: 'house',
  decide: 'player',
  swap: 'player',
  counter: 'house',
  reveal: 'house',
  over: null,
};

export function turn({ phase }: Known): Side | null {
  return TURNS[phase];
}

/** How many reveals there have been, in a game that is still going. */
export function revealCount({ hasRealCases, isOpen, remaining }: Known): number {
  return hasRealCases ? isOpen.length - remaining.length : 0;
}

export function prizesInPlay({ rules, inPlay }: Known): Prize[] {
  return rules.amounts.filter((_, index) => inPlay[index]);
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
