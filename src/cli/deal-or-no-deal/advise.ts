// `advise deal-or-no-deal`: one offer, judged while the show is on.

import {
  advise,
  estimateRiskAversion,
  forecastOffer,
  GameError,
  outcomes,
} from 'door-or-deal/deal-or-no-deal';
import { percent } from '../format';
import type { Command } from '../flags';
import { tryLibrary } from '../library-errors';
import { paint, say, sayJson } from '../terminal';
import { wrap } from '../columns';
import { UsageError } from '../usage-error';
import { readAmountList, tooOften, without } from './amount-list';
import { prizeText } from './prizes';
import { playerText, readAmountFlag, readContext, type Context } from './context';
import { dealHeading } from './heading';
import { riskOfLess } from './judging';
import { warnIfTooHigh, warnOfForeignSign } from './slips';
import { adviceText, roundUp, shareText } from './wording';
import { isQuick } from './work';

const RISK_FLAGS = 'If you would give up money for safety, add --risk-aversion and --wealth.';

export function adviseOnOffer(command: Command): void {
  const context = readContext(command);
  const { given, rules, opening, board, money, utility } = context;
  // The default banker overpays, which would make the advice wrong for any real show.
  if (!given.edition && !given.banker && !given.amounts) {
    throw new UsageError(
      "advise needs --edition, --banker or --rules, as it depends on the banker's later offers",
    );
  }
  const remaining = readRemaining(command, context);
  const typedOffer = readAmountFlag('--offer', command.offer, money.currency, board);
  const offer = typedOffer ?? forecastOffer({ ...rules, remaining });
  const advice = tryLibrary(() => advise({ ...rules, remaining, offer, utility }));
  // With too many amounts for advice, the offer can still be compared with the mean.
  if (advice instanceof GameError && (command.json || advice.field !== 'remaining')) throw advice;
  warnIfTooHigh('the offer', offer, opening, remaining);
  if (command.json) return sayJson(advice);

  const mean = remaining.reduce((sum, amount) => sum + amount) / remaining.length;
  const offerText = typedOffer === undefined ? money.rounded(offer) : money.exact(offer);
  const share = shareText(offer, mean);
  say(
    dealHeading(context),
    ...(command.opened ? [listLine('Gone', without(opening.remaining, remaining), context)] : []),
    listLine('Left', remaining, context),
    '',
    figure('mean', money.rough(mean)),
    figure(
      typedOffer === undefined ? 'likely offer' : 'offer',
      share ? `${offerText}, ${share} of the mean` : offerText,
    ),
  );
  if (advice instanceof GameError) return say('', wrap(`No advice: ${advice.message}.`));
  const choice = adviceText(advice, money);
  const verdict = paint('bold', choice?.toUpperCase() ?? 'A TIE');
  say(
    figure(
      'break-even',
      `${money.rounded(advice.breakEven)}, the offer that is as good as playing on`,
    ),
    '',
    wrap(`${verdict}, ${playerText(context)}${choice ? '' : ': either choice is right'}.`),
  );
  say(...risks(offer, remaining, context).map(wrap));
  say(
    ...(context.isAboutRisk
      ? turningPoint(offer, remaining, context)
      : [paint('dim', RISK_FLAGS)]
    ).map(wrap),
  );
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
  { opening, board, money, editionNote }: Context,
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
  warnOfForeignSign(flag, lists.join(';'), money.currency);
  // The list has the amounts as they are printed. The library gets the board's own.
  const unnamed = [...board];
  for (const amount of named) unnamed[unnamed.indexOf(amount)] = NaN;
  const left = opening.remaining.filter(
    (_, index) => Number.isNaN(unnamed[index]) === Boolean(remaining),
  );
  if (left.length >= 2) return left;
  const found = left.length > 0 ? `just ${money.exact(left[0]!)}` : 'none';
  throw new UsageError(`${flag} must leave two amounts or more in play, not ${found}`);
}

/** What playing on risks: ending with less than the offer, and how far the next offer may move. */
function risks(offer: number, remaining: number[], context: Context): string[] {
  if (!isQuick('outcomes', [{ remaining }], context)) {
    return ['With so many amounts left, the risks of playing on would take too long to find.'];
  }
  const { rules, utility, money } = context;
  const bounds = riskOfLess(offer, { ...rules, remaining, utility }).map((risk) =>
    percent(risk, 0),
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
  if (wealth === 0 || !isQuick('estimate', calls, context)) return [];
  const [turn = null] = estimateRiskAversion({ ...rules, calls, wealth }).indifference;
  const opening = `With wealth of ${money.rough(wealth)}, the advice is`;
  if (turn === null) return [`${opening} no deal at any risk aversion up to 10.`];
  if (turn === -10) return [`${opening} a deal at any risk aversion from -10 up.`];
  return [
    `${opening} a deal from a risk aversion of ${roundUp(turn)} up.`,
    paint('dim', '(0 is risk-neutral, 1 is cautious, and below 0 is risk-seeking.)'),
  ];
}
