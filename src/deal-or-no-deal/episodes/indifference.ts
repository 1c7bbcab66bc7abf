import { adviceOn } from '../exact/advise';
import { toProblem } from '../exact/problem';
import { MAX_RISK_AVERSION, riskAverse } from '../exact/risk-aversion';
import { riskNeutral } from '../exact/scale';
import type { ResolvedRules } from '../rules';
import type { FullCall } from './recorded-call';

const STEPS_PER_UNIT = 1e5;

/** The lowest risk aversion at which the advice is to deal, or `null` if it never is. */
export function indifferenceOf(
  rules: ResolvedRules,
  { remaining, offer }: FullCall,
  wealth: number,
): number | null {
  const problem = toProblem(rules, remaining, riskNeutral);
  const end = MAX_RISK_AVERSION * STEPS_PER_UNIT;
  let [refuses, deals] = [-end - 1, end + 1];
  while (deals - refuses > 1) {
    const step = Math.floor((refuses + deals) / 2);
    const utility = riskAverse(step / STEPS_PER_UNIT, wealth);
    if (adviceOn({ ...problem, utility }, offer).action.type === 'deal') deals = step;
    else refuses = step;
  }
  return deals > end ? null : deals / STEPS_PER_UNIT;
}
