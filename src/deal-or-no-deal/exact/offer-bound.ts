// Proves, without visiting any set, that a style's offers at a call all stay below a share of the mean.
// With a share of 1, a risk-neutral player never deals there, since declining is worth at least the mean.
//
// An offer is the banker's figure, rounded, and then clamped. So it is at most the largest of three values,
// and each of them is compared with the mean of the set:
//
// 1. The lowest amount of the set, to which the offer may be clamped up. Of the sets with that lowest
//    amount, the one whose amounts are neighbours on the board has the lowest mean, so only those are tried.
// 2. What 0 rounds to. That is the lowest prize for a banker who rounds to prizes, and otherwise 0.
// 3. The figure, plus what rounding can add: half a step, or nothing where it rounds down. The figure is at
//    most a multiple of the mean: the round's share at the top of the noise, times the most by which the
//    power mean can exceed the mean. Among the figures that have one step, the lowest gains most in
//    proportion. So only the lowest mean is tried, and the means whose figures begin a coarser step.

import { meanOf, noisyShare, shareIn } from '../offer';
import { round, stepsOf } from '../rounding';
import type { ScheduledCall } from '../rules';
import type { Problem } from './problem';

/** Far more than any floating-point error, so that a tie is never taken for a miss. */
const MARGIN = 1e-9;

/** Whether every offer at the call is surely below `shareOfMean` × the mean. `false` proves nothing. */
export function staysBelow(
  shareOfMean: number,
  { rules, amounts }: Problem,
  call: ScheduledCall,
): boolean {
  const { banker } = rules;
  if (typeof banker === 'function') return false;
  const { noise, power, rounding } = banker;
  const { size } = call;
  const isBelow = (offer: number, mean: number): boolean =>
    offer < shareOfMean * mean * (1 - MARGIN);

  const means = amounts
    .slice(size - 1)
    .map((_, lowest) => meanOf(amounts.slice(lowest, lowest + size)));
  const leastRounded = round(0, rounding, rules.amounts);
  if (!means.every((mean, lowest) => isBelow(Math.max(amounts[lowest]!, leastRounded), mean)))
    return false;

  // A power mean is at most the mean for a power up to 1. For a higher one, it is furthest above the mean
  // when all amounts but one are 0.
  const excess = power > 1 ? size ** (1 - 1 / power) : 1;
  const multiple = excess * noisyShare(shareIn(banker, call.round, rules.rounds.length), noise, 1);
  if (rounding === 'whole' || rounding === 'prize') return isBelow(multiple, 1);
  const leastMean = means[0]!;
  return stepsOf(rounding).every(([from, step]) =>
    from > multiple * leastMean
      ? isBelow(from + step / 2, from / multiple)
      : isBelow(multiple * leastMean + step / 2, leastMean),
  );
}
