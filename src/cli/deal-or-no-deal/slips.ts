// Warnings about input that is legal, but probably not what was meant.

import type { HouseAction, PlayerAction, View } from 'door-or-deal/deal-or-no-deal';
import { foreignSign } from '../../front-end/amounts';
import { asPrinted, POINTS } from '../../front-end/money';
import { quote } from '../../front-end/text';
import { warn } from '../terminal';
import { offerText, type Prize } from './prizes';

/** `source` says where the amounts were typed: a flag, a file or an answer. */
export function warnOfForeignSign(source: string, typed: string, currency: string): void {
  const sign = foreignSign(typed, currency);
  if (!sign) return;
  warn(
    `warning: ${source} has ${quote(sign)}, but the rules' currency is ${currency === POINTS ? 'XXX (points)' : currency}, ` +
      'and nothing is converted; to change it, set "currency" in a rules file',
  );
}

export function warnIfTooHigh(
  what: string,
  amount: number,
  view: View,
  remaining = view.remaining,
): void {
  const highest = remaining.at(-1)!;
  if (asPrinted(amount) <= asPrinted(highest)) return;
  const [typed, top] = [amount, highest].map((amount) => offerText(view, { amount }));
  warn(`warning: ${what}, ${typed}, is above every amount left; the highest is ${top}`);
}

/** Checks an answer in a game, given its move and the view before it. */
export function warnOfSlips(answer: string, move: PlayerAction | HouseAction, view: View): void {
  if (!('amount' in move)) return;
  const isInLabel = foreignSign((move as Prize).label ?? '', view.currency);
  if (!isInLabel) warnOfForeignSign('that answer', answer, view.currency);
  if (move.type !== 'reveal')
    warnIfTooHigh(move.type === 'offer' ? 'the offer' : 'your price', move.amount, view);
}
