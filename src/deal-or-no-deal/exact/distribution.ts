// Accumulates a probability distribution of winnings, in the bins of a histogram.
//
// A run of noisy offers can cover hundreds of bins, at each of millions of calls. So the bins that it
// covers fully get a range update in a segment tree, which is read out once at the end. A difference
// array would be quicker, but its subtractions would wipe out the probabilities of rare winnings.

import { BIN_COUNT, bins } from '../bins';
import type { AmountGrid } from './amount-grid';

/**
 * The winnings that share their first three significant digits, and their probability.
 *
 * @see docs/outcomes.md
 */
export interface OutcomeRow {
  /** The lowest winnings in this row. All winnings under 0.01 share one row. */
  from: number;
  /** The highest winnings in this row. It equals `from` where the row has a single amount. */
  to: number;
  /** The probability of winnings in this row; above 0. */
  probability: number;
  /**
   * The probability of winning at least `from`: that of this row or a later one. For an amount above
   * `from` and up to `to`, it is only an upper bound.
   */
  atLeast: number;
}

export class Distribution {
  // The weighted mean and variance, by West's incremental algorithm.
  private weight = 0;
  mean = 0;
  private squares = 0;

  private readonly bins = bins();
  /** By bin. The probabilities are Kahan sums, since a bin can have millions of terms. */
  private readonly probabilities = new Float64Array(BIN_COUNT);
  private readonly compensations = new Float64Array(BIN_COUNT);
  private readonly lowests = new Float64Array(BIN_COUNT);
  private readonly highests = new Float64Array(BIN_COUNT);
  /** The segment tree. A bin's leaf and its ancestors sum to a probability for each of its grid amounts. */
  private readonly tree = new Float64Array(2 * BIN_COUNT);

  constructor(private readonly grid: AmountGrid) {}

  get standardDeviation(): number {
    return Math.sqrt(this.squares / this.weight);
  }

  add(winnings: number, probability: number): void {
    if (probability === 0) return;
    this.addMoments(probability, winnings, 0);
    this.addToBin(this.bins.indexOf(winnings), winnings, winnings, probability);
  }

  /** Spreads `probability` evenly over the evenly spaced grid amounts from index `first` to `last`. */
  addRun(first: number, last: number, probability: number): void {
    if (probability === 0) return;
    const { grid, bins, tree } = this;
    const [low, high] = [grid.amountAt(first), grid.amountAt(last)];
    const count = last - first + 1;
    const variance = ((high - low) * (high - low) * (count + 1)) / (12 * (count - 1));
    this.addMoments(probability, (low + high) / 2, variance);

    const [lowBin, highBin] = [bins.indexOf(low), bins.indexOf(high)];
    if (lowBin === highBin) return this.addToBin(lowBin, low, high, probability);
    const each = probability / count;
    this.addGridAmounts(lowBin, first, this.firstIn(lowBin + 1) - 1, each);
    this.addGridAmounts(highBin, this.firstIn(highBin), last, each);
    let left = BIN_COUNT + lowBin + 1;
    for (let right = BIN_COUNT + highBin; left < right; left >>= 1, right >>= 1) {
      if (left & 1) tree[left++]! += each;
      if (right & 1) tree[--right]! += each;
    }
  }

  /** The rows, ascending. Call it once, after the last addition. */
  finish(): OutcomeRow[] {
    const { tree, probabilities, lowests, highests } = this;
    for (let node = 2; node < tree.length; node++) tree[node]! += tree[node >> 1]!;
    const rows: OutcomeRow[] = [];
    for (let bin = BIN_COUNT - 1, atLeast = 0; bin >= 0; bin--) {
      const each = tree[BIN_COUNT + bin]!;
      if (each > 0) this.addGridAmounts(bin, this.firstIn(bin), this.firstIn(bin + 1) - 1, each);
      const probability = Math.min(probabilities[bin]!, 1);
      if (probability === 0) continue;
      atLeast = Math.min(atLeast + probability, 1);
      rows.push({ from: lowests[bin]!, to: highests[bin]!, probability, atLeast });
    }
    rows.at(-1)!.atLeast = 1;
    return rows.reverse();
  }

  /** The index of the first grid amount that is in this bin or a later one. */
  private firstIn(bin: number): number {
    return this.grid.ceilIndex(this.bins.edges[bin]!);
  }

  private addGridAmounts(bin: number, first: number, last: number, each: number): void {
    if (first > last) return;
    const { grid } = this;
    this.addToBin(bin, grid.amountAt(first), grid.amountAt(last), each * (last - first + 1));
  }

  private addToBin(bin: number, low: number, high: number, probability: number): void {
    const { probabilities, compensations, lowests, highests } = this;
    const before = probabilities[bin]!;
    if (before === 0 || low < lowests[bin]!) lowests[bin] = low;
    if (high > highests[bin]!) highests[bin] = high;
    const term = probability - compensations[bin]!;
    probabilities[bin] = before + term;
    compensations[bin] = probabilities[bin] - before - term;
  }

  private addMoments(probability: number, mean: number, variance: number): void {
    const before = this.weight;
    const share = probability / (this.weight += probability);
    const distance = mean - this.mean;
    this.mean += share * distance;
    this.squares += probability * variance + before * share * distance * distance;
  }
}
