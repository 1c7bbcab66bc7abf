// Formats exact probabilities.

import type { Exact } from 'door-or-deal/monty-hall';
import { percent } from '../../front-end/format';

const MAX_FRACTION_LENGTH = 18;

/** "2/3 (66.7%)", or only the percentage if the fraction is too long to read or to fit `width`. */
export function probabilityText({ fraction, value }: Exact, width = Infinity): string {
  const both = `${fraction} (${percent(value)})`;
  return fraction.length > MAX_FRACTION_LENGTH || both.length > width ? percent(value) : both;
}

/** "2/3", or the nearest decimal where the fraction is too long to read. */
export function fractionText({ fraction, value }: Exact): string {
  return fraction.length > MAX_FRACTION_LENGTH ? `~${value.toPrecision(4)}` : fraction;
}
