import { ascending } from '../core/chance';
import {
  MAX_ITEMS,
  readCount,
  readInteger,
  readList,
  readOptions,
  readRecord,
} from '../core/options';
import { readRng, type Rng } from '../core/rng';
import { makeOffer } from './bankers';
import { amountOf, readAmount, readBoardAmount, readLabel } from './prizes';
import { casesLeft, readRules, type ResolvedRules, RULE_KEYS, type Rules } from './rules';
import { type Offer, toTable } from './table';

/** The rules, and the table to make an offer for. A whole {@link HouseView} may be spread in. */
export interface OfferOptions extends Rules {
  /** The unopened amounts, the player's own included, in any order; on the board or not. Required. */
  remaining: readonly number[];
  /**
   * The round, from 1.
   * @defaultValue the first round that leaves at most that many cases, or else the last
   */
  round?: number | undefined;
  /** How many rounds the banker's shares stretch over. @defaultValue as many as the rules have */
  roundCount?: number | undefined;
  /** Accepted so that a `HouseView` can be spread in. @defaultValue always worked out from `remaining` */
  mean?: number | undefined;
  /** The earlier offers, which only a function banker sees. @defaultValue [] */
  offers?: readonly Offer[] | undefined;
  /** For a banker's noise, or his own draws. @defaultValue {@link cryptoRng} */
  rng?: Rng | undefined;
}

/**
 * What a banker offers for some amounts: the very offer that he makes in a game.
 *
 * @param options - The rules, and the amounts that remain.
 * @returns The offer's amount, or `null` if a function banker makes none.
 * @throws {@link GameError} `INVALID_OPTIONS` or `TOO_LARGE` for bad options; `INVALID_CALLBACK` if
 * a function banker answers illegally; `INVALID_RNG` for a bad draw.
 * @example
 * ```ts
 * import { calculateOffer } from 'door-or-deal/deal-or-no-deal';
 *
 * calculateOffer({ remaining: [400_000, 500_000] }); // 452769
 * calculateOffer({ remaining: [1, 5, 1_000_000], banker: 'fair' }); // 333335.33
 * ```
 */
export function calculateOffer(options: OfferOptions): number | null {
  const tableKeys = ['remaining', 'round', 'roundCount', 'mean', 'offers', 'rng'];
  const fields = readOptions(options, [...RULE_KEYS, ...tableKeys]);
  const rules = readRules(fields);
  const remaining = readRemaining(fields.remaining);
  const { roundCount: givenCount = rules.rounds.length, offers = [], mean = 0 } = fields;
  const roundCount = readCount('roundCount', givenCount, 1, MAX_ITEMS);
  const { round = Math.min(usualRound(rules, remaining.length), roundCount) } = fields;
  readAmount('mean', mean);
  // A style never looks inside `offers`, so a function may build on one and still be solved exactly.
  const skipOffers = typeof rules.banker !== 'function' && Array.isArray(offers);
  const table = toTable(
    remaining,
    readInteger('round', round, 1, roundCount),
    roundCount,
    skipOffers ? [] : readList('offers', offers, readEarlierOffer, 0),
  );
  const offer = makeOffer(rules.banker, table, readRng(fields.rng));
  return offer === null ? null : amountOf(offer);
}

export function readRemaining(given: unknown): number[] {
  return readList('remaining', given, readBoardAmount).sort(ascending);
}

function usualRound(rules: ResolvedRules, cases: number): number {
  return casesLeft(rules).findIndex((left) => left <= cases) + 1 || rules.rounds.length;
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
