// How prizes and offers are named.

import type { View } from 'door-or-deal/deal-or-no-deal';
import { Money, POINTS } from '../money';
import { printable, truncate } from '../text';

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
export function asPrize({ currency, board }: View, offer: Prize): Prize {
  if (currency !== POINTS || offer.label) return offer;
  return board.filter(({ amount }) => amount === offer.amount).at(-1) ?? offer;
}
