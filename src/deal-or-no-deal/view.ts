import type { Move } from './moves';
import { type Known, othersOf, type Phase, turn } from './position';
import { amountOf, labelOf } from './prizes';
import { copyOffer, type HouseView, type Offer, toHouseView } from './house-view';

/** A case, as the player sees it. */
export interface Case {
  /** The case's number, from 1. */
  number: number;
  /** Whether the case has been opened. */
  open: boolean;
  /**
   * The amount in the case; `null` until it is opened or the game is over. With real cases, one
   * that nobody has looked into stays `null`, unless just one prize is left for it.
   */
  amount: number | null;
  /** The label of the prize in the case; `null` while its amount is hidden, or if it has none. */
  label: string | null;
}

/** A prize on the board. */
export interface BoardEntry {
  /** The prize's amount. */
  amount: number;
  /** The prize's label; `null` if it has none. */
  label: string | null;
  /** Whether the prize is still in an unopened case. Of equal prizes, the first leaves first. */
  inPlay: boolean;
}

/** How a game came out. */
export interface Result {
  /** What the player takes home: the deal, or else the held case. */
  winnings: number;
  /** The label of what was won; `null` if it has none. */
  label: string | null;
  /** The amount in the held case. */
  caseAmount: number;
  /**
   * Who got the best deal. After a deal, it compares the deal with the held case; with no deal, the
   * held case with the last offer declined. It is `null` if no offer was made.
   */
  winner: 'player' | 'banker' | 'tie' | null;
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
  turn: P extends 'over' ? null : P extends 'banker' | 'counter' | 'reveal' ? 'house' : 'player';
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
  /** The offer on the table, in phases `decide` and `counter`. It is the last of `offers`. */
  offer: P extends 'decide' | 'counter' ? number : null;
  /** How many counter-offers the player has left. */
  countersLeft: number;
  /** The player's price, in phase `counter`. */
  counter: P extends 'counter' ? number : null;
  /** The real case whose prize is awaited, in phase `reveal`. Until then it counts as closed. */
  revealing: P extends 'reveal' ? number : null;
  /**
   * The offer that the player took, or the counter-offer that the banker paid; `null` without a
   * deal.
   */
  deal: Offer | null;
  /** Every move so far. */
  history: Move[];
  /** How the game came out; `null` until the end. */
  result: P extends 'over' ? Result : null;
}

/**
 * All that the player may know; {@link ViewIn} lists its fields. It is a union on `phase`, so that
 * `if (view.phase === 'over') view.result.winnings` compiles.
 */
export type View =
  | ViewIn<'pick'>
  | ViewIn<'open'>
  | ViewIn<'banker'>
  | ViewIn<'decide'>
  | ViewIn<'swap'>
  | ViewIn<'counter'>
  | ViewIn<'reveal'>
  | ViewIn<'over'>;

export function view(position: Known): View {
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
    cases: casesOf(position),
    board: boardOf(position),
    remaining,
    mean,
    toOpen: position.toOpen,
    offer: phase === 'decide' || phase === 'counter' ? offers.at(-1)!.amount : null,
    countersLeft: position.countersLeft,
    counter: position.counter,
    revealing: position.revealing,
    offers,
    deal: deal && copyOffer(deal),
    history: position.history.map((move) => ({ ...move })),
    result: phase === 'over' ? resultOf(position) : null,
  } as View;
}

export function houseView({ remaining, round, rules, offers, counter }: Known): HouseView {
  return toHouseView([...remaining], round, rules.rounds.length, offers.map(copyOffer), counter);
}

function casesOf({ isOpen, found }: Known): Case[] {
  return found.map((prize, index) => ({
    number: index + 1,
    open: isOpen[index]!,
    amount: prize === null ? null : amountOf(prize),
    label: prize === null ? null : labelOf(prize),
  }));
}

function boardOf({ rules, inPlay }: Known): BoardEntry[] {
  return rules.amounts.map((prize, index) => ({
    amount: amountOf(prize),
    label: labelOf(prize),
    inPlay: inPlay[index]!,
  }));
}

export function resultOf({ deal, offers, held, found }: Known): Result {
  const prize = found[held - 1]!;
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
