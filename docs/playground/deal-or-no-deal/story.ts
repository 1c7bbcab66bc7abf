import type { View, ViewIn } from 'door-or-deal/deal-or-no-deal';
import { counted } from '../../../src/front-end/format';
import { money } from '../figures';

export function narrate(view: View, isSwapping: boolean): string {
  if (isSwapping) return `Choose the case that you want instead, or keep case ${view.held}.`;
  if (view.phase === 'pick') return 'Pick a case to keep.';
  return `${news(view)} ${view.phase === 'over' ? ending(view) : question(view)}`.trim();
}

/** The outcome of the player's last move. */
function news({ phase, held, history, cases, currency }: View): string {
  const move = history.findLast(({ type }) => !['offer', 'offerSwap', 'noOffer'].includes(type))!;
  if (move.type === 'rejectCounter') {
    const { amount } = history.findLast((earlier) => earlier.type === 'counter')!;
    return `The banker rejects your price of ${money(amount, currency)}, and his offer is gone.`;
  }
  if (move.type === 'swap' && phase !== 'over') return `Case ${move.caseNumber} is now yours.`;
  if (move.type === 'keep' && phase !== 'over') return `You keep case ${held}.`;
  if (move.type !== 'open') return '';
  return `Case ${move.caseNumber} had ${money(cases[move.caseNumber - 1]!.amount!, currency)}.`;
}

function question(view: View): string {
  if (view.phase === 'decide') {
    const { countersLeft: left } = view;
    const counters = left > 0 ? ` You have ${counted(left, 'counter-offer')} left.` : '';
    return `The banker offers ${money(view.offer, view.currency)}.${counters}`;
  }
  if (view.phase !== 'swap') return `Open ${view.toOpen} more before the banker rings.`;
  const call =
    view.history.at(-1)!.type === 'offerSwap' ? 'The banker offers a swap, not money. ' : '';
  const other = view.others.length > 1 ? 'swap it' : `swap it for case ${view.others[0]}`;
  return `${call}Keep case ${view.held}, or ${other}?`;
}

function ending(view: ViewIn<'over'>): string {
  const { history, held, deal, result, currency } = view;
  const winnings = money(result.winnings, currency);
  const last = history.at(-1)!.type;
  if (deal) {
    const how = last === 'acceptCounter' ? 'The banker accepts your price' : 'You take the deal';
    return `${how}, and you win ${winnings}. Your case ${held} had ${money(result.caseAmount, currency)}.`;
  }
  const [other] = view.others;
  const inOther = money(view.cases[other! - 1]!.amount!, currency);
  const how = last === 'swap' ? 'swap for' : 'keep';
  return `You ${how} case ${held}, and win ${winnings}. Case ${other} had ${inOther}.`;
}

/** Who got the best deal, and the two amounts that this compares. */
export function whoWon({ result, deal, offers, currency }: View): string {
  if (!result?.winner) return '';
  const [taken, givenUp] = deal
    ? ['the deal', 'your case']
    : ['your case', `the last offer, ${money(offers.at(-1)!.amount, currency)}`];
  return {
    player: `You beat the banker: ${taken} was worth more than ${givenUp}.`,
    banker: `The banker wins: ${taken} was worth less than ${givenUp}.`,
    tie: `A tie: ${taken} was worth just as much as ${givenUp}.`,
  }[result.winner];
}
