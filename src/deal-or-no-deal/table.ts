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
}

/** What a player knows when the banker calls. A view in phase `decide` is one. */
export interface Call extends HouseView {
  /** The offer on the table. It is the last of `offers`. */
  offer: number;
}

/** It keeps the two lists, so give it copies: a user's function may change what it is shown. */
export function toTable(
  remaining: number[],
  round: number,
  roundCount: number,
  offers: Offer[],
): HouseView {
  return { remaining, mean: meanOf(remaining), round, roundCount, offers };
}

export function toCall(table: HouseView, offer: number): Call {
  return Object.assign(table, { offer });
}

export function copyOffer({ round, amount, label, mean }: Offer): Offer {
  return { round, amount, label, mean };
}
