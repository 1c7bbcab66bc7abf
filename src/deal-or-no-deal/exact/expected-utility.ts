// The expected utility of a range of offers.
//
// A linear utility has a closed form. Any other is summed term by term over a short run of offers, and
// over a long one by adaptive quadrature: the three-point Gauss rule for evenly spaced points, with a
// piece halved until Simpson's rule agrees. Simpson's rule samples the piece's ends, so a steep rise of
// the utility, which never decreases, cannot hide between the sample points.

import type { OfferRange } from './offer-range';
import { LINEAR, type UtilityScale } from './utility-scale';

const LONGEST_EXACT_RUN = 16;

/**
 * How far the two rules may differ, as a share of the utility's rise over the piece. Where they are
 * that close, Gauss's own error is about a hundred times smaller.
 */
const TOLERANCE = 2e-4;

/** A piece whose error is below this share of the rise over the whole run is good enough too. */
const NEGLIGIBLE = 1e-9;

/** Bounds the work on a utility with many jumps, at each of which the two rules disagree. */
const MAX_SPLITS = 100;

/** With coarse rounding, millions of calls have the same few runs. */
const CACHE_SIZE = 4093;

export class ExpectedUtility {
  /** Three numbers for each run: its first index, its last, and its mean utility. */
  private cache: Float64Array | undefined;
  private splitsLeft = 0;

  constructor(
    private readonly range: OfferRange,
    private readonly scale: UtilityScale,
  ) {}

  /** The sum of probability × utility over the offers from index `first` to index `last`. */
  over(first: number, last: number): number {
    const { range } = this;
    let sum = 0;
    for (let start = first, end; start <= last; start = end + 1) {
      end = range.runEnd(start, last);
      sum += range.probability(start, end) * this.meanOfRun(start, end);
    }
    return sum;
  }

  private meanOfRun(first: number, last: number): number {
    const { range, scale } = this;
    if (first === last) return this.utilityAt(first);
    if (scale === LINEAR) return (range.offerAt(first) + range.offerAt(last)) / 2;

    const cache = (this.cache ??= new Float64Array(3 * CACHE_SIZE));
    const slot = 3 * (((Math.imul(first, 61) + last) >>> 0) % CACHE_SIZE);
    if (cache[slot] !== first || cache[slot + 1] !== last) {
      const [low, high] = [this.utilityAt(first), this.utilityAt(last)];
      const count = last - first + 1;
      // The second term allows for the floating-point error of a utility that hardly rises.
      const negligible = count * (NEGLIGIBLE * Math.abs(high - low) + 1e-14 * Math.abs(high));
      this.splitsLeft = MAX_SPLITS;
      cache[slot + 2] = low === high ? low : this.sum(first, last, negligible) / count;
      cache[slot] = first;
      cache[slot + 1] = last;
    }
    return cache[slot + 2]!;
  }

  private sum(first: number, last: number, negligible: number): number {
    const { range, scale } = this;
    const count = last - first + 1;
    if (count <= LONGEST_EXACT_RUN) {
      let sum = 0;
      for (let index = first; index <= last; index++) sum += this.utilityAt(index);
      return sum;
    }

    // The second and fourth moments of `count` points that are evenly spaced from −1 to 1.
    const second = (count + 1) / (3 * (count - 1));
    const fourth = (second * (3 * count * count - 7)) / (5 * (count - 1) * (count - 1));
    const low = range.offerAt(first);
    const high = range.offerAt(last);
    const centre = (low + high) / 2;
    const offset = ((high - low) / 2) * Math.sqrt(fourth / second);
    const atCentre = scale.toUtility(centre);
    const atLow = scale.toUtility(low);
    const atHigh = scale.toUtility(high);
    const atNodes = (scale.toUtility(centre - offset) + scale.toUtility(centre + offset)) / 2;
    const simpson = atCentre + second * ((atLow + atHigh) / 2 - atCentre);
    const gauss = atCentre + ((second * second) / fourth) * (atNodes - atCentre);
    const allowed = TOLERANCE * (atHigh - atLow) + negligible / count;
    if (!(Math.abs(gauss - simpson) > allowed) || this.splitsLeft-- <= 0) return count * gauss;

    const middle = Math.floor((first + last) / 2);
    return this.sum(first, middle, negligible) + this.sum(middle + 1, last, negligible);
  }

  private utilityAt(index: number): number {
    return this.scale.toUtility(this.range.offerAt(index));
  }
}
