import type { Move } from './actions';
import { meanOf } from './offer';
import { type Offer, othersOf, type Phase, type Position, prizeIn, turn } from './position';
import { amountOf, comparePrizes, labelOf } from './prizes';

/** A case, as the player sees it. */
export interface Case {
  /** Its number, from 1. */
  number: number;
  /** Whether it has been opened. */
  open: boolean;
  /** What it holds; `null` until it is opened or the game is over. */
  amount: number | null;
  /** Its prize's label; `null` until then too, or if there is none. */
  label: string | null;
}

/** A prize on the board. */
export interface BoardEntry {
  /** What it is worth. */
  amount: number;
  /** Its label, if it has one. */
  label: string | null;
  /** Whether it is still in an unopened case. Of equal prizes, the first leaves first. */
  inPlay: boolean;
}

/** How a game came out. */
export interface Result {
  /** What the player takes home: the deal, or else the held case. */
  winnings: number;
  /** The label of what was won. */
  label: string | null;
  /** What the held case had in it. */
  caseAmount: number;
  /**
   * Who got the best deal. After a deal, it compares the deal with the held case; with no deal, the
   * held case with the last offer refused. It is `null` if no offer was made.
   */
  winner: 'player' | 'banker' | 'tie' | null;
}

/** What the banker knows on his turn. He never sees the layout. */
export interface HouseView {
  /** The unopened amounts, the player's own included, ascending. */
  remaining: number[];
  /** Their mean. */
  mean: number;
  /** The current round, from 1. */
  round: number;
  /** How many rounds the rules have. */
  roundCount: number;
  /** The offers so far. */
  offers: Offer[];
}

/**
 * The view in one phase.
 *
 * @typeParam P - The phase.
 */
export interface ViewIn<P extends Phase> extends HouseView {
  /** Where the game stands. */
  phase: P;
  /** Who moves next; `null` at the end. */
  turn: P extends 'over' ? null : P extends 'banker' ? 'house' : 'player';
  /** The current round, from 1; 0 before the pick. */
  round: number;
  /** The player's case; `null` before the pick. */
  held: P extends 'pick' ? null : number;
  /** The closed cases that the player does not hold, ascending. */
  others: number[];
  /** The ISO 4217 code of the currency. */
  currency: string;
  /** Every case; case n is at index n − 1. */
  cases: Case[];
  /** Every prize, ascending. */
  board: BoardEntry[];
  /** How many cases are left to open in this round. */
  toOpen: number;
  /** The offer on the table, in phase `decide`. It is the last of `offers`. */
  offer: P extends 'decide' ? number : null;
  /** The offer that the player took, if any. */
  deal: Offer | null;
  /** Every move so far. */
  history: Move[];
  /** How the game came out; `null` until the end. */
  result: P extends 'over' ? Result : null;
}

/**
 * All that the player may know. It is a union on `phase`, so that
 * `if (view.phase === 'over') view.result.winnings` compiles.
 */
export type View =
  | ViewIn<'pick'>
  | ViewIn<'open'>
  | ViewIn<'banker'>
  | ViewIn<'decide'>
  | ViewIn<'swap'>
  | ViewIn<'over'>;

export function view(position: Position): View {
  const { phase, rules, held, deal } = position;
  const { remaining, mean, round, roundCount, offers } = houseView(position);
  return {
    phase,
    turn: turn(position),
    round,
    roundCount,
    held: phase === 'pick' ? null : held,
    others: othersOf(position),
    currency: rules.currency,
    cases: visibleCases(position),
    board: boardOf(position),
    remaining,
    mean,
    toOpen: position.toOpen,
    offer: phase === 'decide' ? offers.at(-1)!.amount : null,
    offers,
    deal: deal && copyOffer(deal),
    history: position.history.map((move) => ({ ...move })),
    result: phase === 'over' ? resultOf(position) : null,
  } as View;
}

export function houseView({ remaining, round, rules, offers }: Position): HouseView {
  return {
    remaining: [...remaining],
    mean: meanOf(remaining),
    round,
    roundCount: rules.rounds.length,
    offers: offers.map(copyOffer),
  };
}

function copyOffer({ round, amount, label, mean }: Offer): Offer {
  return { round, amount, label, mean };
}

function visibleCases(position: Position): Case[] {
  return position.isOpen.map((open, index) => {
    const number = index + 1;
    if (!open && position.phase !== 'over') return { number, open, amount: null, label: null };
    const prize = prizeIn(position, number);
    return { number, open, amount: amountOf(prize), label: labelOf(prize) };
  });
}

// Built from the opened prizes alone: which of two equal prizes a case held is no part of the game.
function boardOf({ rules: { amounts }, layout, isOpen }: Position): BoardEntry[] {
  const wasOpened = amounts.map(() => false);
  isOpen.forEach((open, index) => (wasOpened[layout[index]!] = open));
  const opened = amounts.filter((_, place) => wasOpened[place]);
  let struck = 0;
  return amounts.map((prize) => {
    const inPlay = struck === opened.length || comparePrizes(prize, opened[struck]!) !== 0;
    if (!inPlay) struck++;
    return { amount: amountOf(prize), label: labelOf(prize), inPlay };
  });
}

function resultOf(position: Position): Result {
  const { deal, offers, held } = position;
  const prize = prizeIn(position, held);
  const caseAmount = amountOf(prize);
  const winnings = deal ? deal.amount : caseAmount;
  const givenUp = deal ? caseAmount : offers.at(-1)?.amount;
  return {
    winnings,
    label: deal ? deal.label : labelOf(prize),
    caseAmount,
    winner: givenUp === undefined ? null : winnerOf(winnings, givenUp),
  };
}

function winnerOf(winnings: number, givenUp: number): Result['winner'] {
  return winnings > givenUp ? 'player' : winnings < givenUp ? 'banker' : 'tie';
}
