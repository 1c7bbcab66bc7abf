// How prizes and offers are named.

import type { View } from 'door-or-deal/deal-or-no-deal';
import { percent } from '../../front-end/format';
import { asPrinted, type Money, moneyOf, POINTS } from '../../front-end/money';
import { isTie } from '../../front-end/review';
import { printable } from '../../front-end/text';
import { truncate } from '../columns';

const MAX_LABEL_WIDTH = 60;

export interface Prize {
  readonly amount: number;
  readonly label?: string | null | undefined;
}

/** A board, as what is typed is matched against it. */
export interface Board {
  /** The view before the first move, which has every prize. */
  readonly opening: View;
  /** The amounts as they are printed, ascending. */
  readonly board: readonly number[];
  readonly money: Money;
  /** Ends the message about an amount that an edition's board lacks. Empty for any other board. */
  readonly editionNote: string;
}

/** A prize is shown as the board has it, and an offer to the currency's smallest coin. */
function amountText({ currency, board }: View, amount: number): string {
  const money = moneyOf(currency);
  return board.some((prize) => prize.amount === amount)
    ? money.exact(amount)
    : money.rounded(amount);
}

/** "$5", "a mug ($5)", or just "a mug" where the amounts are points. */
export function prizeText(view: View, { amount, label }: Prize, width = MAX_LABEL_WIDTH): string {
  if (!label && showsOnlyLabels(view)) return `something worth ${amongPrizes(view, amount)}`;
  if (!label) return amountText(view, amount);
  const name = truncate(printable(label), width);
  return view.currency === POINTS ? name : `${name} (${amountText(view, amount)})`;
}

/** The same for an offer. On a board of points, one of exactly a prize's points takes its label. */
export function offerText(view: View, offer: Prize, width?: number): string {
  const prize = prizeUpTo(view, offer.amount);
  const isPrize = view.currency === POINTS && !offer.label && prize.amount === offer.amount;
  return prizeText(view, isPrize ? prize : offer, width);
}

/** An average: its text `inMoney` or, where the board shows only labels, the prizes that it lies between. */
export function averageText(
  view: View,
  amount: number,
  inMoney = moneyOf(view.currency).rough(amount),
): string {
  return showsOnlyLabels(view) ? amongPrizes(view, amount)! : inMoney;
}

/** An offer as a share of the mean; `null` if the mean is 0. */
export function shareText(offer: number, mean: number): string | null {
  if (mean === 0) return null;
  const share = offer / mean;
  return share < 0.5 ? percent(share, 0) : `${Math.round(100 * share)}%`;
}

export function hasLabels({ board }: View): boolean {
  return board.some(({ label }) => label);
}

/** Whether the amounts are only ranks, which the players never see, and which cannot be paid. */
export function showsOnlyLabels({ currency, board }: View): boolean {
  return currency === POINTS && board.every(({ label }) => label);
}

/** Where the board shows only labels, an offer becomes a prize, opened or not, that can be handed over. */
export function payable(view: View, offer: Prize): Prize {
  return showsOnlyLabels(view) && !offer.label ? prizeUpTo(view, offer.amount) : offer;
}

/** The best prize that is worth no more than `most`, or else the lowest. */
function prizeUpTo({ board }: View, most: number): Prize {
  const { amount, label } =
    board.filter((prize) => asPrinted(prize.amount) <= asPrinted(most)).at(-1) ?? board[0]!;
  return { amount, label };
}

/** What some points are worth: "as much as a mug", or "between a mug and a kite". `null` without labels. */
export function amongPrizes(view: View, amount: number): string | null {
  const below = prizeUpTo(view, amount);
  if (view.currency !== POINTS || !below.label) return null;
  const above = view.board.find((prize) => prize.amount > amount);
  // The same tolerance as for a tie, so that a hint does not contradict itself.
  const same = [below, above].find(
    (prize) => prize?.label && isTie(prize.amount, amount, moneyOf(POINTS)),
  );
  if (same) return `as much as ${prizeText(view, same)}`;
  if (amount < below.amount) return `less than ${prizeText(view, below)}`;
  if (!above) return `more than ${prizeText(view, below)}`;
  return above.label ? `between ${prizeText(view, below)} and ${prizeText(view, above)}` : null;
}
