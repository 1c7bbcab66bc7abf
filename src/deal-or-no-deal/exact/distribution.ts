import type { AmountGrid } from './amount-grid';
import { BinnedRows } from './binned-rows';
import { ExactRows } from './exact-rows';
import type { OfferRange } from './offer-range';

/**
 * One amount of winnings, and its probability. Where a distribution has more than 10,000 different
 * amounts, those with the same first three significant digits share a row, and so do all under 0.01.
 *
 * @see docs/outcomes.md
 */
export interface OutcomeRow {
  /** The lowest winnings in this row. */
  from: number;
  /** The highest winnings in this row. It equals `from` unless amounts share the row. */
  to: number;
  /** The probability of winnings in this row; above 0. */
  probability: number;
  /** The probability of winning at least `from`: that of this row or a later one. */
  atLeast: number;
}

/** Accumulates a probability distribution of winnings. */
export class Distribution {
  // The weighted mean and variance, by West's incremental algorithm.
  private weight = 0;
  mean = 0;
  private squares = 0;

  private readonly exact: ExactRows;
  /** It takes over from `exact` once the amounts are too many. */
  private binned: BinnedRows | null = null;

  constructor(private readonly grid: AmountGrid) {
    this.exact = new ExactRows(grid);
  }

  get standardDeviation(): number {
    return Math.sqrt(this.squares / this.weight);
  }

  /** Adds the offers from index `first` to index `last` of a range, at a call that has this probability. */
  addOffers(range: OfferRange, first: number, last: number, probability: number): void {
    for (let start = first, end; start <= last; start = end + 1) {
      end = range.runEnd(start, last);
      const weight = probability * range.probability(start, end);
      if (start === end) this.add(range.offerAt(start), weight);
      else this.addRun(start, end, weight);
    }
  }

  private add(winnings: number, probability: number): void {
    if (probability === 0) return;
    this.addMoments(probability, winnings, 0);
    if (this.binned || !this.exact.add(winnings, probability))
      this.toBinned().add(winnings, probability);
  }

  /** Spreads `probability` evenly over the evenly spaced grid amounts from index `first` to `last`. */
  private addRun(first: number, last: number, probability: number): void {
    const count = last - first + 1;
    const each = probability / count;
    if (each === 0) return;
    const [low, high] = [this.grid.amountAt(first), this.grid.amountAt(last)];
    const variance = ((high - low) * (high - low) * (count + 1)) / (12 * (count - 1));
    this.addMoments(probability, (low + high) / 2, variance);
    if (this.binned || !this.exact.addRun(first, last, each))
      this.toBinned().addRun(first, last, each);
  }

  /** The rows, ascending. Call it once, after the last addition. */
  finish(): OutcomeRow[] {
    const ascending = (!this.binned && this.exact.finish()) || this.toBinned().finish();
    let atLeast = 0;
    const rows = ascending.reverse().map(([from, to, probability]) => {
      atLeast = Math.min(atLeast + probability, 1);
      return { from, to, probability: Math.min(probability, 1), atLeast };
    });
    rows.at(-1)!.atLeast = 1;
    return rows.reverse();
  }

  private toBinned(): BinnedRows {
    return (this.binned ??= this.exact.copyTo(new BinnedRows(this.grid)));
  }

  private addMoments(probability: number, mean: number, variance: number): void {
    const before = this.weight;
    const share = probability / (this.weight += probability);
    const distance = mean - this.mean;
    this.mean += share * distance;
    this.squares += probability * variance + before * share * distance * distance;
  }
}
