import { MAX_ITEMS, readCount, readInteger, readList, readRecord } from '../core/options';
import { readRng, type Rng } from '../core/rng';
import { amountOffered, makeOffer } from './bankers';
import {
  readRemaining,
  readRound,
  readRulesWithBanker,
  SPREAD_KEYS,
  defaultRound,
} from './call-options';
import { readAmount, readLabel } from './prizes';
import { type Rules, readRuleOptions } from './rules';
import { type Offer, toHouseView } from './house-view';

/**
 * The options of `calculateOffer`: the rules, which must include an `edition`, a `banker` or `amounts`,
 * and the call to make an offer for. A whole {@link HouseView}, {@link View} or {@link RecordedCall} may be
 * spread in.
 */
export interface OfferOptions extends Rules {
  /** The unopened amounts, the player's own included, in any order; on the board or not. Required. */
  remaining: readonly number[];
  /**
   * The round, from 1. A view before the pick has 0, which counts as none.
   * @defaultValue the first round that leaves at most that many cases, or else the last
   */
  round?: number | undefined;
  /**
   * How many rounds the banker's shares are interpolated over.
   * @defaultValue as many as the rules have
   */
  roundCount?: number | undefined;
  /**
   * Accepted so that a `HouseView` can be spread in. It has no effect.
   * @defaultValue always computed from `remaining`
   */
  mean?: number | undefined;
  /** The earlier offers, for a function banker or a `counter`. @defaultValue [] */
  offers?: readonly Offer[] | undefined;
  /**
   * The price of the player's counter-offer. The answer is then the most that the banker would pay:
   * for a style, up to a quarter above the last of `offers`, or with none, above his own offer. One who
   * rounds to prizes may also pay the next prize up.
   * @defaultValue null
   */
  counter?: number | null | undefined;
  /**
   * The random number generator for a banker's noise, his limit on a `counter`, or his own draws.
   * @defaultValue {@link cryptoRng}
   */
  rng?: Rng | undefined;
}

/**
 * What a banker offers for some amounts: the same offer of money that he makes in a game.
 *
 * @param options - The rules, and the amounts that remain. The rules must include an `edition`, a `banker`
 * or `amounts`, which imply the `fair` banker; `game.rules(state)` does.
 * @returns The offer's amount, or `null` if a function banker makes none or offers a swap.
 * @throws {@link GameError} `INVALID_OPTIONS` or `TOO_LARGE` for bad options; `INVALID_CALLBACK` if
 * a function banker answers illegally; `INVALID_RNG` for a bad draw, or for no Web Crypto.
 * @see docs/bankers.md#styles
 * @example
 * ```ts
 * import { calculateOffer } from 'door-or-deal/deal-or-no-deal';
 *
 * calculateOffer({ remaining: [400_000, 500_000], edition: 'us' }); // 448000
 * calculateOffer({ remaining: [1, 5, 1_000_000], banker: 'fair' }); // 333335.33
 * ```
 */
export function calculateOffer(options: OfferOptions): number | null {
  const callKeys = ['remaining', 'round', 'roundCount', 'offers', 'counter', 'rng'];
  const fields = readRuleOptions(options, callKeys, SPREAD_KEYS);
  const rules = readRulesWithBanker('calculateOffer', fields);
  const remaining = readRemaining('remaining', fields.remaining, 1);
  const { roundCount: givenCount = rules.rounds.length, offers = [], mean = 0 } = fields;
  const roundCount = readCount('roundCount', givenCount, 1, MAX_ITEMS);
  const usual = Math.min(defaultRound(rules, remaining.length), roundCount);
  const counter = (fields.counter ?? null) === null ? null : readAmount('counter', fields.counter);
  readAmount('mean', mean);
  // The exact functions reject a banker who reads `offers`. A style needs them only for a counter,
  // so they are left unread, and a function that builds on a style can still be solved.
  const skipOffers =
    typeof rules.banker !== 'function' && counter === null && Array.isArray(offers);
  const view = toHouseView(
    remaining,
    readRound('round', fields.round, roundCount) ?? usual,
    roundCount,
    skipOffers ? [] : readList('offers', offers, readEarlierOffer, 0),
    counter,
  );
  return amountOffered(makeOffer(rules, view, readRng(fields.rng)));
}

function readEarlierOffer(field: string, given: unknown): Offer {
  const { round, amount, label, mean } = readRecord(field, given);
  return {
    round: readInteger(`${field}.round`, round, 1),
    amount: readAmount(`${field}.amount`, amount),
    label: readLabel(`${field}.label`, label),
    mean: readAmount(`${field}.mean`, mean),
  };
}
