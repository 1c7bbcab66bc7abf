// `advise deal-or-no-deal`: one offer, judged while the show is on.

import {
  type Advice,
  advise,
  estimateRiskAversion,
  forecastOffer,
  GameError,
  outcomes,
} from 'door-or-deal/deal-or-no-deal';
import { counted, percent } from '../format';
import type { Command } from '../flags';
import { tryLibrary } from '../library-errors';
import { paint, say, sayJson } from '../terminal';
import { wrap } from '../text';
import { UsageError } from '../usage-error';
import { readAmountList, tooOften, without } from './amount-list';
import { prizeText } from './prizes';
import { playerText, readAmountFlag, readContext, type Context } from './context';
import { adviceText, roundUp, shareText, tieText } from './wording';
import { isQuick } from './work';

export function adviseOnOffer(command: Command): void {
  const context = readContext(command);
  const { given, rules, board, money, utility } = context;
  // The default banker overpays, which would make the advice wrong for any real show.
  if (!given.edition && !given.banker && !given.amounts) {
    throw new UsageError(
      "advise needs --edition, --banker or --rules, as it depends on the banker's later offers",
    );
  }
  const remaining = readRemaining(command, context);
  const typedOffer = readAmountFlag('--offer', command.offer, money.currency);
  const offer = typedOffer ?? forecastOffer({ ...rules, remaining });
  const getAdvice = (): Advice => advise({ ...rules, remaining, offer, utility });
  if (command.json) return sayJson(getAdvice());
  const advice = tryLibrary(getAdvice);
  // With too many amounts for advice, the offer can still be compared with the mean.
  if (advice instanceof GameError && advice.field !== 'remaining') throw advice;

  const mean = remaining.reduce((sum, amount) => sum + amount) / remaining.length;
  const offerText = typedOffer === undefined ? money.rounded(offer) : money.exact(offer);
  const share = shareText(offer, mean);
  say(
    `${paint('bold', 'Deal or No Deal')}: ${counted(remaining.length, 'amount')} left`,
    ...(command.opened ? [listLine('Gone', without(board, remaining), context)] : []),
    listLine('Left', remaining, context),
    '',
    figure('mean', money.rough(mean)),
    figure(
      typedOffer === undefined ? 'likely offer' : 'offer',
      share ? `${offerText}, ${share} of the mean` : offerText,
    ),
  );
  if (advice instanceof GameError) return say('', wrap(`No advice: ${advice.message}.`));
  say(
    figure(
      'break-even',
      `${money.rounded(advice.breakEven)}, what playing on as well as possible is worth`,
    ),
    '',
    wrap(
      `${paint('bold', adviceText(advice).toUpperCase())}, ${playerText(context)}.${tieText(advice, money)}`,
    ),
  );
  say(...risks(offer, remaining, context).map(wrap));
  say(...turningPoint(offer, remaining, context).map(wrap));
}

/** An amount gets its label too, unless prizes with different labels share it. */
function listLine(name: string, amounts: readonly number[], { opening }: Context): string {
  const prizes = amounts.map((amount) => {
    const alike = opening.board.filter((prize) => prize.amount === amount);
    const { label } = alike[0]!;
    return prizeText(opening, {
      amount,
      label: alike.every((prize) => prize.label === label) ? label : null,
    });
  });
  return wrap(`${name}: ${prizes.join('; ')}`);
}

function figure(name: string, text: string): string {
  return paint('dim', name.padEnd(14)) + text;
}

/** The amounts in play, ascending. */
function readRemaining(
  { remaining, opened }: Command,
  { board, money, editionNote }: Context,
): number[] {
  const lists = remaining ?? opened;
  if (!lists) throw new UsageError('advise needs --remaining or --opened, with a list of amounts');
  const flag = remaining ? '--remaining' : '--opened';
  const named = lists.flatMap((list) => {
    const amounts = readAmountList(list, board, money, editionNote);
    if (typeof amounts === 'string') throw new UsageError(`${flag}: ${amounts}`);
    return amounts;
  });
  const [extra] = without(named, board);
  if (extra !== undefined) throw new UsageError(`${flag}: ${tooOften(extra, money)}`);
  const left = remaining ? named.sort((a, b) => a - b) : without(board, named);
  if (left.length >= 2) return left;
  const found = left.length > 0 ? `just ${money.exact(left[0]!)}` : 'none';
  throw new UsageError(`${flag} must leave two amounts or more in play, not ${found}`);
}

/** What playing on risks: ending with less than the offer, and how far the next offer may move. */
function risks(offer: number, remaining: number[], context: Context): string[] {
  if (!isQuick('outcomes', [{ remaining }], context)) return [];
  const { rules, utility, money } = context;
  const { distribution } = outcomes({ ...rules, remaining, utility });
  // A row may hold winnings on both sides of the offer, and then only bounds are known.
  const bounds = (['to', 'from'] as const).map((end) =>
    percent(1 - (distribution.find((row) => row[end] >= offer)?.atLeast ?? 0), 0),
  );
  const lines = [
    `If you play on, the probability of ending with less than the offer is ${[...new Set(bounds)].join(' to ')}.`,
  ];

  const next = outcomes({ ...rules, remaining, swapOffers: false, strategy: 'firstOffer' });
  if (!next.dealsByRound.some(Boolean)) return [...lines, 'There will be no further offer.'];
  const [min, max] = [next.min, next.max].map((amount) => money.rounded(amount));
  const range = min === max ? min : `from ${min} to ${max}`;
  return [
    ...lines,
    `The next offer${rules.swapOffers ? ', unless it is a swap,' : ''} would be ${range}.`,
  ];
}

/** The risk aversion at which the advice changes from no deal to deal. */
function turningPoint(offer: number, remaining: number[], context: Context): string[] {
  const { rules, wealth, money } = context;
  const calls = [{ remaining, offer }];
  if (!isQuick('estimate', calls, context)) {
    return ['With so many amounts left, further figures would take too long to find.'];
  }
  if (wealth === 0) return [];
  const [turn = null] = estimateRiskAversion({ ...rules, calls, wealth }).indifference;
  const opening = `With wealth of ${money.rough(wealth)}, it is`;
  if (turn === null) return [`${opening} no deal at any risk aversion up to 10.`];
  if (turn === -10) return [`${opening} a deal at any risk aversion from -10 up.`];
  return [
    `${opening} a deal from a risk aversion of ${roundUp(turn)} up.`,
    paint('dim', '(Risk aversion: 0 goes by the averages, 1 is cautious, below 0 likes a gamble.)'),
  ];
}
