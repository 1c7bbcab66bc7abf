// A fast path for a risk-neutral player, for whom declining is worth at least the mean. A show's early offers are
// far below that, and proving it for a whole call spares the bounds most of their rows.

import { meanOf, noisyShare, priceOffer, raise, shareIn } from '../offer';
import type { ScheduledCall } from '../rules';
import type { Problem } from './problem';

/** The means of the sets are covered by intervals, each of which ends at this many times its start. */
const STEP = 1.05;

/** A factor that is far more than any floating-point error, so that a tie is never ruled out. */
const MARGIN = 1 + 1e-9;

/** Whether every offer at the call is surely below the mean of its set. `false` proves nothing. */
export function staysBelowTheMean(
  { rules, amounts }: Problem,
  { round, size }: ScheduledCall,
): boolean {
  const { banker } = rules;
  // Up to a power of 1, no set gets a higher offer than equal amounts with its mean would.
  if (typeof banker === 'function' || banker.power > 1) return false;

  // An offer may be clamped up to the lowest amount left, which is nearest the mean where the amounts are neighbours.
  const means = amounts
    .slice(size - 1)
    .map((_, first) => meanOf(amounts.slice(first, first + size)));
  if (means.some((mean, first) => amounts[first]! * MARGIN >= mean)) return false;

  const share = noisyShare(shareIn(banker, round, rules.rounds.length), banker.noise, 1);
  for (let mean = means[0]!; mean <= means.at(-1)!; mean *= STEP) {
    const raisedMean = raise(STEP * mean * MARGIN, banker.power);
    const offer = priceOffer(banker, rules.amounts, share, raisedMean, 0, Infinity);
    if (offer * MARGIN >= mean) return false;
  }
  return true;
}
