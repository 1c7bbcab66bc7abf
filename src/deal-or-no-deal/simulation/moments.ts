/**
 * A running mean and variance, by the shifted-data algorithm: it sums the distances from the first
 * value. Sums of the values themselves would lose their precision on a board such as 1e12 − 2, 1e12 − 1
 * and 1e12.
 */
export class Moments {
  count = 0;
  // V8 stores a field that starts as NaN or -0 as a double, and need not change its layout later.
  private origin = NaN;
  private sum = -0;
  private squares = -0;

  add(value: number): void {
    if (this.count++ === 0) this.origin = value;
    const distance = value - this.origin;
    this.sum += distance;
    this.squares += distance * distance;
  }

  /** Adds `count` values that have this mean and this sample standard deviation. */
  addGroup(count: number, mean: number, standardDeviation: number): void {
    if (this.count === 0) this.origin = mean;
    const distance = mean - this.origin;
    this.count += count;
    this.sum += count * distance;
    this.squares +=
      (count - 1) * standardDeviation * standardDeviation + count * distance * distance;
  }

  get mean(): number {
    return this.origin + this.sum / this.count;
  }

  /** The sample standard deviation; `null` for one value. */
  get standardDeviation(): number | null {
    const { count, sum, squares } = this;
    return count > 1 ? Math.sqrt(Math.max(squares - (sum * sum) / count, 0) / (count - 1)) : null;
  }
}
