// Phrases that advice, hints and the end of a game have in common.

import type { Advice } from 'door-or-deal/deal-or-no-deal';
import { percent } from '../figures';

export const RISK_SCALE = '0 minds no risk, 1 is careful, and below 0 seeks risk';

export function adviceText({ action }: Advice): string {
  return action.type === 'deal' ? 'deal' : 'no deal';
}

/** An offer as a share of the mean; `null` where nothing is left to win. */
export function shareText(offer: number, mean: number): string | null {
  return mean > 0 ? percent(offer / mean, 0) : null;
}

export function riskText(riskAversion: number): string {
  return `${Number(riskAversion.toFixed(2))}`;
}
