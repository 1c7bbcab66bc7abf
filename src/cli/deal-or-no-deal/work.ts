// Predicts whether an exact answer will come within a second or so. Its time grows with the number of
// subsets of the amounts left. Nothing is timed, so a game prints the same text on every computer.

import type { BankerStyle } from 'door-or-deal/deal-or-no-deal';
import type { Context } from './context';

/** Rough upper bounds, for each subset. */
const NANOSECONDS = { advice: 50, adviceWithUtility: 130, outcomes: 140, estimate: 250 };
const MAX_NANOSECONDS = 1.2e9;

export function isQuick(
  task: 'advice' | 'outcomes' | 'estimate',
  calls: readonly { remaining: readonly number[] }[],
  { given, rules, utility }: Context,
): boolean {
  // A show's own banker offers so little early on that a risk-neutral answer skips most subsets.
  const isShow = given.edition !== 'classic' && !given.amounts && !given.rounds && !given.banker;
  const isNeutral = utility.riskAversion === 0;
  if (isShow && isNeutral && task !== 'estimate') return true;
  const { noise, rounding } = rules.banker as BankerStyle;
  // A banker with noise can make many offers at a call, and more of them if he rounds finely.
  const slowdown = !noise ? 1 : rounding === 'show' ? 2 : 8;
  const each = NANOSECONDS[task === 'advice' && !isNeutral ? 'adviceWithUtility' : task];
  const subsets = calls.reduce((sum, { remaining }) => sum + 2 ** remaining.length, 0);
  return slowdown * each * subsets <= MAX_NANOSECONDS;
}
