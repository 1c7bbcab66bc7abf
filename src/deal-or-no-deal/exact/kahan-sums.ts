/** Running sums by Kahan's compensated summation, since each can have millions of terms. */
export class KahanSums {
  readonly totals: Float64Array;
  private readonly compensations: Float64Array;

  constructor(count: number) {
    this.totals = new Float64Array(count);
    this.compensations = new Float64Array(count);
  }

  add(index: number, value: number): void {
    const { totals, compensations } = this;
    const before = totals[index]!;
    const term = value - compensations[index]!;
    totals[index] = before + term;
    // A utility may be -Infinity, which would make this NaN.
    compensations[index] = totals[index] - before - term || 0;
  }
}
