// `advise deal-or-no-deal`: one offer, judged while the show is on.

import {
  advise,
  estimateRiskAversion,
  forecastOffer,
  GameError,
} from 'door-or-deal/deal-or-no-deal';
import { percentRange } from '../../front-end/format';
import { judge, riskOfLess, roundUp } from '../../front-end/review';
import type { Command } from '../flags';
import { tryLibrary } from '../library-errors';
import { paint, say, sayJson } from '../terminal';
import { wrap } from '../columns';
import { UsageError } from '../usage-error';
import { type Context, playerText, readContext, readPrizeFlag, wealthText } from './context';
import { dealHeading } from './heading';
import { nextOffer } from './next-offer';
import { readPrizesInPlay } from './prize-list';
import {
  averageText,
  offerText,
  payable,
  type Prize,
  prizeText,
  shareText,
  showsOnlyLabels,
} from './prizes';
import { warnIfTooHigh } from './slips';
import { isQuick } from './work';

const CHOICES = { deal: 'DEAL', noDeal: 'NO DEAL', either: 'A TIE' };
const RISK_FLAGS = 'If you would give up money for safety, add --risk-aversion and --wealth.';

export function adviseOnOffer(command: Command): void {
  const context = readContext(command);
  const { given, rules, opening, money, utility } = context;
  // The library never guesses the banker, and rejects even this trivial call if the rules do not name him.
  if (tryLibrary(() => advise({ ...given, remaining: [0, 1], offer: 0 })) instanceof GameError) {
    const needed = "--edition, --banker, or --rules with amounts or a banker's shares";
    throw new UsageError(`advise needs ${needed}, as it depends on the banker's later offers`);
  }
  const { left, gone } = readPrizesInPlay(command, context);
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
  const offered = offerText(opening, prize) + (share ? `, ${share} of the mean` : '');
  say(dealHeading(context), ...(command.opened ? [listLine('Gone', gone)] : []));
  say(listLine('Left', left), '', labelledRow('mean', averageText(opening, mean)));
  say(labelledRow(command.offer ? 'offer' : 'likely offer', offered));
  if (advice instanceof GameError) return say('', wrap(`No advice: ${advice.message}.`));
  const { best, breakEven } = judge(advice, money);
  const worth = averageText(opening, breakEven, money.rounded(breakEven));
  const either = best === 'either' ? ': either choice is right' : '';
  say(labelledRow('break-even', `${worth}, the offer that is as good as playing on`), '');
  say(wrap(`${paint('bold', CHOICES[best])}, ${playerText(context)}${either}.`));
  say(...risks(offer, remaining, context).map(wrap));
  say(...turningPoint(offer, remaining, context).map(wrap));
}

function labelledRow(name: string, text: string): string {
  return wrap(paint('dim', name.padEnd(14)) + text);
}

/** What playing on risks: ending with less than the offer, and how far the next offer may move. */
function risks(offer: number, remaining: number[], context: Context): string[] {
  if (!isQuick('solve', remaining, context.rules)) {
    return ['With so many amounts left, the risks of playing on would take too long to find.'];
  }
  const { rules, opening } = context;
  const risk = percentRange(riskOfLess({ remaining, offer }, context));
  const line = `If you play on, the probability of ending with less than the offer is ${risk}.`;

  const next = nextOffer({ remaining, offer }, rules);
  if (!next) return [line, 'There will be no further offer.'];
  const [min, max] = next.ends.map((amount) => offerText(opening, payable(opening, { amount })));
  const range = min === max ? min : `from ${min} to ${max}`;
  const unless = rules.swapOffers ? ', unless it is a swap,' : '';
  return [
    line,
    `The next offer${unless} ${next.isExact ? 'would be' : 'is likely to be'} ${range}.`,
  ];
}

/** The risk aversion at which the advice changes from no deal to deal. */
function turningPoint(offer: number, remaining: number[], context: Context): string[] {
  const {
    rules,
    utility: { wealth },
  } = context;
  const calls = [{ remaining, offer }];
  if (!context.isAboutRisk) return [paint('dim', RISK_FLAGS)];
  if (wealth === 0 || !isQuick('estimate', remaining, rules)) return [];
  const [turn = null] = estimateRiskAversion({ ...rules, calls, wealth }).indifference;
  const opening = `With ${wealthText(context)}, the advice is`;
  if (turn === null) return [`${opening} no deal at any risk aversion up to 10.`];
  if (turn === -10) return [`${opening} a deal at any risk aversion from -10 up.`];
  return [
    `${opening} a deal from a risk aversion of ${roundUp(turn)} up.`,
    paint('dim', '(0 is risk-neutral, 1 is cautious, and below 0 is risk-seeking.)'),
  ];
}
