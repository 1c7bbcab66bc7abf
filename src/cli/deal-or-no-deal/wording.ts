// Phrases that advice, hints and the end of a game have in common.

import type { Advice } from 'door-or-deal/deal-or-no-deal';
import { percent } from '../format';

export const RISK_SCALE = '0 minds no risk, 1 is careful, and below 0 seeks risk';

export function adviceText({ action }: Advice): string {
  return action.type === 'deal' ? 'deal' : 'no deal';
}

/** An offer as a share of the mean; `null` if the mean is 0. */
export function shareText(offer: number, mean: number): string | null {
  if (mean === 0) return null;
  const share = offer / mean;
  return share < 0.5 ? percent(share, 0) : `${Math.round(100 * share)}%`;
}

export function riskText(riskAversion: number): string {
  return `${Number(riskAversion.toFixed(2))}`;
}
