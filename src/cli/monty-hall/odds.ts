// Exact chances as people read them.

import type { Exact } from 'door-or-deal/monty-hall';
import { percent } from '../figures';

const SHORT_FRACTION = 9;
const LONGEST_FRACTION = 18;

/** "2/3 (66.7%)", with less where that would be too long for a column. */
export function oddsText({ fraction, value }: Exact): string {
  if (fraction.length > LONGEST_FRACTION) return percent(value, 4);
  return fraction.length > SHORT_FRACTION ? fraction : `${fraction} (${percent(value)})`;
}

/** "2/3", or the nearest decimal where the fraction is too long to read. */
export function fractionText({ fraction, value }: Exact): string {
  return fraction.length > LONGEST_FRACTION ? `~${value.toPrecision(4)}` : fraction;
}
