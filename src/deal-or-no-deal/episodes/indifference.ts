// Finds the risk aversion at which the advice on a call turns from declining to dealing, by
// bracketed root finding with secant and rational interpolation.
//
// It turns only once. For any fixed later play, declining is a gamble, whose certainty equivalent
// falls as risk aversion rises (Pratt's theorem). So does the highest of them, the break-even,
// while the offer stays the same.
//
// Each try solves the rest of the game. Interpolation takes about seven tries, where bisection
// would take 21. The tries lie on a grid, so that the answer does not depend on their order.

import { clamp } from '../../core/statistics';
import { adviceOn } from '../exact/advise';
import { toProblem } from '../exact/problem';
import { MAX_RISK_AVERSION, riskAverse } from '../exact/risk-aversion';
import { riskNeutral } from '../exact/utility-scale';
import type { ResolvedRules } from '../rules';
import type { FullCall } from './recorded-call';

const STEPS_PER_UNIT = 1e5;

/**
 * Interpolation converges slowly where the break-even is almost flat. After this many tries, the
 * search bisects.
 */
const MOST_GUESSES = 10;

interface Try {
  /** The risk aversion, in steps of the grid. */
  readonly step: number;
  /** How far the offer is above the break-even, as a share of it. */
  readonly excess: number;
}

/** The lowest risk aversion at which the advice is to deal, or `null` if it never is. */
export function indifferenceOf(
  rules: ResolvedRules,
  { remaining, offer }: FullCall,
  wealth: number,
): number | null {
  const problem = toProblem(rules, remaining, riskNeutral);
  const end = MAX_RISK_AVERSION * STEPS_PER_UNIT;
  // The highest step known to decline and the lowest known to deal. They start just off the grid.
  let [declines, deals] = [-end - 1, end + 1];
  const tries: Try[] = [];
  while (deals - declines > 1) {
    let guess = tries.length < MOST_GUESSES ? nextGuess(tries) : NaN;
    if (!(guess > declines - 1 && guess < deals + 1)) {
      guess = deals > end ? end : declines < -end ? -end : (declines + deals) / 2;
    }
    const step = clamp(Math.round(guess), declines + 1, deals - 1);
    const utility = riskAverse(step / STEPS_PER_UNIT, wealth);
    const { action, breakEven } = adviceOn({ ...problem, utility }, offer);
    tries.push({ step, excess: offer / breakEven - 1 });
    if (action.type === 'deal') deals = step;
    else declines = step;
  }
  return deals > end ? null : deals / STEPS_PER_UNIT + 0;
}

/**
 * Estimates where the excess is 0: on a line through two tries, or a hyperbola through the last
 * three.
 */
function nextGuess(tries: readonly Try[]): number {
  const [last, second, third] = [tries.at(-1), tries.at(-2), tries.at(-3)];
  if (!last) return 0;
  if (!second) return (last.excess < 0 ? 2 : -2) * STEPS_PER_UNIT;
  const slopeTo = ({ step, excess }: Try): number => (last.excess - excess) / (last.step - step);
  const slope = third
    ? (second.excess * slopeTo(third) - third.excess * slopeTo(second)) /
      (second.excess - third.excess)
    : slopeTo(second);
  return last.step - last.excess / slope;
}
