// The probability distribution of the banker's offer at one call.
//
// Before rounding, a noisy offer is uniform on an interval. Rounding maps that interval to a range of
// indexes in an `AmountGrid`, and clamping to the remaining amounts moves the probability of the
// indexes outside onto the range's two ends. So the range splits into a few runs of evenly spaced,
// equally likely offers, whose sums have closed forms. Without noise, the range has a single offer.

import { clamp } from '../../core/statistics';
import { noisyShare } from '../offer';
import type { ResolvedRules } from '../rules';
import { type AmountGrid, gridOf } from './amount-grid';

/**
 * Floating-point error can push the interval's end just past an edge of the grid, which would add an
 * offer that is never made. An overlap below this share of the value does not count.
 */
const NEGLIGIBLE = 4e-15;

/** One object is reused for every call, so that the solver allocates nothing for a set. */
export class OfferRange {
  /** 0 for a function banker too. */
  readonly noise: number;
  readonly grid: AmountGrid;
  /** The indexes of the lowest and the highest offer. */
  first = 0;
  last = 0;
  /** The interval before rounding. */
  private from = NaN;
  private to = NaN;
  /** The bounds of the clamping. */
  private lowest = NaN;
  private highest = NaN;

  constructor(rules: ResolvedRules) {
    this.noise = typeof rules.banker === 'function' ? 0 : rules.banker.noise;
    this.grid = gridOf(rules);
  }

  setFixedOffer(offer: number): void {
    this.lowest = this.highest = offer;
    this.first = this.last = 0;
  }

  /** `centre` is the offer before noise and rounding, for amounts from `lowest` to `highest`. */
  setNoisy(centre: number, lowest: number, highest: number): void {
    const { grid, noise } = this;
    this.from = noisyShare(centre, noise, 0);
    this.to = noisyShare(centre, noise, 1);
    this.lowest = lowest;
    this.highest = highest;
    const bottom = this.from < lowest ? grid.floorIndex(lowest) : 0;
    const top =
      lowest === highest ? bottom : this.to > highest ? grid.ceilIndex(highest) : Infinity;
    this.first = clamp(grid.indexOf(this.from * (1 + NEGLIGIBLE)), bottom, top);
    this.last = clamp(grid.indexOf(this.to * (1 - NEGLIGIBLE)), this.first, top);
  }

  offerAt(index: number): number {
    const { lowest, highest } = this;
    return lowest === highest ? lowest : clamp(this.grid.amountAt(index), lowest, highest);
  }

  /** The probability of an offer from index `first` to index `last`. It is 0 if there are none. */
  probability(first: number, last: number): number {
    if (first > last) return 0;
    if (first === this.first && last === this.last) return 1;
    const from = first === this.first ? this.from : this.grid.lowerEdge(first);
    const to = last === this.last ? this.to : this.grid.lowerEdge(last + 1);
    return (to - from) / (this.to - this.from);
  }

  /** Where the run of evenly spaced, equally likely offers that starts at `index` ends; at most `limit`. */
  runEnd(index: number, limit: number): number {
    if (index === this.first || index === this.last) return index;
    return Math.min(this.grid.evenUpTo(index), this.last - 1, limit);
  }

  /**
   * The index of the lowest offer that a monotone test `accepts`, or `last + 1` if it accepts none. It
   * bisects, after trying the offers around `guess`, which may be `NaN`.
   */
  cutOff(accepts: (offer: number) => boolean, guess: number): number {
    let declined = this.first - 1;
    let accepted = this.last + 1;
    const near = guess >= 0 && this.first < this.last ? this.grid.indexOf(guess) : this.first;
    for (let tries = 0; accepted - declined > 1; tries++) {
      const next = tries < 2 ? near : Math.floor((declined + accepted) / 2);
      const index = clamp(next, declined + 1, accepted - 1);
      if (accepts(this.offerAt(index))) accepted = index;
      else declined = index;
    }
    return accepted;
  }
}
