// The table: all that a banker or a strategy is shown at a call.

import { meanOf } from './offer';

/** An offer that the banker made. */
export interface Offer {
  /** The round in which he made it, from 1. */
  round: number;
  /** What it is worth. */
  amount: number;
  /** Its label, if it has one. */
  label: string | null;
  /** The mean of the amounts that remained then. */
  mean: number;
}

/** What the banker knows on his turn. He never sees the layout. */
export interface HouseView {
  /** The unopened amounts, the player's own included, ascending. */
  remaining: number[];
  /** Their mean. */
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

/** It keeps the two lists, so give it copies: a user's function may change what it is shown. */
export function toHouseView(
  remaining: number[],
  round: number,
  roundCount: number,
  offers: Offer[],
  counter: number | null = null,
): HouseView {
  const table = { remaining, mean: meanOf(remaining), round, roundCount, offers };
  return counter === null ? table : { ...table, counter };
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
