import type { Move, Offer, View, ViewIn } from 'door-or-deal/deal-or-no-deal';
import { counted, numbered } from '../../front-end/format';
import { POINTS } from '../../front-end/money';
import { paint } from '../terminal';
import { wrap } from '../columns';
import type { Fix } from './corrections';
import {
  amongPrizes,
  averageText,
  offerText,
  prizeText,
  shareText,
  showsOnlyLabels,
} from './prizes';

const MAX_STATUS_LABEL = 18;

const VERDICTS = {
  player: 'You got the best deal!',
  banker: 'The banker got the best deal.',
  tie: 'You and the banker came out even.',
};

export function introduction({ cases }: View, realCases: boolean): string {
  const hiding = realCases
    ? 'The prizes below are hidden in'
    : 'The prizes below are shuffled into';
  return wrap(
    `${hiding} ${cases.length} cases. Keep one case, and open the others in rounds: each prize that ` +
      'you find leaves the board. After each round the banker offers to buy your case. Take a deal, ' +
      'or decline every offer and win what is in it. You can open several cases on one line. ' +
      `Type hint at an offer, ${realCases ? 'undo or fix after a slip, ' : ''}help for more, or q to quit.`,
  );
}

/** Where the game stands, for the top of the screen. */
export function status(view: View): string {
  const { phase, round, roundCount, held, deal, offers } = view;
  if (phase === 'pick') return '';
  const parts = [`Round ${round} of ${roundCount}`, `Your case: ${held}`];
  const lastOffer = offers.at(view.offer === null ? -1 : -2);
  if (deal) parts.push(`Your deal: ${briefly(view, deal, MAX_STATUS_LABEL)}`);
  else if (lastOffer) parts.push(`Last offer: ${briefly(view, lastOffer, MAX_STATUS_LABEL)}`);
  return parts.join('   ');
}

/** An offer's amount alone, or on a board of points its label alone. */
function briefly(view: View, offer: Offer, maxLabel?: number): string {
  return offerText(view, view.currency === POINTS ? offer : { amount: offer.amount }, maxLabel);
}

/**
 * Describes the moves from `history[since]` on, and what comes next. By default, it repeats only an
 * offer or a price that still awaits its answer.
 */
export function narrate(
  view: View,
  since = view.history.length -
    Number(view.offer !== null || (view.history.at(-1)?.type === 'offerSwap' && !view.deal)),
): string[] {
  const moves = view.history.slice(since);
  const found = moves.flatMap((_, index) => caseFound(view, since + index));
  // If the offer is the first new move, a human banker made it, and the phone has already rung.
  const ring = (index: number): string => (index > 0 ? 'The phone rings. ' : '');
  const lines = [
    found.join(' '),
    ...moves.map((move, index) => describeMove(view, move, ring(index))),
  ];
  if (view.phase === 'banker') lines.push(`The phone rings. ${meanText(view)}.`);
  if (moves.at(-1)?.type === 'offer') lines.push(compareOffer(view));
  if (view.phase === 'decide' && view.countersLeft > 0) {
    const left = counted(view.countersLeft, 'counter-offer');
    lines.push(`You have ${left} left. If he rejects your price, his offer is gone.`);
  }
  if (view.phase === 'swap') {
    const others = numbered('case', view.others, 'or');
    lines.push(`You hold case ${view.held}, and can swap it for ${others}.`);
  }
  if (view.phase === 'over') lines.push(...ending(view));
  return lines.flatMap((line) => (line ? wrap(line) : []));
}

export function correctionText({ of, number, before }: Fix, after: View): string {
  const offerIn = ({ offers }: View): Offer => offers.find(({ round }) => round === number)!;
  const [was, is] = [before, after].map((view) =>
    of === 'case' ? inCase(view, number) : prizeText(view, offerIn(view)),
  );
  const subject = of === 'case' ? `Case ${number} had` : `The offer in round ${number} was`;
  return `${subject} ${is}, ${was === is ? 'as before' : `not ${was}`}.`;
}

/** A case's prize is known once it is opened or, with real cases, at the `reveal` that follows. */
function caseFound(view: View, index: number): string[] {
  const move = view.history[view.history[index]!.type === 'reveal' ? index - 1 : index]!;
  if (move.type !== 'open' || !view.cases[move.caseNumber - 1]!.open) return [];
  return [`Case ${move.caseNumber} had ${inCase(view, move.caseNumber)}.`];
}

function describeMove(view: View, move: Move, ring: string): string | null {
  const offers = `${ring}The banker ${view.deal ? 'would have offered' : 'offers'}`;
  switch (move.type) {
    case 'pick':
      return `Case ${move.caseNumber} is yours.`;
    case 'offer':
      return `${offers} ${paint('bold', offerText(view, move))}.${trend(view)}`;
    case 'offerSwap':
      return `${offers} ${paint('bold', 'a swap of cases')}, and nothing else.`;
    case 'noOffer':
      return 'The banker makes no offer.';
    case 'counter':
      return `You ask for ${offerText(view, move)}.`;
    case 'rejectCounter':
      return 'The banker rejects your price, and his offer is gone. No deal!';
    case 'acceptCounter':
      return `The banker accepts. ${dealText(view, view.deal!)}`;
    case 'deal':
      return dealText(view, view.deal!);
    case 'noDeal':
      return 'No deal!';
    case 'swap':
      return `You swap for case ${move.caseNumber}.`;
    case 'keep':
      return view.phase === 'over' ? null : `You keep case ${view.held}.`;
    case 'open':
    case 'reveal':
      return null;
  }
}

function dealText(view: View, deal: Offer): string {
  const next = view.phase === 'open' ? ' Play on, to see what might have been.' : '';
  return `Deal! You take ${offerText(view, deal)}.${next}`;
}

function trend(view: View): string {
  const [before, offer] = [view.offers.at(-2), view.offers.at(-1)!];
  if (!before) return '';
  if (offer.amount === before.amount) return ' His offer is unchanged in value.';
  const change = offer.amount > before.amount ? paint('green', 'rose') : paint('red', 'fell');
  return ` His offer ${change} from ${briefly(view, before)}.`;
}

function meanText(view: View): string {
  const subject = showsOnlyLabels(view)
    ? 'On average, a closed case is worth'
    : 'The mean of what is left is';
  return `${subject} ${averageText(view, view.mean)}`;
}

/** Compares the latest offer with the mean and, on a board of points, with the nearest prizes. */
function compareOffer(view: View): string {
  const { amount, label } = view.offers.at(-1)!;
  if (showsOnlyLabels(view)) return `${meanText(view)}.`;
  const share = shareText(amount, view.mean);
  const worth = !label && amongPrizes(view, amount);
  return `${meanText(view)}${share ? `, and the offer is ${share} of that` : ''}.${worth ? ` It is worth ${worth}.` : ''}`;
}

function ending(view: ViewIn<'over'>): string[] {
  const { held, result, deal, offers } = view;
  const declined = deal ? undefined : offers.at(-1);
  const lastOffer = declined ? ` The last offer was ${offerText(view, declined)}.` : '';
  const winnings = deal ? offerText(view, deal) : inCase(view, held);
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
