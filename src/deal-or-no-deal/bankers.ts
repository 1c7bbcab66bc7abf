import { GameError, invalidOption, recode, rejectPromise } from '../core/errors';
import { isRecord, readName } from '../core/options';
import type { Rng } from '../core/rng';
import { type Edition, type EditionName, editionNames, editions } from './editions';
import { counterLimit, shareIn, styleOffer } from './offer';
import { amountOf, labelOf, MAX_AMOUNT, type Prize, readAmount, readPrize } from './prizes';
import { prizeAtMost } from './rounding';
import {
  type BankerStyle,
  FAIR,
  isAdjustment,
  readStyle,
  type ResolvedStyle,
  type Rounding,
} from './styles';
import type { HouseView } from './house-view';

/**
 * The built-in bankers: each edition's, and `fair`, who offers the mean. `classic` offers the root
 * mean square; the others are fitted to the show's real offers.
 */
export type BankerName = EditionName | 'fair';

/**
 * Write your own banker as a synchronous function. It returns an offer, which is neither rounded
 * nor clamped to the board; `null` for none; or, under `swapOffers`, `'swap'`. When the view has a
 * `counter`, returning at least that much accepts the player's price.
 *
 * Draw any randomness from `rng`, and pass it on to {@link calculateOffer}, so that games are reproducible.
 *
 * @see docs/bankers.md#write-your-own-banker
 * @example
 * ```ts
 * import { type BankerFunction, calculateOffer, createGame } from 'door-or-deal/deal-or-no-deal';
 *
 * const carDealer: BankerFunction = (view, rng) =>
 *   view.round === 3
 *     ? { amount: 30_000, label: 'a new car' }
 *     : calculateOffer({ ...view, banker: { shares: 0.8, noise: 0.1 }, rng });
 * const game = createGame({ banker: carDealer });
 * ```
 */
export type BankerFunction = (view: HouseView, rng: Rng) => Prize | 'swap' | null;

/**
 * Who makes the offers: a name, a style or a function.
 *
 * @see docs/bankers.md
 */
export type Banker = BankerName | BankerStyle | BankerFunction;

export type ResolvedBanker = ResolvedStyle | BankerFunction;

/** `board` is `null` where the rules give neither `amounts` nor an `edition`. */
export function readBanker(
  given: unknown,
  edition: Edition | null,
  board: readonly Prize[] | null,
  currency: string,
): ResolvedBanker {
  if (typeof given === 'function') return given as BankerFunction;
  const base = baseStyle(given, edition);
  const rounding = (currency === 'XXX' && board && roundingFor(board)) || base.rounding;
  const style = readStyle(isRecord(given) ? given : {}, { ...base, rounding });
  if (board || style.rounding !== 'prize') return style;
  throw invalidOption(
    'banker.rounding',
    'the rounding "prize" needs a board; add amounts or an edition',
  );
}

/** The style that a name stands for, or from which a style takes the fields that it leaves out. */
function baseStyle(given: unknown, edition: Edition | null): ResolvedStyle {
  if (given === undefined || isAdjustment(given)) return edition?.banker ?? FAIR;
  if (isRecord(given)) return FAIR;
  const names: BankerName[] = [...editionNames(), 'fair'];
  const name = readName('banker', given, names, ['a style', 'a function']);
  return name === 'fair' ? FAIR : editions[name].banker;
}

/** The rounding whose offers can be handed over, on a board of ranks or points. */
function roundingFor(board: readonly Prize[]): Rounding | null {
  if (board.every((prize) => labelOf(prize) !== null)) return 'prize';
  return board.every((prize) => Number.isInteger(amountOf(prize))) ? 'whole' : null;
}

/** The rules that affect a banker's answer. */
interface Terms {
  readonly amounts: readonly Prize[];
  readonly banker: ResolvedBanker;
  readonly swapOffers: false | number;
}

/** The label of what the banker hands over for this amount. Only a banker who rounds to prizes has one. */
export function labelFor(amount: number, { amounts, banker }: Terms): string | null {
  if (typeof banker === 'function' || banker.rounding !== 'prize') return null;
  const prize = prizeAtMost(amount, amounts) ?? 0;
  return amountOf(prize) === amount ? labelOf(prize) : null;
}

type Answer = ReturnType<BankerFunction>;

/**
 * The banker's offer; or, if the view has a `counter`, the most that he would pay. Only a function
 * answers `'swap'` or `null`. With `secret`, an error quotes no value.
 */
export function makeOffer(terms: Terms, view: HouseView, rng: Rng, secret = false): Answer {
  const { amounts, banker, swapOffers } = terms;
  const { remaining, round, roundCount } = view;
  const isCountered = typeof view.counter === 'number';
  if (typeof banker === 'function') {
    const answer: unknown = banker(view, rng);
    if (typeof answer === 'number' && answer >= 0 && answer <= MAX_AMOUNT) return answer + 0;
    return readAnswer(answer, swapOffers !== false || isCountered, secret);
  }
  const standing = isCountered ? view.offers.at(-1)?.amount : undefined;
  const offer =
    standing ?? styleOffer(banker, amounts, shareIn(banker, round, roundCount), remaining, rng);
  if (isCountered) return counterLimit(banker, amounts, offer, remaining.at(-1)!, rng());
  return { amount: offer, label: labelFor(offer, terms) };
}

/** The money in a banker's answer, or `null` if there is none. */
export function amountOffered(answer: Answer): number | null {
  return answer === null || answer === 'swap' ? null : amountOf(answer);
}

function readAnswer(answer: unknown, maySwap: boolean, secret: boolean): Answer {
  if (answer === null || (answer === 'swap' && maySwap)) return answer;
  if (answer === 'swap') {
    throw new GameError(
      'INVALID_CALLBACK',
      'the banker\'s answer is "swap", but swapOffers is off',
    );
  }
  const read = (): Prize => {
    rejectPromise(answer);
    return readPrize('offer', answer, readAmount);
  };
  return recode(
    'INVALID_CALLBACK',
    "the banker's answer is neither a prize nor null",
    read,
    secret,
  );
}
