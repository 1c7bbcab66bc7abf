// Tells a utility that has lost its precision from one that is flat by design.
//
// A large added constant, as in the textbook's ((wealth + x)^power − 1) / power, can leave only the last few
// bits of a double to tell amounts apart. Such a utility is a staircase whose steps are one bit high, and so is
// one that underflows. A cap or a real step is flat too, but where its flat range ends, it clearly rises.

import { MAX_AMOUNT, MIN_AMOUNT } from '../prizes';
import { bisect, type Range } from './bisect';

/** An answer may be off by this share of the range of the amounts left, to either side. */
const TOLERANCE = 0.005;

/** A rise below this share of the utility's size is within the floating-point error of an average. */
const LEAST_RISE = 2e-14;

/** A rise below this has only a few digits left before it underflows to 0. */
const UNDERFLOW = 1e-318;

/** Whether the utility can place a certainty equivalent near `amount`, which lies in the range `left`. */
export function isPreciseAt(
  utility: (winnings: number) => number,
  amount: number,
  left: Range,
  board: Range,
): boolean {
  const margin = TOLERANCE * (left[1] - left[0]);
  const level = utility(amount);
  if (margin === 0 || !Number.isFinite(level)) return true;

  /** Off the board a utility may be NaN, which counts as a difference. */
  const differsAt = (winnings: number): boolean =>
    !(Math.abs(utility(winnings) - level) < Math.max(LEAST_RISE * Math.abs(level), UNDERFLOW));
  const isRuledOut = (other: number): boolean =>
    other < left[0] || other > left[1] || differsAt(other);
  if (isRuledOut(amount - margin) && isRuledOut(amount + margin)) return true;

  // It is flat here, or nearly so. That is by design if it rises sharply at either end of the flat range.
  // A utility need not be defined off the board, so each wider range is tried only if it is flat on the last.
  const wholeBoard: Range = [Math.min(board[0], left[0]), Math.max(board[1], left[1])];
  const range = [left, wholeBoard, [0, MAX_AMOUNT] as const].find((ends) =>
    ends.some((end) => utility(end) !== level),
  );
  // It is the same for every amount. A constant ignores its argument, but arithmetic passes NaN on.
  if (!range) return level === 0 || !Number.isNaN(utility(NaN));
  const start = bisect((winnings) => utility(winnings) >= level, [range[0], amount]);
  const end = bisect((winnings) => !(utility(winnings) <= level), [amount, range[1]]);
  const nearby = (edge: number): number => Math.min(margin, TOLERANCE * Math.max(edge, MIN_AMOUNT));
  return (
    differsAt(Math.max(start - nearby(start), range[0])) ||
    differsAt(Math.min(end + nearby(end), range[1]))
  );
}
