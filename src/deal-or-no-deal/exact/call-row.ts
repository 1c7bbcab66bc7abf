import { boundedMean, NO_OFFER, noisyShare, powerMean, priceOffer, raise, shareIn } from '../offer';
import { FAIR, type ResolvedStyle } from '../styles';
import { OfferRange } from './offer-range';
import type { Problem } from './problem';
import { highestBit, highOf, lowestBit, lowSizeOf, type Row, type Rows, rowsOf } from './rows';

/** The low members of each set in a row, and their sums. They serve every row that has as many. */
interface LowParts {
  readonly masks: readonly number[];
  readonly sums: Float64Array;
  readonly raisedSums: Float64Array;
}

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
  private readonly rows: Rows;
  /** A function has no style, and any will do. */
  private readonly style: ResolvedStyle;
  private readonly shares: readonly number[];
  private readonly amounts: Float64Array;
  private readonly raised: Float64Array;
  private readonly lowBySize: LowParts[];
  private readonly raisedSums: Float64Array;
  private low: LowParts;
  /** The high members, as bits of a whole set. */
  private high = 0;
  private size = 0;
  /** The high members' amounts, plain and raised, ascending. */
  private readonly highAmounts = new Float64Array(18);
  private readonly highRaised = new Float64Array(18);
  private highSize = 0;

  constructor(private readonly problem: Problem) {
    const { amounts, rules } = problem;
    const style = (this.style = typeof rules.banker === 'function' ? FAIR : rules.banker);
    this.shares = rules.rounds.map((_, index, { length }) => shareIn(style, index + 1, length));
    this.rows = rowsOf(amounts);
    this.range = new OfferRange(rules);
    this.payable = { lowest: amounts[0]!, highest: amounts.at(-1)! };
    this.amounts = Float64Array.from(amounts);
    this.raised = this.amounts.map((amount) => raise(amount, style.power));
    this.lowBySize = lowPartsOf(this.rows, this.amounts, this.raised);
    this.low = this.lowBySize[0]!;
    this.topOffers = new Float64Array(this.rows.longest);
    this.raisedSums = this.topOffers.slice();
  }

  moveTo(row: Row, round: number): void {
    if (highOf(row) !== highOf(this.row)) this.loadHighMembers(highOf(row));
    this.row = row;
    this.round = round;
    this.low = this.lowBySize[lowSizeOf(row)]!;
    this.length = this.low.masks.length;
    this.size = lowSizeOf(row) + this.highSize;
  }

  /** A style's lowest offer in the row: on its first set, at the bottom of the noise. */
  lowestOffer(): number {
    return this.offerOn(0, this.shareAt(0), this.raisedSumAt(0));
  }

  /** A style's highest offer in the row: on its last set, at the top of the noise. */
  highestOffer(): number {
    const last = this.length - 1;
    return this.offerOn(last, this.shareAt(1), this.raisedSumAt(last));
  }

  /** The offer that every set of the row is sure to get, or `null`. The sets differ little, so there often is one. */
  commonOffer(): number | null {
    if (typeof this.problem.rules.banker === 'function') return null;
    const offer = this.lowestOffer();
    return offer === this.highestOffer() ? offer : null;
  }

  /** Fills `topOffers`. */
  price(): void {
    const { topOffers, raisedSums, length } = this;
    if (typeof this.problem.rules.banker === 'function') return this.askBanker();
    const share = this.shareAt(1);
    const top = this.highestOffer();
    if (this.offerOn(0, share, this.raisedSumAt(0)) === top) {
      topOffers.fill(top, 0, length);
      return;
    }
    this.sumRaised();
    for (let i = 0; i < length; i++) topOffers[i] = this.offerOn(i, share, raisedSums[i]!);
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
    const sum = this.plusHigh(this.low.sums[index]!, this.highAmounts);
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
    return this.high | this.low.masks[index]!;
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

  private shareAt(draw: number): number {
    return noisyShare(this.shares[this.round - 1]!, this.style.noise, draw);
  }

  private offerOn(index: number, share: number, raisedSum: number): number {
    const { style, problem, size } = this;
    const lowest = this.lowestAt(index);
    const highest = this.highestAt(index);
    return priceOffer(style, problem.rules.amounts, share, raisedSum / size, lowest, highest);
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
    return this.plusHigh(this.low.raisedSums[index]!, this.highRaised);
  }

  private plusHigh(lowSum: number, terms: Float64Array): number {
    let sum = lowSum;
    for (let member = 0; member < this.highSize; member++) sum += terms[member]!;
    return sum;
  }

  /** `raisedSumAt` for the whole row, with six terms in each pass. */
  private sumRaised(): void {
    const { highRaised, highSize, raisedSums, length } = this;
    const term = (member: number): number => (member < highSize ? highRaised[member]! : 0);
    for (
      let next = 0, from = this.low.raisedSums;
      next === 0 || next < highSize;
      from = raisedSums
    ) {
      // prettier-ignore
      const a = term(next++), b = term(next++), c = term(next++),
        d = term(next++), e = term(next++), f = term(next++);
      for (let i = 0; i < length; i++) raisedSums[i] = from[i]! + a + b + c + d + e + f;
    }
  }
}

/** For each number of low members. A set's sum is that of the set without its highest member, plus that one. */
function lowPartsOf(rows: Rows, amounts: Float64Array, raised: Float64Array): LowParts[] {
  const parts = rows.lowMasks.map((masks) => ({
    masks,
    sums: new Float64Array(masks.length),
    raisedSums: new Float64Array(masks.length),
  }));
  for (let size = 1; size < parts.length; size++) {
    const { masks, sums, raisedSums } = parts[size]!;
    const smaller = parts[size - 1]!;
    for (let index = 0; index < masks.length; index++) {
      const member = highestBit(masks[index]!);
      const subset = rows.indexOf(masks[index]! ^ (1 << member));
      sums[index] = smaller.sums[subset]! + amounts[member]!;
      raisedSums[index] = smaller.raisedSums[subset]! + raised[member]!;
    }
  }
  return parts;
}
