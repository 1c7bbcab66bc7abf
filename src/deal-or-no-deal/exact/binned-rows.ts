// The probabilities of winnings, by their first three significant digits.
//
// A run of noisy offers can cover hundreds of bins, at each of millions of calls. So the bins that it
// covers fully get a range update in a segment tree, which is read out once at the end. A difference
// array would be quicker, but its subtractions would wipe out the probabilities of rare winnings.

import { BIN_COUNT, bins } from '../bins';
import type { AmountGrid } from './amount-grid';
import { KahanSums } from './kahan-sums';

export type Row = [from: number, to: number, probability: number];

export class BinnedRows {
  private readonly bins = bins();
  private readonly probabilities = new KahanSums(BIN_COUNT);
  private readonly lowests = new Float64Array(BIN_COUNT).fill(Infinity);
  private readonly highests = new Float64Array(BIN_COUNT);
  /** The segment tree. A bin's leaf and its ancestors sum to a probability for each of its grid amounts. */
  private readonly tree = new Float64Array(2 * BIN_COUNT);

  constructor(private readonly grid: AmountGrid) {}

  add(winnings: number, probability: number): void {
    this.addToBin(this.bins.indexOf(winnings), winnings, winnings, probability);
  }

  /** Adds the probability `each` to every grid amount from index `first` to `last`. */
  addRun(first: number, last: number, each: number): void {
    const { grid, bins, tree } = this;
    const [low, high] = [grid.amountAt(first), grid.amountAt(last)];
    const [lowBin, highBin] = [bins.indexOf(low), bins.indexOf(high)];
    if (lowBin === highBin) return this.addToBin(lowBin, low, high, each * (last - first + 1));
    this.addGridAmounts(lowBin, first, this.firstIn(lowBin + 1) - 1, each);
    this.addGridAmounts(highBin, this.firstIn(highBin), last, each);
    let left = BIN_COUNT + lowBin + 1;
    for (let right = BIN_COUNT + highBin; left < right; left >>= 1, right >>= 1) {
      if (left & 1) tree[left++]! += each;
      if (right & 1) tree[--right]! += each;
    }
  }

  /** The rows, ascending. Call it once, after the last addition. */
  finish(): Row[] {
    const { tree, probabilities, lowests, highests } = this;
    for (let node = 2; node < tree.length; node++) tree[node]! += tree[node >> 1]!;
    const rows: Row[] = [];
    for (let bin = 0; bin < BIN_COUNT; bin++) {
      const each = tree[BIN_COUNT + bin]!;
      if (each > 0) this.addGridAmounts(bin, this.firstIn(bin), this.firstIn(bin + 1) - 1, each);
      const probability = probabilities.totals[bin]!;
      if (probability > 0) rows.push([lowests[bin]!, highests[bin]!, probability]);
    }
    return rows;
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
    const { lowests, highests } = this;
    if (low < lowests[bin]!) lowests[bin] = low;
    if (high > highests[bin]!) highests[bin] = high;
    this.probabilities.add(bin, probability);
  }
}
