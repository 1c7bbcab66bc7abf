// How prizes and offers are named.

import type { View } from 'door-or-deal/deal-or-no-deal';
import { asPrinted, Money, POINTS } from '../money';
import { truncate } from '../columns';
import { printable } from '../text';
import { isNegligible } from './wording';

const MAX_LABEL_WIDTH = 60;

export interface Prize {
  readonly amount: number;
  readonly label?: string | null | undefined;
}

/** A prize is shown as the board has it, and an offer to the currency's smallest coin. */
export function amountText({ currency, board }: View, amount: number): string {
  const money = new Money(currency);
  return board.some((prize) => prize.amount === amount)
    ? money.exact(amount)
    : money.rounded(amount);
}

/** "$5", "a mug ($5)", or just "a mug" where the amounts are points. */
export function prizeText(view: View, { amount, label }: Prize): string {
  if (!label) return amountText(view, amount);
  const name = truncate(printable(label), MAX_LABEL_WIDTH);
  return view.currency === POINTS ? name : `${name} (${amountText(view, amount)})`;
}

/** On a board of points, an offer of exactly one prize's points takes that prize's label. */
export function asPrize(view: View, offer: Prize): Prize {
  if (view.currency !== POINTS || offer.label) return offer;
  const prize = prizeUpTo(view, offer.amount);
  return prize.amount === offer.amount ? prize : offer;
}

/** Whether the amounts are only ranks, which the players never see, and which cannot be paid. */
export function showsOnlyLabels({ currency, board }: View): boolean {
  return currency === POINTS && board.every(({ label }) => label);
}

/** Where the board shows only labels, an offer becomes a prize, opened or not, that can be handed over. */
export function payable<Offer extends Prize>(view: View, offer: Offer): Offer {
  return showsOnlyLabels(view) && !offer.label
    ? { ...offer, ...prizeUpTo(view, offer.amount) }
    : offer;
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
  const money = new Money(POINTS);
  const same = [below, above].find(
    (prize) =>
      prize?.label && isNegligible(Math.abs(prize.amount - amount), prize.amount, amount, money),
  );
  if (same) return `as much as ${prizeText(view, same)}`;
  return amount > below.amount && above?.label
    ? `between ${prizeText(view, below)} and ${prizeText(view, above)}`
    : null;
}
