// The end of a game judges its decisions by what the player knew at the time. Each amount left at a
// call doubles the work of judging it, so the work is counted first, and what would take over a
// second or so is left out.

import {
  advise,
  callsOf,
  estimateRiskAversion,
  type FullCall,
  GameError,
  type View,
} from 'door-or-deal/deal-or-no-deal';
import { tryLibrary } from '../library-errors';
import { amountText } from './prizes';
import { playerText, type Context } from './context';
import { riskText } from './wording';

/** The most sets of amounts, over all calls, for one `advise` on each. A utility costs more. */
const MOST_SETS = 2 ** 22.5;
const COST_OF_A_UTILITY = 4;
/** The same for `estimateRiskAversion`, which advises many times on each call. */
const MOST_SETS_FOR_RISK = 2 ** 21.5;

/** A smaller risk aversion is shown as 0. */
const NEAR_ZERO = 0.005;

/**
 * A line on the decisions, and a slower one on the taste for risk, each as soon as it is known.
 * Either is left out if it has no exact answer.
 */
export function* review(view: View, context: Context): Generator<string> {
  const calls = callsOf(view).filter(({ decision }) => decision);
  const judged = affordable(calls, MOST_SETS / (context.utility ? COST_OF_A_UTILITY : 1));
  if (judged.length === 0) return;
  const decisions = tryLibrary(() =>
    decisionsLine(view, judged, judged.length < calls.length, context),
  );
  if (!(decisions instanceof GameError)) yield decisions;
  if (affordable(calls, MOST_SETS_FOR_RISK).length < calls.length) return;
  const risk = tryLibrary(() => riskLine(calls, context));
  if (!(risk instanceof GameError)) yield risk;
}

/** As many of the last calls as have at most `sets` sets of amounts between them. */
function affordable(calls: readonly FullCall[], sets: number): FullCall[] {
  const setsFrom = (start: number): number =>
    calls.slice(start).reduce((sum, { remaining }) => sum + 2 ** remaining.length, 0);
  return calls.filter((_, start) => setsFrom(start) <= sets);
}

function decisionsLine(
  view: View,
  calls: readonly FullCall[],
  arePartial: boolean,
  context: Context,
): string {
  const { rules, utility, money } = context;
  const mistakes = calls
    .map((call) => {
      const { remaining, offer, decision } = call;
      const { action, breakEven } = advise({ ...rules, remaining, offer, utility });
      return {
        ...call,
        breakEven,
        cost: action.type === decision ? 0 : Math.abs(breakEven - offer),
      };
    })
    .filter(({ cost }) => cost > 0)
    .sort((a, b) => b.cost - a.cost);

  const your = arePartial ? 'your last' : 'your';
  const right = calls.length - mistakes.length;
  const tally =
    calls.length === 1
      ? `${your} decision was ${right ? '' : 'not '}the best`
      : `${right} of ${your} ${calls.length} decisions ${right === 1 ? 'was' : 'were'} the best`;
  const summary = `Luck aside, ${tally} for ${playerText(context)}.`;
  const [worst] = mistakes;
  if (!worst) return summary;
  const choice = `${worst.decision === 'deal' ? 'took' : 'refused'} ${amountText(view, worst.offer)}`;
  return `${summary} In round ${worst.round} you ${choice}, when playing on was worth ${money.rough(worst.breakEven)}.`;
}

function riskLine(calls: readonly FullCall[], { rules, wealth, money }: Context): string {
  const { low, high, consistent } = estimateRiskAversion({ ...rules, calls, wealth });
  if (!consistent) return 'No single risk aversion, from -10 to 10, explains your play.';
  if (low === null && high === null) return 'Your play shows nothing of your taste for risk.';
  const bounds = [
    ...(low === null ? [] : [`above ${riskText(low)}`]),
    ...(high === null ? [] : [`below ${riskText(high)}`]),
  ];
  const range = `a risk aversion ${bounds.join(' and ')}, with wealth of ${money.rough(wealth)}`;
  if (low !== null && low >= NEAR_ZERO) return `You played safe: ${range}.`;
  if (high !== null && high <= -NEAR_ZERO) return `You sought risk: ${range}.`;
  return `Your play fits ${range}.`;
}
