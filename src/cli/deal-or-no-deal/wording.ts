// What advice, hints and the review of a game have in common.

import type { Advice } from 'door-or-deal/deal-or-no-deal';
import { percent } from '../format';
import type { Money } from '../money';

/** `estimateRiskAversion` answers in multiples of this. */
export const ESTIMATE_STEP = 1e-5;

/** Whether the cost of the other decision is too small to show in the figures. */
export function isNegligible(
  cost: number,
  offer: number,
  breakEven: number,
  money: Money,
): boolean {
  // The margin is for a cost of one coin that floating-point error left just under it.
  return cost < 0.999_999 * money.coin || money.rounded(offer) === money.rounded(breakEven);
}

/** "deal" or "no deal"; `null` for a tie. */
export function adviceText({ action, offer, breakEven }: Advice, money: Money): string | null {
  if (isNegligible(Math.abs(breakEven - offer!), offer!, breakEven, money)) return null;
  return action.type === 'deal' ? 'deal' : 'no deal';
}

/** An offer as a share of the mean; `null` if the mean is 0. */
export function shareText(offer: number, mean: number): string | null {
  if (mean === 0) return null;
  const share = offer / mean;
  return share < 0.5 ? percent(share, 0) : `${Math.round(100 * share)}%`;
}

/** Rounds up an estimated risk aversion. Adding 0 turns -0 into 0. */
export function roundUp(riskAversion: number, decimals = 2): number {
  const steps = Math.round(riskAversion / ESTIMATE_STEP);
  return Math.ceil(steps / 10 ** (5 - decimals)) / 10 ** decimals + 0;
}
