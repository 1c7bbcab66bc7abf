// Puts the review at the end of a game into words.

import type { View } from 'door-or-deal/deal-or-no-deal';
import { counted, rangeText } from '../../front-end/format';
import { callsToJudge, type Review, review, riskAversionRange } from '../../front-end/review';
import { type Context, playerText, wealthText } from './context';
import { averageText, offerText } from './prizes';
import { isQuick } from './work';

/** Yields each paragraph as soon as it is known, since the last takes the longest. */
export function* reviewText(view: View, context: Context): Generator<string> {
  const calls = callsToJudge(view).filter(({ decision }) => decision);
  const judged = calls.filter(({ remaining }) => isQuick('solve', remaining, context.rules));
  const findings = review(judged, context);
  if (judged.length > 0) yield scoreText(view, findings, calls.length, context);

  const rejected = view.history.filter(({ type }) => type === 'rejectCounter').length;
  if (rejected > 0) {
    const are = rejected === 1 ? 'is' : 'are';
    yield `Your ${counted(rejected, 'rejected counter-offer')} ${are} left out of this review.`;
  }

  const hasRange = context.isAboutRisk && context.utility.wealth > 0 && calls.length > 0;
  if (hasRange && isQuick('estimate', calls[0]!.remaining, context.rules))
    yield attitudeText(findings, context);
}

function scoreText(
  view: View,
  { verdicts, mistakes }: Review,
  decisions: number,
  context: Context,
): string {
  const judged = verdicts.length;
  const right = judged - mistakes.length;
  const offers = `${judged < decisions ? 'the last ' : ''}${counted(judged, 'offer')}`;
  const score =
    judged === 1 && decisions > 1
      ? `${right ? 'made' : 'missed'} the best choice at the last offer`
      : `made the best choice at ${right} of ${offers}`;
  const summary = `You ${score}, ${playerText(context)}.`;
  if (!mistakes[0]) return summary;
  const { round, decision, breakEven } = mistakes[0];
  const offer = decision === 'deal' ? view.deal! : view.offers.find((one) => one.round === round)!;
  const choice = `${decision === 'deal' ? 'took' : 'declined'} ${offerText(view, offer)}`;
  const worth = averageText(view, breakEven, context.money.beside(breakEven, offer.amount));
  return `${summary} In round ${round} you ${choice}, when playing on was worth ${worth}.`;
}

function attitudeText(findings: Review, context: Context): string {
  const range = riskAversionRange(findings, context);
  const withWealth = `with ${wealthText(context)}`;
  if (!range) {
    const [first, second] = findings.verdicts;
    const limit = first!.decision === 'deal' ? 'up to 10' : 'down to -10';
    return second
      ? `No single risk aversion from -10 to 10 explains all your decisions, ${withWealth}.`
      : `No risk aversion ${limit} explains your decision, ${withWealth}.`;
  }
  const [low, high] = range;
  if (low === null && high === null) return 'Your play shows nothing of your attitude to risk.';
  if (low === 0 && high === 0) return 'Your play is about risk-neutral.';
  const style = (low ?? 0) > 0 ? 'You played safe. ' : (high ?? 0) < 0 ? 'You took risks. ' : '';
  return `${style}Your play fits a risk aversion ${rangeText(low, high)}, ${withWealth}.`;
}
