import { mustBe, recode } from '../core/errors';
import { isRecord, readFields, readList, readName, readNumber } from '../core/options';
import type { Rng } from '../core/rng';
import { type EditionName, editionNames, editions } from './editions';
import { jitter, priceOffer, raise, shareIn } from './offer';
import { MAX_AMOUNT, type Prize, readAmount, readPrize } from './prizes';
import type { HouseView } from './view';

/**
 * The built-in bankers: each edition's, and `fair`, who offers the mean. `classic` offers the root
 * mean square; the other four are fitted to the show's real offers.
 */
export type BankerName = EditionName | 'fair';

/**
 * How a style rounds its offers. Halves go up.
 *
 * | rounding | to |
 * | --- | --- |
 * | `cents` | the nearest 0.01 |
 * | `whole` | a whole unit, cutting off the rest |
 * | `show` | the nearest 1,000 from 10,000 up; below that, two significant digits, never finer than a cent |
 */
export type Rounding = 'cents' | 'whole' | 'show';

/**
 * A banker as plain data. He offers `share × (the mean of amount^power)^(1/power)` over all unopened
 * amounts, the player's own included: rounded, then kept between the lowest and the highest of them.
 */
export interface BankerStyle {
  /** From 0.1 to 10: 1 is the mean, and 2 the root mean square. @defaultValue 1 */
  power?: number;
  /**
   * From 0 to 10: one share, or one for each round. A list is stretched linearly over another number
   * of rounds, with its ends lined up; a single round takes the last share.
   * @defaultValue 1
   */
  shares?: number | readonly number[];
  /** Below 1: multiplies each offer by an even draw from 1 ± noise. @defaultValue 0 */
  noise?: number;
  /** How the offer is rounded. @defaultValue 'cents' */
  rounding?: Rounding;
}

/**
 * A banker of your own. He answers at once with an offer, which is neither rounded nor bounded by
 * the board, or with `null` for none. Take any chance from `rng`, so that games stay repeatable.
 *
 * @example
 * ```ts
 * import { type BankerFunction, calculateOffer, createGame } from 'door-or-deal/deal-or-no-deal';
 *
 * const carDealer: BankerFunction = (table) =>
 *   table.round === 3
 *     ? { amount: 30_000, label: 'a new car' }
 *     : calculateOffer({ ...table, banker: 'us' });
 * const game = createGame({ edition: 'us', banker: carDealer });
 * ```
 */
export type BankerFunction = (table: HouseView, rng: Rng) => Prize | null;

/** Who makes the offers: a name, a style or a function. */
export type Banker = BankerName | BankerStyle | BankerFunction;

export type ResolvedStyle = Readonly<Required<BankerStyle>>;
export type ResolvedBanker = ResolvedStyle | BankerFunction;

export function readBanker(given: unknown): ResolvedBanker {
  if (typeof given === 'function') return given as BankerFunction;
  if (isRecord(given)) return readStyle(given);
  const names: BankerName[] = [...editionNames(), 'fair'];
  const name = readName('banker', given, names, ['a style', 'a function']);
  return readStyle(name === 'fair' ? {} : editions[name].banker);
}

function readStyle(given: unknown): ResolvedStyle {
  const {
    power = 1,
    shares = 1,
    noise = 0,
    rounding = 'cents',
  } = readFields('banker', given, ['power', 'shares', 'noise', 'rounding']);
  if (typeof noise !== 'number' || !(noise >= 0 && noise < 1)) {
    throw mustBe('banker.noise', 'a number from 0 and below 1', noise);
  }
  return {
    power: readNumber('banker.power', power, 0.1, 10),
    shares: Array.isArray(shares)
      ? readList('banker.shares', shares, readShare)
      : readShare('banker.shares', shares),
    noise: noise + 0,
    rounding: readName<Rounding>('banker.rounding', rounding, ['cents', 'whole', 'show']),
  };
}

function readShare(field: string, given: unknown): number {
  return readNumber(field, given, 0, 10);
}

/** The banker's offer, or `null` for none. A `secret` refusal quotes no value. */
export function makeOffer(
  banker: ResolvedBanker,
  table: HouseView,
  rng: Rng,
  secret = false,
): Prize | null {
  if (typeof banker === 'function') return readOffer(banker(table, rng), secret);
  return styleOffer(banker, table.remaining, shareIn(banker, table.round, table.roundCount), rng);
}

export function styleOffer(
  style: ResolvedStyle,
  remaining: readonly number[],
  share: number,
  rng: Rng,
): number {
  const count = remaining.length;
  let sum = 0;
  for (let index = 0; index < count; index++) sum += raise(remaining[index]!, style.power);
  if (style.noise > 0) share = jitter(share, style.noise, rng());
  return priceOffer(style, share, sum / count, remaining[0]!, remaining[count - 1]!);
}

function readOffer(answer: unknown, secret: boolean): Prize | null {
  if (answer === null) return null;
  if (typeof answer === 'number' && answer >= 0 && answer <= MAX_AMOUNT) return answer + 0;
  return recode(
    'INVALID_CALLBACK',
    "the banker's answer is neither a prize nor null",
    () => readPrize('offer', answer, readAmount),
    secret,
  );
}
