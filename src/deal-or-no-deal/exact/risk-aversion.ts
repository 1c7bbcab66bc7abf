// Constant relative risk aversion (CRRA, or isoelastic utility). With power = 1 − riskAversion, the
// utility of some winnings is (wealth + winnings)^power / power, or the logarithm where the power is 0.
//
// Shifting or scaling a utility changes no answer, so there are several ways to write it, and each
// loses precision somewhere. The plain one rounds away winnings that are small beside the wealth.
// Measuring from the wealth fixes that, but flattens out where the winnings are large.

import { invalidOption } from '../../core/errors';
import { clamp } from '../../core/statistics';
import { isAtLeast, type ResolvedUtility, riskNeutral, slack } from './utility-scale';

/** Risk aversion runs from minus this to this. */
export const MAX_RISK_AVERSION = 10;

/** With at most this many amounts, there are too few offers for a cache to help. */
const FEW_AMOUNTS = 10;

type Curve = (value: number) => number;

interface Form {
  readonly toUtility: Curve;
  readonly inverse: Curve;
  readonly suits: (amount: number) => boolean;
}

export function riskAverse(riskAversion: number, wealth: number): ResolvedUtility {
  if (riskAversion === 0) return riskNeutral;
  return (amounts, size) => {
    const { toUtility, inverse, suits } = formFor(1 - riskAversion, wealth, size);
    const lowest = amounts[0]!;
    if (!Number.isFinite(toUtility(lowest))) {
      throw invalidOption(
        'utility',
        `utility must be finite on the board, but is -Infinity at ${lowest}; give the player some wealth`,
      );
    }
    return {
      toUtility: amounts.length > FEW_AMOUNTS ? memoized(toUtility) : toUtility,
      toAmount: (utility, low, high) => clamp(inverse(utility), low, high),
      inverse,
      isAtLeast,
      slack,
      isPreciseAt: () => true,
      suits,
    };
  };
}

function formFor(power: number, wealth: number, size: number): Form {
  const growth: Curve = (winnings) => Math.log1p(winnings / wealth);
  const bendsLittle = (amount: number): boolean => Math.abs(power * growth(amount)) < 1;
  if (wealth > size / 1000 && bendsLittle(size)) {
    return fromLogarithm(power, growth, (log) => wealth * Math.expm1(log), bendsLittle);
  }
  const showsBesideWealth = (amount: number): boolean => amount >= wealth / 1000;
  // Near a power of 0, the plain formula gives almost the same value for every amount.
  if (Math.abs(power) < 1 / 30) {
    const toLog: Curve = (winnings) => Math.log(wealth + winnings);
    return fromLogarithm(power, toLog, (log) => Math.exp(log) - wealth, showsBesideWealth);
  }
  return {
    toUtility: (winnings) => (wealth + winnings) ** power / power,
    inverse: (utility) => (power * utility) ** (1 / power) - wealth,
    suits: showsBesideWealth,
  };
}

/** The utility as (e^(power × log) − 1) / power, which tends to the logarithm itself. */
function fromLogarithm(power: number, toLog: Curve, fromLog: Curve, suits: Form['suits']): Form {
  if (power === 0) return { toUtility: toLog, inverse: fromLog, suits };
  return {
    toUtility: (winnings) => Math.expm1(power * toLog(winnings)) / power,
    inverse: (utility) => fromLog(Math.log1p(Math.max(power * utility, -1)) / power),
    suits,
  };
}

/**
 * A direct-mapped cache. A power is slow to compute, and a banker who rounds makes the same few
 * offers again and again.
 */
function memoized(curve: Curve): Curve {
  const keys = new Float64Array(1021).fill(NaN);
  const values = new Float64Array(1021);
  return (winnings) => {
    const slot = (winnings >>> 0) % 1021;
    if (keys[slot] !== winnings) {
      keys[slot] = winnings;
      values[slot] = curve(winnings);
    }
    return values[slot]!;
  };
}
