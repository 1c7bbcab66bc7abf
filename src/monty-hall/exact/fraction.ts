import { bitLength, gcd } from './integers';
import { bounded } from './limits';

/** An exact probability. */
export interface Exact {
  /** In lowest terms: `'2/3'`, `'0'` or `'1'`. */
  fraction: string;
  /** The nearest number. */
  value: number;
}

/** At least 0, and in lowest terms. */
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

export function multiply(a: Fraction, b: Fraction): Fraction {
  if (a === ONE || b === ONE) return a === ONE ? b : a;
  // Cancelling crosswise keeps every gcd small when either factor is.
  const one = gcd(a.top, b.bottom);
  const other = gcd(b.top, a.bottom);
  const bottom = (a.bottom / other) * (b.bottom / one);
  return { top: (a.top / one) * (b.top / other), bottom: bounded(bottom) };
}

export function divide(a: Fraction, b: Fraction): Fraction {
  return multiply(a, { top: b.bottom, bottom: b.top });
}

/** 1 − `a`. */
export function complement({ top, bottom }: Fraction): Fraction {
  return { top: bottom - top, bottom };
}

/** Adds over a common denominator, and reduces just once. */
export function sum(terms: readonly Fraction[]): Fraction {
  if (terms.length === 1) return terms[0]!;
  const tops = new Map<bigint, bigint>();
  for (const { top, bottom } of terms) tops.set(bottom, (tops.get(bottom) ?? 0n) + top);
  let total = 0n;
  let common = 1n;
  for (const [bottom, top] of tops) {
    const divisor = gcd(common, bottom);
    total = total * (bottom / divisor) + top * (common / divisor);
    common = bounded(common * (bottom / divisor));
  }
  return ratio(total, common);
}

export function isGreater(a: Fraction, b: Fraction): boolean {
  return a.top * b.bottom > b.top * a.bottom;
}

export function isZero({ top }: Fraction): boolean {
  return top === 0n;
}

/** Each weight's share of their sum. */
export function shares(weights: readonly number[]): Fraction[] {
  const known = new Map<number, Fraction>();
  for (const weight of weights) if (!known.has(weight)) known.set(weight, fromNumber(weight));
  const total = sum(weights.map((weight) => known.get(weight)!));
  for (const [weight, fraction] of known) known.set(weight, divide(fraction, total));
  return weights.map((weight) => known.get(weight)!);
}

/**
 * What a user meant by a number: a whole number is itself, and any other is the simplest fraction
 * within a relative 1e-13. So `1 - 0.7` is 3/10, and `1 / 3` is 1/3.
 */
export function fromNumber(value: number): Fraction {
  let scale = 1n;
  for (; !Number.isInteger(value); value *= 2) scale *= 2n;
  const whole = BigInt(value);
  if (scale === 1n) return { top: whole, bottom: 1n };
  const parts = 10n ** 13n;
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
  // A 64-bit quotient whose last bit records any remainder rounds to the nearest number.
  const shift = bitLength(bottom) - bitLength(top) + 64;
  const scaled = top << BigInt(shift);
  const quotient = (scaled / bottom) | (scaled % bottom === 0n ? 0n : 1n);
  return { fraction: `${top}/${bottom}`, value: Number(quotient) * 2 ** -64 * 2 ** (64 - shift) };
}
