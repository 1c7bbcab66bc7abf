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
import { asPrinted } from '../money';
import { namedTooOften } from './amount-list';
import { type Context, playerText, readContext, readPrizeFlag, wealthText } from './context';
import { dealHeading } from './heading';
import { riskOfLess } from './judging';
import { readPrizeList } from './prize-list';
import { averageText, offerText, payable, type Prize, prizeText, showsOnlyLabels } from './prizes';
import { warnIfTooHigh } from './slips';
import { adviceText, roundUp, shareText } from './wording';
import { isQuick } from './work';

const RISK_FLAGS = 'If you would give up money for safety, add --risk-aversion and --wealth.';

export function adviseOnOffer(command: Command): void {
  const context = readContext(command);
  const { given, rules, opening, money, utility } = context;
  // The library never guesses the banker, and rejects even this trivial call if the rules do not name him.
  if (tryLibrary(() => advise({ ...given, remaining: [0, 1], offer: 0 })) instanceof GameError) {
    const needed = "--edition, --banker, or --rules with amounts or a banker's shares";
    throw new UsageError(`advise needs ${needed}, as it depends on the banker's later offers`);
  }
  const { left, gone } = readPrizes(command, context);
  const remaining = left.map(({ amount }) => amount);
  const prize = command.offer
    ? payable(opening, readPrizeFlag('--offer', command.offer, context))
    : { amount: forecastOffer({ ...rules, remaining }) };
  const offer = prize.amount;
  const advice = tryLibrary(() => advise({ ...rules, remaining, offer, utility }));
  // With too many amounts for advice, the offer can still be compared with the mean.
  if (advice instanceof GameError && (command.json || advice.field !== 'remaining')) throw advice;
  warnIfTooHigh('the offer', offer, opening, remaining);
  if (command.json) return sayJson(advice);

  const mean = remaining.reduce((sum, amount) => sum + amount) / remaining.length;
  const share = !showsOnlyLabels(opening) && shareText(offer, mean);
  const listLine = (name: string, prizes: Prize[]): string =>
    wrap(`${name}: ${prizes.map((one) => prizeText(opening, one)).join('; ')}`);
  say(
    dealHeading(context),
    ...(command.opened ? [listLine('Gone', gone)] : []),
    listLine('Left', left),
    '',
    figure('mean', averageText(opening, mean)),
    figure(
      command.offer ? 'offer' : 'likely offer',
      offerText(opening, prize) + (share ? `, ${share} of the mean` : ''),
    ),
  );
  if (advice instanceof GameError) return say('', wrap(`No advice: ${advice.message}.`));
  const choice = adviceText(advice, money);
  const verdict = paint('bold', choice?.toUpperCase() ?? 'A TIE');
  say(
    figure(
      'break-even',
      `${averageText(opening, advice.breakEven, 'rounded')}, the offer that is as good as playing on`,
    ),
    '',
    wrap(`${verdict}, ${playerText(context)}${choice ? '' : ': either choice is right'}.`),
  );
  const turn = context.isAboutRisk
    ? turningPoint(offer, remaining, context)
    : [paint('dim', RISK_FLAGS)];
  say(...[...risks(offer, remaining, context), ...turn].map(wrap));
}

function figure(name: string, text: string): string {
  return wrap(paint('dim', name.padEnd(14)) + text);
}

/** The board's prizes that are in play and those that are gone, ascending. */
function readPrizes(
  { remaining, opened }: Command,
  context: Context,
): { left: Prize[]; gone: Prize[] } {
  const { opening } = context;
  const lists = remaining ?? opened;
  if (!lists) throw new UsageError('advise needs --remaining or --opened, with a list of prizes');
  const flag = remaining ? '--remaining' : '--opened';
  const typed = lists.flatMap((list) => {
    const prizes = readPrizeList(flag, list, context);
    if (typeof prizes === 'string') throw new UsageError(`${flag}: ${prizes}`);
    return prizes;
  });
  const board = opening.board.map(({ amount, label }) => ({ amount, label, isNamed: false }));
  // Names come first, since an amount can be any prize of that amount.
  for (const prize of typed.sort((a, b) => Number(!a.label) - Number(!b.label))) {
    const alike = board.filter((one) => asPrinted(one.amount) === asPrinted(prize.amount));
    const fits = alike.filter((one) => !one.isNamed && (!prize.label || one.label === prize.label));
    if (!fits[0]) throw new UsageError(`${flag}: ${namedTooOften(offerText(opening, prize))}`);
    if (fits.some(({ label }) => label !== fits[0]!.label))
      for (const one of fits) one.label = null;
    fits[0].isNamed = true;
  }
  const left = board.filter(({ isNamed }) => isNamed === Boolean(remaining));
  if (left.length >= 2) return { left, gone: board.filter((prize) => !left.includes(prize)) };
  const found = left[0] ? `just ${prizeText(opening, left[0])}` : 'none';
  throw new UsageError(`${flag} must leave two prizes or more in play, not ${found}`);
}

/** What playing on risks: ending with less than the offer, and how far the next offer may move. */
function risks(offer: number, remaining: number[], context: Context): string[] {
  if (!isQuick('outcomes', [{ remaining }], context)) {
    return ['With so many amounts left, the risks of playing on would take too long to find.'];
  }
  const { rules, utility, opening } = context;
  const bounds = riskOfLess(offer, { ...rules, remaining, utility }).map((risk) =>
    percent(risk, 0),
  );
  const lines = [
    `If you play on, the probability of ending with less than the offer is ${[...new Set(bounds)].join(' to ')}.`,
  ];

  const next = outcomes({ ...rules, remaining, swapOffers: false, strategy: 'firstOffer' });
  if (!next.dealsByRound.some(Boolean)) return [...lines, 'There will be no further offer.'];
  const [min, max] = [next.min, next.max].map((amount) => offerText(opening, { amount }));
  const range = min === max ? min : `from ${min} to ${max}`;
  return [
    ...lines,
    `The next offer${rules.swapOffers ? ', unless it is a swap,' : ''} would be ${range}.`,
  ];
}

/** The risk aversion at which the advice changes from no deal to deal. */
function turningPoint(offer: number, remaining: number[], context: Context): string[] {
  const { rules, wealth } = context;
  const calls = [{ remaining, offer }];
  if (wealth === 0 || !isQuick('estimate', calls, context)) return [];
  const [turn = null] = estimateRiskAversion({ ...rules, calls, wealth }).indifference;
  const opening = `With ${wealthText(context)}, the advice is`;
  if (turn === null) return [`${opening} no deal at any risk aversion up to 10.`];
  if (turn === -10) return [`${opening} a deal at any risk aversion from -10 up.`];
  return [
    `${opening} a deal from a risk aversion of ${roundUp(turn)} up.`,
    paint('dim', '(0 is risk-neutral, 1 is cautious, and below 0 is risk-seeking.)'),
  ];
}
