import { choose } from '../../core/statistics';
import { KahanSums } from './kahan-sums';

/**
 * An expected value, summed over the sets on which a game can end. All the sets of one size are equally
 * likely to remain, so each size has its own sum, which is divided just once.
 */
export class Expectation {
  private readonly sums: KahanSums;

  constructor(private readonly count: number) {
    this.sums = new KahanSums(count);
  }

  /** Adds a value, times the probability of ending with it if its set, of this size, is what remains. */
  add(size: number, weighted: number): void {
    this.sums.add(size, weighted);
  }

  get value(): number {
    return this.sums.totals.reduce((sum, total, size) => sum + total / choose(this.count, size), 0);
  }
}
