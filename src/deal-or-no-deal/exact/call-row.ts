import { boundedMean, NO_OFFER, noisyShare, powerMean, priceOffer, raise, shareIn } from '../offer';
import { FAIR, type ResolvedStyle } from '../styles';
import { OfferRange } from './offer-range';
import type { Problem } from './problem';
import {
  bitCount,
  highestBit,
  highOf,
  lowestBit,
  lowSizeOf,
  type Row,
  type Rows,
  rowsOf,
} from './rows';

/** A part of a row with fewer sets than this is priced set by set, without a search for equal offers. */
const FEW_SETS = 100;

/** A bound adds its amounts in another order than a game does. This is far more than that can change a sum, relatively. */
const SUM_ERROR = 1e-13;

/**
 * The banker's calls on one row of sets at a time. A set is named by its index in the row. Its amounts are
 * added one by one, ascending, so that their sum has the same floating-point error as in a game.
 */
export class CallRow {
  row: Row = 0;
  round = 0;
  length = 0;
  /** After `price`: each set's offer, or `NO_OFFER`. With noise, it is the offer at the top of the noise. */
  readonly topOffers: Float64Array;
  /** All the offers of one call: the one that `rangeAt` was last asked for. */
  readonly range: OfferRange;
  /** What can be paid: the amounts in play, and any offer that a function has made so far. */
  readonly payable: { lowest: number; highest: number };
  /** Whether the banker is a function. */
  readonly isFunction: boolean;
  private readonly rows: Rows;
  /** A function has no style, and any will do. */
  private readonly style: ResolvedStyle;
  private readonly shares: readonly number[];
  private readonly amounts: Float64Array;
  private readonly raised: Float64Array;
  /** By low mask, the sum of its amounts: raised, and plain if a mean is asked for. */
  private readonly lowRaisedSums: Float64Array;
  private lowSums: Float64Array | undefined;
  /** By high mask, the sum of its raised amounts. Only bounds use it. */
  private highRaisedSums: Float64Array | undefined;
  private readonly raisedSums: Float64Array;
  private lowMasks: readonly number[];
  /** The high members, as bits of a whole set. */
  private high = 0;
  private size = 0;
  /** The high members' amounts, plain and raised, ascending. */
  private readonly highAmounts = new Float64Array(16);
  private readonly highRaised = new Float64Array(16);
  private highSize = 0;

  constructor(private readonly problem: Problem) {
    const { amounts, rules } = problem;
    this.isFunction = typeof rules.banker === 'function';
    const style = (this.style = typeof rules.banker === 'function' ? FAIR : rules.banker);
    this.shares = rules.rounds.map((_, index, { length }) => shareIn(style, index + 1, length));
    this.rows = rowsOf(amounts);
    this.range = new OfferRange(rules);
    this.payable = { lowest: amounts[0]!, highest: amounts.at(-1)! };
    this.amounts = Float64Array.from(amounts);
    this.raised = this.amounts.map((amount) => raise(amount, style.power));
    this.lowRaisedSums = subsetSums(this.raised, this.rows.lowBits);
    this.lowMasks = this.rows.lowMasks[0]!;
    this.topOffers = new Float64Array(this.rows.longest);
    this.raisedSums = this.topOffers.slice();
  }

  moveTo(row: Row, round: number): void {
    this.loadHighMembers(highOf(row));
    this.row = row;
    this.round = round;
    this.lowMasks = this.rows.lowMasks[lowSizeOf(row)]!;
    this.length = this.lowMasks.length;
    this.size = lowSizeOf(row) + this.highSize;
  }

  /**
   * A style's offer on one set, for a draw of the noise from 0 to 1. The row's lowest offer is that on its
   * first set with a draw of 0, and its highest is that on its last set with a draw of 1.
   */
  offerAt(index: number, draw: number): number {
    const { style } = this;
    return priceOffer(
      style,
      this.problem.rules.amounts,
      noisyShare(this.shares[this.round - 1]!, style.noise, draw),
      this.raisedSumAt(index) / this.size,
      this.lowestAt(index),
      this.highestAt(index),
    );
  }

  /** The offer that every set of the row is sure to get, or `null`. The sets differ little, so there often is one. */
  commonOffer(): number | null {
    if (this.isFunction) return null;
    const offer = this.offerAt(0, 0);
    return offer === this.offerAt(this.length - 1, 1) ? offer : null;
  }

  /** Fills `topOffers`. */
  price(): void {
    if (this.isFunction) return this.askBanker();
    this.pricePart(0, this.length, this.rows.lowBits, lowSizeOf(this.row));
  }

  /**
   * For every row of a call, by high mask, a bound on a style's offers. For an `end` of 0, no offer is lower: it is
   * that on the first set, at the bottom of the noise. For 1, none is higher: it is that on the last set, at the top.
   */
  offerBounds(size: number, round: number, end: 0 | 1): Float64Array {
    const { style, amounts, raised, lowRaisedSums } = this;
    const { count, fullHigh, lowBits } = this.rows;
    const highSums = (this.highRaisedSums ??= subsetSums(
      raised.subarray(lowBits),
      count - lowBits,
    ));
    const board = this.problem.rules.amounts;
    const share = noisyShare(this.shares[round - 1]!, style.noise, end);
    const widening = end === 0 ? 1 - SUM_ERROR : 1 + SUM_ERROR;
    const offers = new Float64Array(fullHigh + 1);
    for (let high = 0; high <= fullHigh; high++) {
      const lowSize = size - bitCount(high);
      if (lowSize < 0 || lowSize > lowBits) continue;
      const low = ((1 << lowSize) - 1) << (end * (lowBits - lowSize));
      const set = (high << lowBits) | low;
      const mean = (widening * (lowRaisedSums[low]! + highSums[high]!)) / size;
      const lowest = amounts[lowestBit(set)]!;
      const highest = amounts[highestBit(set)]!;
      offers[high] = priceOffer(style, board, share, mean, lowest, highest);
    }
    return offers;
  }

  /** The offers on one set of a row that has been priced. */
  rangeAt(index: number): OfferRange {
    const { range } = this;
    if (range.noise === 0) {
      range.setFixedOffer(this.topOffers[index]!);
    } else {
      const mean = powerMean(this.raisedSumAt(index) / this.size, this.style.power);
      range.setNoisy(
        this.shares[this.round - 1]! * mean,
        this.lowestAt(index),
        this.highestAt(index),
      );
    }
    return range;
  }

  lowestAt(index: number): number {
    return this.amounts[lowestBit(this.setAt(index))]!;
  }

  highestAt(index: number): number {
    return this.amounts[highestBit(this.setAt(index))]!;
  }

  meanAt(index: number): number {
    this.lowSums ??= subsetSums(this.amounts, this.rows.lowBits);
    const sum = this.plusHigh(this.lowSums[this.lowMasks[index]!]!, this.highAmounts);
    return boundedMean(sum, this.size, this.lowestAt(index), this.highestAt(index));
  }

  remaining(index: number): number[] {
    const remaining: number[] = [];
    for (let rest = this.setAt(index); rest !== 0; rest &= rest - 1) {
      remaining.push(this.amounts[lowestBit(rest)]!);
    }
    return remaining;
  }

  private setAt(index: number): number {
    return this.high | this.lowMasks[index]!;
  }

  private loadHighMembers(high: number): void {
    const { highAmounts, highRaised } = this;
    this.high = high << this.rows.lowBits;
    let count = 0;
    for (let rest = this.high; rest !== 0; rest &= rest - 1, count++) {
      highAmounts[count] = this.amounts[lowestBit(rest)]!;
      highRaised[count] = this.raised[lowestBit(rest)]!;
    }
    this.highSize = count;
  }

  /**
   * Prices the sets from index `from` up to `to`, which differ only in which `members` of the lowest `bits` amounts
   * they have. Such a part is bounded by its ends, as a row is, and it splits into two more: the sets without the highest
   * of those amounts, and then the sets with it.
   */
  private pricePart(from: number, to: number, bits: number, members: number): void {
    const top = this.offerAt(to - 1, 1);
    if (this.offerAt(from, 1) === top) {
      this.topOffers.fill(top, from, to);
    } else if (to - from < FEW_SETS) {
      this.priceEachSet(from, to);
    } else {
      const middle = from + ((to - from) * (bits - members)) / bits;
      this.pricePart(from, middle, bits - 1, members);
      this.pricePart(middle, to, bits - 1, members - 1);
    }
  }

  /** `offerAt` for a part of the row, with a draw of 1. */
  private priceEachSet(from: number, to: number): void {
    const { style, amounts, topOffers, lowMasks, high, size } = this;
    const board = this.problem.rules.amounts;
    const share = noisyShare(this.shares[this.round - 1]!, style.noise, 1);
    const sums = this.sumRaised(from, to);
    for (let i = from; i < to; i++) {
      const set = high | lowMasks[i]!;
      const lowest = amounts[lowestBit(set)]!;
      const highest = amounts[highestBit(set)]!;
      topOffers[i] = priceOffer(style, board, share, sums[i]! / size, lowest, highest);
    }
  }

  private askBanker(): void {
    const { topOffers, payable, problem, round, length } = this;
    for (let i = 0; i < length; i++) {
      const offer = problem.callbacks.offer(this.remaining(i), round);
      topOffers[i] = offer ?? NO_OFFER;
      if (offer === null) continue;
      payable.lowest = Math.min(payable.lowest, offer);
      payable.highest = Math.max(payable.highest, offer);
    }
  }

  private raisedSumAt(index: number): number {
    return this.plusHigh(this.lowRaisedSums[this.lowMasks[index]!]!, this.highRaised);
  }

  private plusHigh(lowSum: number, terms: Float64Array): number {
    let sum = lowSum;
    for (let member = 0; member < this.highSize; member++) sum += terms[member]!;
    return sum;
  }

  /** `raisedSumAt` for a part of the row, with six terms in each pass. */
  private sumRaised(from: number, to: number): Float64Array {
    const { highRaised, highSize, raisedSums, lowRaisedSums, lowMasks } = this;
    const term = (member: number): number => (member < highSize ? highRaised[member]! : 0);
    for (let i = from; i < to; i++) raisedSums[i] = lowRaisedSums[lowMasks[i]!]!;
    for (let next = 0; next < highSize;) {
      // prettier-ignore
      const a = term(next++), b = term(next++), c = term(next++),
        d = term(next++), e = term(next++), f = term(next++);
      for (let i = from; i < to; i++) raisedSums[i] = raisedSums[i]! + a + b + c + d + e + f;
    }
    return raisedSums;
  }
}

/** For each mask of so many bits, the sum of its terms, with the highest added last. */
function subsetSums(terms: Float64Array, bits: number): Float64Array {
  const sums = new Float64Array(1 << bits);
  for (let member = 0; member < bits; member++) {
    const bit = 1 << member;
    const term = terms[member]!;
    for (let mask = 0; mask < bit; mask++) sums[bit | mask] = sums[mask]! + term;
  }
  return sums;
}
