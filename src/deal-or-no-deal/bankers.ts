import { recode, refusePromise } from '../core/errors';
import { isRecord, readName } from '../core/options';
import type { Rng } from '../core/rng';
import { type EditionName, editionNames, editions } from './editions';
import { shareIn, styleOffer } from './offer';
import { MAX_AMOUNT, type Prize, readAmount, readPrize } from './prizes';
import { type BankerStyle, readStyle, type ResolvedStyle } from './styles';
import type { HouseView } from './table';

/**
 * The built-in bankers: each edition's, and `fair`, who offers the mean. `classic` offers the root
 * mean square; the other four are fitted to the show's real offers.
 */
export type BankerName = EditionName | 'fair';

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

export type ResolvedBanker = ResolvedStyle | BankerFunction;

export function readBanker(given: unknown): ResolvedBanker {
  if (typeof given === 'function') return given as BankerFunction;
  if (isRecord(given)) return readStyle(given);
  const names: BankerName[] = [...editionNames(), 'fair'];
  const name = readName('banker', given, names, ['a style', 'a function']);
  return readStyle(name === 'fair' ? {} : editions[name].banker);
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

function readOffer(answer: unknown, secret: boolean): Prize | null {
  if (answer === null) return null;
  if (typeof answer === 'number' && answer >= 0 && answer <= MAX_AMOUNT) return answer + 0;
  return recode(
    'INVALID_CALLBACK',
    "the banker's answer is neither a prize nor null",
    () => {
      refusePromise(answer);
      return readPrize('offer', answer, readAmount);
    },
    secret,
  );
}
