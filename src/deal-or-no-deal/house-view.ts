// What a banker or a strategy is shown at a call.

import { meanOf } from './offer';

/** An offer that the banker made. */
export interface Offer {
  /** The round in which the offer was made, from 1. */
  round: number;
  /** The offer's amount. */
  amount: number;
  /** The offer's label, such as `'a new car'`; `null` if it has none. */
  label: string | null;
  /** The mean of the amounts that remained when the offer was made. */
  mean: number;
}

/** What the banker knows on his turn. He never sees the layout. */
export interface HouseView {
  /** The unopened amounts, the player's own included, ascending. */
  remaining: number[];
  /** The mean of the unopened amounts: the expected value of the held case. */
  mean: number;
  /** The current round, from 1. */
  round: number;
  /** How many rounds the rules have. */
  roundCount: number;
  /** The offers so far. */
  offers: Offer[];
  /**
   * The player's price, when the banker is asked about a counter-offer; the offer on the table is
   * then the last of `offers`. At any other time it is absent or `null`.
   */
  counter?: number | null | undefined;
}

/** What a player knows when the banker calls. A view in phase `decide` is one. */
export interface Call extends HouseView {
  /** The offer on the table. It is the last of `offers`. */
  offer: number;
}

/** The result holds the two lists themselves, so pass copies: a user's function may change them. */
export function toHouseView(
  remaining: number[],
  round: number,
  roundCount: number,
  offers: Offer[],
  counter: number | null = null,
): HouseView {
  const view = { remaining, mean: meanOf(remaining), round, roundCount, offers };
  return counter === null ? view : { ...view, counter };
}

export function toCall(
  { remaining, mean, round, roundCount, offers }: HouseView,
  offer: number,
): Call {
  return { remaining, mean, round, roundCount, offers, offer };
}

export function copyOffer({ round, amount, label, mean }: Offer): Offer {
  return { round, amount, label, mean };
}
