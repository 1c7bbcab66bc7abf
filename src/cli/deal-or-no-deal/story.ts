import type { Offer, View, ViewIn } from 'door-or-deal/deal-or-no-deal';
import { counted, numbered } from '../figures';
import { Money } from '../money';
import { paint } from '../terminal';
import { cut, plain, wrap } from '../text';

const LONGEST_LABEL = 60;

const VERDICTS = {
  player: 'You got the best deal!',
  banker: 'The banker got the best deal.',
  tie: 'You and the banker came out even.',
};

export function introduction({ cases }: View): string {
  return wrap(
    `The amounts below are shuffled into ${cases.length} cases. Keep one case, and open the others ` +
      'in rounds: each amount that you find leaves the board. After each round the banker offers ' +
      'to buy your case. Deal, and take his money; or refuse to the end, and win what is in it. ' +
      'Type hint at an offer, or q to quit.',
  );
}

/** Where the game stands, for the top of the screen. */
export function status(view: View): string {
  const { phase, round, roundCount, held, deal, offers } = view;
  if (phase === 'pick') return '';
  const parts = [`Round ${round} of ${roundCount}`, `Your case: ${held}`];
  const lastOffer = offers.at(phase === 'decide' ? -2 : -1);
  const money = (amount: number): string => amountText(view, amount);
  if (deal) parts.push(`Your deal: ${money(deal.amount)}`);
  else if (lastOffer) parts.push(`Last offer: ${money(lastOffer.amount)}`);
  return parts.join('   ');
}

/** What the player's last move showed, the banker's reply, and what comes next. */
export function narrate(view: View): string[] {
  const [previous, last] = [view.history.at(-2), view.history.at(-1)];
  const rang = last?.type === 'offer' || last?.type === 'noOffer';
  const move = rang ? previous : last;
  const lines: string[] = [];
  if (move?.type === 'pick') lines.push(`Case ${move.caseNumber} is yours.`);
  if (move?.type === 'swap') lines.push(`You swap for case ${move.caseNumber}.`);
  if (move?.type === 'open')
    lines.push(`Case ${move.caseNumber} had ${inCase(view, move.caseNumber)}.`);
  if (move?.type === 'noDeal') lines.push('No deal!');
  if (move?.type === 'deal') lines.push(`Deal! You take ${prizeText(view, view.deal!)}.`);
  if (move?.type === 'deal' && !view.result) lines.push('Play on, to see what might have been.');
  if (last?.type === 'offer') lines.push(call(view));
  if (view.phase === 'swap') {
    const others = numbered('case', view.others, 'or');
    lines.push(`You hold case ${view.held}, and can swap it for ${others}.`);
  }
  if (view.phase === 'over') lines.push(...ending(view));
  return lines.map(wrap);
}

export function askToOpen({ toOpen, deal }: View): string {
  return `Open which case? (${counted(toOpen, 'case')} to go${deal ? '' : ' before the offer'})`;
}

function call(view: View): string {
  const [before, offer] = [view.offers.at(-2), view.offers.at(-1)!];
  const offers = view.deal ? 'would have offered' : 'offers';
  const amount = paint('bold', prizeText(view, offer));
  return `The phone rings. The banker ${offers} ${amount}.${trend(view, offer, before)}`;
}

function trend(view: View, offer: Offer, before?: Offer): string {
  if (!before) return '';
  if (offer.amount === before.amount) return ' His offer is unchanged.';
  const change = offer.amount > before.amount ? paint('green', 'rose') : paint('red', 'fell');
  return ` His offer ${change} from ${amountText(view, before.amount)}.`;
}

function ending(view: ViewIn<'over'>): string[] {
  const { held, result, deal, offers } = view;
  const refused = deal ? undefined : offers.at(-1);
  const lastOffer = refused ? ` The last offer was ${prizeText(view, refused)}.` : '';
  const winnings = prizeText(view, { amount: result.winnings, label: result.label });
  const verdict = result.winner ? ` ${VERDICTS[result.winner]}` : '';
  return [
    `Your case, number ${held}, had ${inCase(view, held)}.${lastOffer}`,
    paint(result.winner === 'banker' ? 'yellow' : 'green', `You win ${winnings}.${verdict}`),
  ];
}

function inCase(view: View, caseNumber: number): string {
  const { amount, label } = view.cases[caseNumber - 1]!;
  return prizeText(view, { amount: amount!, label });
}

function prizeText(view: View, { amount, label }: Pick<Offer, 'amount' | 'label'>): string {
  const money = amountText(view, amount);
  return label ? `${cut(plain(label), LONGEST_LABEL)} (${money})` : money;
}

/** A prize is shown as the board has it, and an offer to the currency's smallest coin. */
function amountText({ currency, board }: View, amount: number): string {
  const money = new Money(currency);
  return board.some((prize) => prize.amount === amount)
    ? money.exact(amount)
    : money.rounded(amount);
}
