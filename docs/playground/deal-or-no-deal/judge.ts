// What the hint and the review ask the library. The verdicts all come from the `cost` of `advise`.

import {
  advise,
  type Decision,
  type Estimate,
  estimateRiskAversion,
  type RiskAversion,
  type Rules,
} from 'door-or-deal/deal-or-no-deal';

/** The smallest coin that the page shows. A choice that costs less is no mistake. */
const CENT = 0.01;

export type Choice = Decision['type'];

/** A sum to take or leave: the banker's offer, or the player's own price if the banker accepted it. */
export interface Call {
  remaining: number[];
  offer: number;
  /** `null` if the offer is still open, or was lost to a rejected counter-offer. */
  decision: Choice | null;
}

export interface Verdict extends Call {
  /** The certainty equivalent of playing on. */
  breakEven: number;
  /** The choice that is no mistake, or `either`. */
  best: Choice | 'either';
  /** What the decision gave up; `null` if there was none. */
  cost: number | null;
}

export type Range = [lowest: number, highest: number];

export interface Player {
  rules: Rules;
  utility: RiskAversion;
}

export function judge({ rules, utility }: Player, call: Call): Verdict {
  const advice = {
    deal: advise({ ...rules, ...call, utility, decision: 'deal' }),
    noDeal: advise({ ...rules, ...call, utility, decision: 'noDeal' }),
  };
  const { action, breakEven } = advice.deal;
  const isClose = advice.deal.cost! < CENT && advice.noDeal.cost! < CENT;
  const cost = call.decision && advice[call.decision].cost;
  return { ...call, breakEven, best: isClose ? 'either' : action.type, cost };
}

export function isMistake({ cost }: Verdict): boolean {
  return cost !== null && cost >= CENT;
}

/** A loss that was too small to be a mistake is left out, so that it cannot count as one here. */
export function estimate({ rules, utility }: Player, verdicts: Verdict[]): Estimate | null {
  const calls = verdicts
    .filter((verdict) => verdict.cost === 0 || isMistake(verdict))
    .map(({ remaining, offer, decision }) => ({ remaining, offer, decision }));
  if (calls.length === 0) return null;
  return estimateRiskAversion({ ...rules, calls, wealth: utility.wealth });
}
