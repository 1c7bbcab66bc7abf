import { describe, GameError, mustBe } from '../../core/errors';
import { isRecord, readFields, readNumber } from '../../core/options';
import { clamp } from '../../core/statistics';
import { consistencyCheck } from '../../core/consistency';
import { readAmount } from '../prizes';

/** Constant relative risk aversion: the usual model of how much a person minds a gamble. */
export interface RiskAversion {
  /** From 0 to 10. At 0 only the mean counts; at 1 utility is the logarithm. Required. */
  riskAversion: number;
  /** What the player has already, to which the winnings are added: from 0 to 10^12. Required. */
  wealth: number;
}

/**
 * What winnings are worth to the player: a risk aversion, or a function of the winnings that never
 * decreases and is finite on the board.
 */
export type Utility = RiskAversion | ((winnings: number) => number);

/** A utility and its inverse. Any increasing linear change of a utility gives the same answers. */
export interface Scale {
  toUtility(winnings: number): number;
  /** The least sure amount from `low` to `high` with this utility. */
  toAmount(utility: number, low: number, high: number): number;
}

export const LINEAR: Scale = {
  toUtility: (winnings) => winnings,
  toAmount: (utility, low, high) => clamp(utility, low, high),
};

/** Reads a utility for the ascending `amounts`, on a board whose largest is `top`. */
export function readUtility(given: unknown, amounts: readonly number[], top: number): Scale {
  if (given === undefined) return LINEAR;
  if (typeof given === 'function') return ownScale(given as (winnings: number) => unknown, amounts);
  if (!isRecord(given)) throw mustBe('utility', '{ riskAversion, wealth } or a function', given);
  const fields = readFields('utility', given, ['riskAversion', 'wealth']);
  const riskAversion = readNumber('utility.riskAversion', fields.riskAversion, 0, 10);
  const wealth = readAmount('utility.wealth', fields.wealth);
  if (riskAversion === 0) return LINEAR;
  const [toUtility, inverse] = riskAverse(1 - riskAversion, wealth, top);
  requireFinite(amounts[0]!, toUtility(amounts[0]!), '; give the player some wealth');
  return {
    toUtility,
    toAmount: (utility, low, high) => clamp(inverse(utility), low, high),
  };
}

type Curve = (value: number) => number;

/** (wealth + winnings)^power / power and its inverse, in whichever form keeps the most digits. */
function riskAverse(power: number, wealth: number, top: number): [Curve, Curve] {
  // Against great wealth, winnings are a small change that the plain formula would round away.
  const isRich = wealth > top / 1000;
  const growth: Curve = isRich ? (x) => Math.log1p(x / wealth) : (x) => Math.log(wealth + x);
  const winnings: Curve = isRich ? (g) => wealth * Math.expm1(g) : (g) => Math.exp(g) - wealth;
  if (power === 0) return [growth, winnings];
  if (Math.abs(power * (isRich ? growth(top) : 30)) < 1) {
    return [
      (x) => Math.expm1(power * growth(x)) / power,
      (utility) => winnings(Math.log1p(Math.max(power * utility, -1)) / power),
    ];
  }
  // Where the curve bends this much, the form above would level off within the board.
  return [
    (x) => (wealth + x) ** power / power,
    (utility) => (power * utility) ** (1 / power) - wealth,
  ];
}

/** The induction adds up to 28! values before it divides, so it needs this much room. */
const HEADROOM = 7.888609052210118e-31; // 2^-100

function ownScale(utility: (winnings: number) => unknown, amounts: readonly number[]): Scale {
  function ask(winnings: number): number {
    const value = utility(winnings);
    if (typeof value === 'number') return value;
    throw mustBe(`the utility of ${winnings}`, 'a number', value, 'INVALID_CALLBACK');
  }

  const consult = consistencyCheck('the utility');
  let before = -Infinity;
  for (const amount of amounts) {
    requireFinite(amount, ask(amount));
    const value = consult(() => ask(amount));
    if (value < before) {
      throw new GameError('INVALID_CALLBACK', `the utility must never fall, but does at ${amount}`);
    }
    before = value;
  }

  function toUtility(winnings: number): number {
    const value = ask(winnings);
    if (value < Infinity) return value * HEADROOM;
    throw mustBe(`the utility of ${winnings}`, 'finite', value, 'INVALID_CALLBACK');
  }

  return { toUtility, toAmount: (...query) => bisect(toUtility, ...query) };
}

function bisect(toUtility: Curve, utility: number, low: number, high: number): number {
  // An average can come out a rounding above all of its terms, which matters where a curve is level.
  const target = Math.min(utility, toUtility(high));
  if (isWorth(toUtility(low), target)) return low;
  for (let middle; (middle = low + (high - low) / 2) > low && middle < high;) {
    if (toUtility(middle) >= target) high = middle;
    else low = middle;
  }
  return high;
}

/** Whether one utility is at least another, but for the rounding that an induction can gather. */
export function isWorth(utility: number, other: number): boolean {
  return utility >= other - Math.abs(other) * 4e-15;
}

function requireFinite(amount: number, utility: number, advice = ''): void {
  if (Number.isFinite(utility)) return;
  throw new GameError(
    'INVALID_OPTIONS',
    `utility must be finite on the board, but is ${describe(utility)} at ${amount}${advice}`,
  );
}
