// A user's utility function. It may be of any size, change sign, jump, and be flat over a range.

import { consistencyCheck } from '../../core/consistency';
import { GameError, invalidOption, mustBe } from '../../core/errors';
import { bisect, type Range } from './bisect';
import { isPreciseAt } from './utility-precision';
import type { UtilityScale } from './utility-scale';

/**
 * The relative floating-point error allowed in an average: twice the most that was measured on 28
 * amounts.
 */
const DRIFT = 1e-14;

export function functionScale(
  utility: (winnings: number) => unknown,
  amounts: readonly number[],
  board: Range,
): UtilityScale {
  function ask(winnings: number): number {
    const value = utility(winnings);
    if (typeof value === 'number') return value;
    throw mustBe(`the utility of ${winnings}`, 'a number', value, 'INVALID_CALLBACK');
  }

  const onBoard = readValues(ask, amounts);
  let factor = factorFor(onBoard);

  function toUtility(winnings: number): number {
    const value = ask(winnings);
    // A utility that is 0 on the whole board shows its size only at an offer.
    if (value < Infinity) return value * (factor ||= factorFor([value]));
    throw mustBe(`the utility of ${winnings}`, 'finite', value, 'INVALID_CALLBACK');
  }

  /**
   * The floating-point error that an average may have. Where positive and negative utilities
   * cancel, their errors remain.
   */
  function slack(average: number, atLow: number, atHigh: number): number {
    const cancelled = Math.max(Math.min(-atLow, atHigh), 0);
    return DRIFT * (Math.abs(average) + 2 * cancelled);
  }

  const [atBottom, atTop] = [onBoard[0]! * factor, onBoard.at(-1)! * factor];
  return {
    toUtility,
    toAmount(average, low, high) {
      const error = slack(average, toUtility(low), toUtility(high));
      const amount = invert(toUtility, average, error, low, high);
      if (isPreciseAt(ask, amount, [low, high], board)) return amount;
      throw new GameError(
        'INVALID_CALLBACK',
        `the utility is almost the same number for different amounts from ${low} to ${high}, so floating-point error would decide the answer; leave out any constant that it adds, shift the amounts if it underflows to 0, or use utility: { riskAversion, wealth }`,
      );
    },
    isPreciseAt: (amount, low, high) => isPreciseAt(ask, amount, [low, high], board),
    // The whole board's slack is the widest, so it settles all but near ties without calling the utility.
    isAtLeast: (value, average, low, high) =>
      value >= average ||
      (value >= average - slack(average, atBottom, atTop) &&
        value >= average - slack(average, toUtility(low), toUtility(high))),
    slack: (average) => slack(average, atBottom, atTop),
    suits: () => true,
  };
}

function readValues(ask: (winnings: number) => number, amounts: readonly number[]): number[] {
  const consult = consistencyCheck('the utility');
  let before = -Infinity;
  return amounts.map((amount) => {
    const first = ask(amount);
    if (!Number.isFinite(first)) {
      throw invalidOption(
        'utility',
        `utility must be finite on the board, but is ${first} at ${amount}`,
      );
    }
    const value = consult(() => ask(amount));
    if (value < before) {
      throw new GameError('INVALID_CALLBACK', `the utility must never fall, but does at ${amount}`);
    }
    return (before = value);
  });
}

/**
 * What to multiply utilities by, or 0 if these do not tell. The solver sums up to 28! values before
 * it divides, so most are scaled down; tiny ones are scaled up, or they would underflow.
 * Multiplying by a power of two is exact.
 */
function factorFor(values: readonly number[]): number {
  const sizes = values.map(Math.abs).filter((size) => size > 0);
  if (sizes.length === 0) return 0;
  return Math.min(...sizes) < 1e-200 && Math.max(...sizes) < 1e200 ? 2 ** 100 : 2 ** -100;
}

/** The least amount from `low` to `high` whose utility is `average`, give or take `slack`. */
function invert(
  toUtility: (winnings: number) => number,
  average: number,
  slack: number,
  low: number,
  high: number,
): number {
  const leastAmountWith = (target: number): number =>
    bisect((amount) => toUtility(amount) >= target, [low, high]);

  // An average that floating-point error lifted just above a flat range would skip that whole
  // range. So if the utility is flat within the margin of error, the answer is the start of the flat range.
  const [least, most] = [leastAmountWith(average - slack), leastAmountWith(average)];
  const margin = (most - least) / 8;
  const level = toUtility(least + margin);
  return level === toUtility(most - margin) ? leastAmountWith(level) : most;
}
