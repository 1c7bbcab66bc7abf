// Rational arithmetic on `bigint`, for non-negative fractions.

import { bitLength, gcd } from './integers';
import { bounded, WORKING_BITS } from './limits';

/**
 * An exact probability.
 *
 * @see docs/monty-hall-exact.md
 */
export interface Exact {
  /** The probability as a fraction in lowest terms: `'2/3'`, `'0'` or `'1'`. */
  fraction: string;
  /** The probability as the nearest floating-point number. */
  value: number;
}

/** At least 0. It is in lowest terms, unless the function that made it says otherwise. */
export interface Fraction {
  readonly top: bigint;
  readonly bottom: bigint;
}

export const ZERO: Fraction = { top: 0n, bottom: 1n };
export const ONE: Fraction = { top: 1n, bottom: 1n };

export function ratio(top: bigint | number, bottom: bigint | number): Fraction {
  const divisor = gcd(BigInt(top), BigInt(bottom));
  return { top: BigInt(top) / divisor, bottom: BigInt(bottom) / divisor };
}

export function multiply(a: Fraction, b: Fraction, mostBits?: bigint): Fraction {
  if (a === ONE || b === ONE) return a === ONE ? b : a;
  // Each numerator is first cancelled against the other's denominator, which is fast if either
  // factor is short.
  const one = gcd(a.top, b.bottom);
  const other = gcd(b.top, a.bottom);
  const bottom = (a.bottom / other) * (b.bottom / one);
  return { top: (a.top / one) * (b.top / other), bottom: bounded(bottom, mostBits) };
}

export function divide(a: Fraction, b: Fraction, mostBits?: bigint): Fraction {
  return multiply(a, { top: b.bottom, bottom: b.top }, mostBits);
}

/** 1 − `a`. */
export function complement({ top, bottom }: Fraction): Fraction {
  return { top: bottom - top, bottom };
}

/**
 * Multiplies without reducing, which is far quicker for long terms. `divideUnbounded` reduces at
 * the end.
 */
export function multiplyUnreduced(a: Fraction, b: Fraction): Fraction {
  return { top: a.top * b.top, bottom: a.bottom * b.bottom };
}

/** `a` ÷ `b` in lowest terms, however long they are. */
export function divideUnbounded(a: Fraction, b: Fraction): Fraction {
  return ratio(a.top * b.bottom, a.bottom * b.top);
}

/**
 * Exponentiation by squaring. Babel compiles the exponent operator to `Math.pow`, which rejects a
 * bigint.
 */
export function power(base: Fraction, exponent: number, mostBits: bigint): Fraction {
  if (exponent === 0) return ONE;
  const root = power(base, exponent >>> 1, mostBits);
  const result = multiplyUnreduced(multiplyUnreduced(root, root), exponent % 2 === 1 ? base : ONE);
  bounded(result.bottom, mostBits);
  return result;
}

/** A sum whose terms come one at a time. It keeps one numerator for each denominator. */
export class RunningSum {
  private readonly tops = new Map<bigint, bigint>();

  add({ top, bottom }: Fraction): void {
    this.tops.set(bottom, (this.tops.get(bottom) ?? 0n) + top);
  }

  /** Adds over a common denominator, and reduces just once. */
  total(mostBits?: bigint): Fraction {
    let total = ZERO;
    for (const [bottom, top] of this.tops) {
      total = overCommonBottom(total, { top, bottom });
      bounded(total.bottom, mostBits);
    }
    return ratio(total.top, total.bottom);
  }
}

function overCommonBottom(a: Fraction, b: Fraction): Fraction {
  const divisor = gcd(a.bottom, b.bottom);
  const [forA, forB] = [b.bottom / divisor, a.bottom / divisor];
  return { top: a.top * forA + b.top * forB, bottom: a.bottom * forA };
}

/** `a` + `b`, reduced only if it grows too long otherwise. `reduced` finishes a series of these. */
export function addUnreduced(a: Fraction, b: Fraction): Fraction {
  if (isZero(b)) return a;
  const total = overCommonBottom(a, b);
  return total.bottom >> WORKING_BITS > 0n ? reduced(total) : total;
}

export function reduced({ top, bottom }: Fraction): Fraction {
  const lowest = ratio(top, bottom);
  bounded(lowest.bottom);
  return lowest;
}

export function sum(terms: readonly Fraction[], mostBits?: bigint): Fraction {
  const positive = terms.filter((term) => !isZero(term));
  if (positive.length <= 1) return positive[0] ?? ZERO;
  const running = new RunningSum();
  for (const term of positive) running.add(term);
  return running.total(mostBits);
}

export function isGreater(a: Fraction, b: Fraction): boolean {
  return a.top * b.bottom > b.top * a.bottom;
}

export function isZero({ top }: Fraction): boolean {
  return top === 0n;
}

export function sumOfWeights(weights: readonly number[]): Fraction {
  if (weights.length === 1) return fromNumber(weights[0]!);
  const counts = new Map<number, number>();
  for (const weight of weights) counts.set(weight, (counts.get(weight) ?? 0) + 1);
  const total = new RunningSum();
  counts.forEach((count, weight) =>
    total.add(multiplyUnreduced(fromNumber(weight), ratio(count, 1))),
  );
  return total.total();
}

/**
 * Gives a weight's share of `whole`, when that is split by `weights`; the same object for the same
 * weight. A share can have thousands of digits, so none is computed before it is asked for.
 */
export function shareAmong(weights: readonly number[], whole = ONE): (weight: number) => Fraction {
  const unit = divide(whole, sumOfWeights(weights), WORKING_BITS);
  const known = new Map<number, Fraction>();
  return (weight) => {
    if (!known.has(weight)) known.set(weight, multiply(unit, fromNumber(weight)));
    return known.get(weight)!;
  };
}

/**
 * What a user meant by a number: a whole number is itself, and any other is the simplest fraction
 * within a relative 1e-13. So `1 - 0.7` is 3/10, and `1 / 3` is 1/3.
 */
export function fromNumber(value: number): Fraction {
  let doublings = 0;
  for (; !Number.isInteger(value); value *= 2) doublings++;
  const whole = BigInt(value);
  if (doublings === 0) return { top: whole, bottom: 1n };
  const scale = 1n << BigInt(doublings);
  const parts = 10_000_000_000_000n;
  return simplest(whole * (parts - 1n), scale * parts, whole * (parts + 1n), scale * parts);
}

/** The simplest fraction from a/b to c/d, by the continued fraction that they share. */
function simplest(a: bigint, b: bigint, c: bigint, d: bigint): Fraction {
  const ceiling = (a + b - 1n) / b;
  if (ceiling * d <= c) return { top: ceiling, bottom: 1n };
  const whole = ceiling - 1n;
  const rest = simplest(d, c - whole * d, b, a - whole * b);
  return { top: whole * rest.top + rest.bottom, bottom: rest.top };
}

export function toExact({ top, bottom }: Fraction): Exact {
  if (bottom === 1n) return { fraction: `${top}`, value: Number(top) };
  // The terms may be too long for `Number`, so divide first, to 64 bits. Setting the last bit where
  // there is a remainder keeps a quotient just above a tie from being rounded as one.
  const shift = bitLength(bottom) - bitLength(top) + 64;
  const scaled = top << BigInt(shift);
  const quotient = (scaled / bottom) | (scaled % bottom === 0n ? 0n : 1n);
  return { fraction: `${top}/${bottom}`, value: Number(quotient) * 2 ** -64 * 2 ** (64 - shift) };
}
