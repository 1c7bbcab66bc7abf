// The review at the end of a game, which judges each decision by what the player knew at the time.
// Each amount left at a call doubles the work, so whatever would take over a second or so is left out.

import {
  advise,
  estimateRiskAversion,
  type FullCall,
  GameError,
  type RiskAversion,
  type View,
} from 'door-or-deal/deal-or-no-deal';
import { counted } from '../format';
import { tryLibrary } from '../library-errors';
import { type Context, playerText, wealthText } from './context';
import { callsToJudge } from './judging';
import { averageText, offerText } from './prizes';
import { ESTIMATE_STEP, isNegligible, roundUp } from './wording';
import { isQuick } from './work';

interface Mistake extends FullCall {
  readonly breakEven: number;
  readonly cost: number;
}

/** Yields each paragraph as soon as it is known, since the last can take a second. */
export function* review(view: View, context: Context): Generator<string> {
  const calls = callsToJudge(view).filter(({ decision }) => decision);
  const judged = calls.filter((_, start) => isQuick('advice', calls.slice(start), context));
  const mistakes = mistakesIn(judged, context, context.utility);
  if (judged.length > 0) yield verdict(view, judged.length, calls.length, mistakes, context);

  const rejected = view.history.filter(({ type }) => type === 'rejectCounter').length;
  if (rejected > 0) {
    const are = rejected === 1 ? 'is' : 'are';
    yield `Your ${counted(rejected, 'rejected counter-offer')} ${are} left out of this review.`;
  }

  if (!context.isAboutRisk || calls.length === 0 || judged.length < calls.length) return;
  if (!isQuick('estimate', calls, context)) return;
  // There is no estimate for a wealth of 0.
  const line = tryLibrary(() => riskLine(calls, mistakes.length === 0, context));
  if (!(line instanceof GameError)) yield line;
}

/** The costliest comes first. */
function mistakesIn(
  calls: FullCall[],
  { rules, money }: Context,
  utility?: RiskAversion,
): Mistake[] {
  return calls
    .flatMap((call) => {
      const { breakEven, cost } = advise({ ...rules, ...call, utility });
      return isNegligible(cost!, call.offer, breakEven, money)
        ? []
        : { ...call, breakEven, cost: cost! };
    })
    .sort((a, b) => b.cost - a.cost);
}

function verdict(
  view: View,
  judged: number,
  decisions: number,
  [worst, ...others]: readonly Mistake[],
  context: Context,
): string {
  const right = worst ? judged - 1 - others.length : judged;
  const offers = `${judged < decisions ? 'the last ' : ''}${counted(judged, 'offer')}`;
  const score =
    judged === 1 && decisions > 1
      ? `${right ? 'made' : 'missed'} the best choice at the last offer`
      : `made the best choice at ${right} of ${offers}`;
  const summary = `You ${score}, ${playerText(context)}.`;
  if (!worst) return summary;
  const { round, decision, breakEven, cost } = worst;
  const offer = decision === 'deal' ? view.deal! : view.offers.find((one) => one.round === round)!;
  const choice = `${decision === 'deal' ? 'took' : 'declined'} ${offerText(view, offer)}`;
  // Dropping the decimals could hide a cost under 1.
  const worth = averageText(view, breakEven, cost < 1 ? 'rounded' : 'rough');
  return `${summary} In round ${round} you ${choice}, when playing on was worth ${worth}.`;
}

function riskLine(decided: FullCall[], isFlawless: boolean, context: Context): string {
  const { rules, wealth, utility } = context;
  // If every amount left equals the offer, either decision suits any player.
  const calls = decided.filter(({ remaining, offer }) => remaining.some((left) => left !== offer));
  const estimate = estimateRiskAversion({ ...rules, calls, wealth });
  const withWealth = `with ${wealthText(context)}`;

  // The estimate takes every tie as a reason to deal, and counts costs under a coin. The verdict does
  // neither, so the range is widened to any risk aversion at which the verdict finds no mistake.
  const fitting = isFlawless ? [utility?.riskAversion ?? 0] : [];
  if (utility && mistakesIn(calls, context).length === 0) fitting.push(0);
  if (!estimate.consistent && fitting.length === 0) {
    const limit = decided[0]!.decision === 'deal' ? 'up to 10' : 'down to -10';
    return decided.length === 1
      ? `No risk aversion ${limit} explains your decision, ${withWealth}.`
      : `No single risk aversion from -10 to 10 explains all your decisions, ${withWealth}.`;
  }

  const [low, high] = roundedRange(estimate.low, estimate.high, fitting);
  if (low === null && high === null) return 'Your play shows nothing of your attitude to risk.';
  if (low === 0 && high === 0) return 'Your play is about risk-neutral.';
  let range = low === high ? `of about ${low}` : `from ${low} to ${high}`;
  if (low === null || high === null)
    range = `of ${low ?? high} or ${low === null ? 'less' : 'more'}`;
  const style = (low ?? 0) > 0 ? 'You played safe. ' : (high ?? 0) < 0 ? 'You took risks. ' : '';
  return `${style}Your play fits a risk aversion ${range}, ${withWealth}.`;
}

/**
 * Rounds the range from `low` to just below `high` inwards, so that every value shown explains the
 * play, and extends it to the `fitting` values. A narrow range gets more decimals.
 */
function roundedRange(
  low: number | null,
  high: number | null,
  fitting: readonly number[],
  decimals = 2,
): [number | null, number | null] {
  const from = low === null ? null : Math.min(roundUp(low, decimals), ...fitting);
  const to =
    high === null ? null : Math.max(0 - roundUp(ESTIMATE_STEP - high, decimals), ...fitting);
  const isEmpty = from !== null && to !== null && from > to;
  return isEmpty ? roundedRange(low, high, fitting, decimals + 1) : [from, to];
}
