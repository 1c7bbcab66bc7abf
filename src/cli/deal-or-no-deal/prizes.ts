// How prizes and offers are named, and which prize a typed name means.

import type { View } from 'door-or-deal/deal-or-no-deal';
import { readAmount } from '../amounts';
import { listed } from '../figures';
import { Money, POINTS } from '../money';
import { capitalise, truncate, printable, quote, normalise } from '../text';
import { notAmong } from './amount-list';

const LONGEST_LABEL = 60;
const MOST_CHOICES = 6;

interface Prize {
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
  const name = truncate(printable(label), LONGEST_LABEL);
  return view.currency === POINTS ? name : `${name} (${amountText(view, amount)})`;
}

/**
 * The prize that an answer names, by its amount, its label or the start of a word in its label; or
 * else a reply that says what is wrong.
 */
export function findPrize(
  view: View,
  answer: string,
  among: readonly Prize[] = view.board.filter(({ inPlay }) => inPlay),
): Prize | string {
  const money = new Money(view.currency);
  const amount = readAmount(answer, view.currency);
  const labelOf = ({ label }: Prize): string => normalise(printable(label ?? ''));
  // The amount in front tells two prizes with one label apart.
  const fullName = (prize: Prize): string => ` ${prize.amount} ${labelOf(prize)}`;
  // From the surest sign to the loosest. The first that finds any prize decides.
  const tests: ((prize: Prize) => boolean)[] = [
    (prize) => fullName(prize) === ` ${answer}`,
    (prize) => (prize.label ? labelOf(prize) === answer : prize.amount === amount),
    (prize) => prize.amount === amount,
    (prize) =>
      typeof amount === 'string' && /\p{L}/u.test(answer) && fullName(prize).includes(` ${answer}`),
  ];
  const namedAmong = (prizes: readonly Prize[]): Prize[] =>
    tests.map((test) => prizes.filter(test)).find((found) => found.length > 0) ?? [];

  const found = namedAmong(among);
  const choices = [...new Set(found.map((prize) => fullName(prize).trim()))];
  if (choices.length === 1) return { amount: found[0]!.amount, label: found[0]!.label };
  if (choices.length > 1)
    return `Which one? Type ${listed(choices.slice(0, MOST_CHOICES).map(quote), 'or')}.`;

  const [gone] = namedAmong(view.board);
  if (gone) return `${capitalise(prizeText(view, gone))} has already been found.`;
  if (typeof amount === 'number') return `${notAmong(amount, view.remaining, money, 'in play')}.`;
  const isName = view.board.some(({ label }) => label) && !/\d/.test(answer);
  return isName ? 'Type the name or the amount of a prize on the board.' : `${amount}.`;
}
