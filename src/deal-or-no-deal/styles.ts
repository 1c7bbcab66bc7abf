import { mustBe } from '../core/errors';
import {
  type Fields,
  isRecord,
  keysOf,
  readFields,
  readList,
  readName,
  readNumber,
} from '../core/options';
import { MAX_AMOUNT, MIN_AMOUNT } from './prizes';

/**
 * How a style rounds its offers. Where it rounds to the nearest, halves go up.
 *
 * | rounding | to |
 * | --- | --- |
 * | `cents` | the nearest 0.01 |
 * | `whole` | a whole unit, always down |
 * | `show` | the nearest 1,000 from 10,000 up; below that, two significant digits, never finer than a cent |
 * | `prize` | a prize on the board, opened or not, always down; the offer has its label. It needs `amounts` or an `edition` |
 * | a number | the nearest multiple of that step, which is from 1e-6 to 10^12 |
 */
export type Rounding = 'cents' | 'whole' | 'show' | 'prize' | number;

/**
 * A banker as plain data. The offer is `share × (the mean of amount^power)^(1/power)` over all
 * unopened amounts, the player's own included: rounded, then clamped between the lowest and the
 * highest of them.
 *
 * A style with `shares` or `power` is a formula of its own, and has the defaults below. One with
 * neither adjusts the edition's banker, or `fair` on a board with no edition: it changes only the fields
 * that it has.
 *
 * @see docs/bankers.md#styles
 */
export interface BankerStyle {
  /**
   * Multiplies every share, from 0 to 10: `{ generosity: 0.7 }` offers 70% of what the edition's banker
   * would. No product may be above 10. It is multiplied in when the rules are read, so a game's own rules
   * have just `shares`.
   * @defaultValue 1
   */
  generosity?: number | undefined;
  /**
   * The exponent of the power mean, from 0.1 to 10: 1 is the mean, and 2 the root mean square.
   * @defaultValue 1
   */
  power?: number | undefined;
  /**
   * The share of the power mean that is offered, from 0 to 10: one share, or one for each round. A
   * list is interpolated linearly over another number of rounds, with its ends lined up; a game of
   * one round takes the last share.
   * @defaultValue 1
   */
  shares?: number | readonly number[] | undefined;
  /**
   * Random noise, at least 0 and below 1: each offer is multiplied by a uniform draw from 1 − noise
   * to 1 + noise.
   * @defaultValue 0
   */
  noise?: number | undefined;
  /**
   * How the offer is rounded.
   * @defaultValue `'cents'`; in the currency `XXX`, `'prize'` if every prize has a label, else `'whole'` if
   * every amount is whole
   */
  rounding?: Rounding | undefined;
}

export interface ResolvedStyle {
  readonly power: number;
  readonly shares: number | readonly number[];
  readonly noise: number;
  readonly rounding: Rounding;
}

const STYLE_KEYS = /* @__PURE__ */ keysOf<BankerStyle>({
  generosity: true,
  power: true,
  shares: true,
  noise: true,
  rounding: true,
});

export const MAX_SHARE = 10;

export const FAIR: ResolvedStyle = { power: 1, shares: 1, noise: 0, rounding: 'cents' };

/** Whether a banker is a style that adjusts the rules' default banker, rather than a formula of its own. */
export function isAdjustment(banker: unknown): boolean {
  return isRecord(banker) && banker.shares === undefined && banker.power === undefined;
}

/** Reads a style. The fields that it leaves out come from `base`. */
export function readStyle(given: Fields, base: ResolvedStyle): ResolvedStyle {
  const {
    generosity = 1,
    power = base.power,
    shares = base.shares,
    noise = base.noise,
    rounding = base.rounding,
  } = readFields('banker', given, STYLE_KEYS);
  if (typeof noise !== 'number' || !(noise >= 0 && noise < 1)) {
    throw mustBe('banker.noise', 'a number from 0 up to but not including 1', noise);
  }
  const factor = readNumber('banker.generosity', generosity, 0, MAX_SHARE);
  function readShare(field: string, share: unknown): number {
    const product = factor * readNumber(field, share, 0, MAX_SHARE);
    if (product <= MAX_SHARE) return product;
    const subject = `banker.generosity × ${field}`;
    throw mustBe(subject, `at most ${MAX_SHARE}`, product, 'INVALID_OPTIONS', 'banker.generosity');
  }
  return {
    power: readNumber('banker.power', power, 0.1, 10),
    shares: Array.isArray(shares)
      ? readList('banker.shares', shares, readShare)
      : readShare('banker.shares', shares),
    noise: noise + 0,
    rounding: readRounding('banker.rounding', rounding),
  };
}

function readRounding(field: string, given: unknown): Rounding {
  if (typeof given === 'number') return readNumber(field, given, MIN_AMOUNT, MAX_AMOUNT);
  return readName(field, given, ['cents', 'whole', 'show', 'prize'] as const, ['a step such as 5']);
}
