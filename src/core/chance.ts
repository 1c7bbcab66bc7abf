import type { Rng } from './rng';

/**
 * How the layout, the hosts and the strategies ask for chance. A stream answers with one outcome; the
 * exact solver runs the same code again for every outcome.
 */
export interface Chance {
  happens(probability: number): boolean;
  /** One of 0 … count − 1, evenly. */
  below(count: number): number;
  /** An index into `weights`, which are not all 0 and never change. */
  weighted(weights: readonly number[]): number;
  /** `size` of 0 … count − 1, evenly, ascending. */
  subset(count: number, size: number): number[];
}

/** Chance from a generator. A question with one possible form of answer takes no draw. */
export class DrawnChance implements Chance {
  constructor(private readonly rng: Rng) {}

  happens(probability: number): boolean {
    return probability > 0 && (probability === 1 || this.rng() < probability);
  }

  below(count: number): number {
    return count === 1 ? 0 : Math.floor(this.rng() * count);
  }

  weighted(weights: readonly number[]): number {
    if (weights.length === 1) return 0;
    const totals = runningTotals(weights);
    let high = totals.length - 1;
    const mark = this.rng() * totals[high]!;
    let low = 0;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (totals[middle]! > mark) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  // Floyd's sampling: one draw a member and no retries, so even a constant generator finishes.
  subset(count: number, size: number): number[] {
    if (size === 0) return [];
    if (size === 1) return [this.below(count)];
    const members = new Set<number>();
    for (let last = count - size; last < count; last++) {
      const member = this.below(last + 1);
      members.add(members.has(member) ? last : member);
    }
    return [...members].sort(ascending);
  }
}

export function ascending(a: number, b: number): number {
  return a - b;
}

// A long prior is summed once, not once a game.
const longTotals = new WeakMap<readonly number[], number[]>();

function runningTotals(weights: readonly number[]): number[] {
  const isLong = weights.length > 16;
  let totals = isLong ? longTotals.get(weights) : undefined;
  if (totals) return totals;
  // Relative to the largest, so that huge weights cannot overflow.
  const largest = weights.reduce((a, b) => Math.max(a, b));
  let total = 0;
  totals = weights.map((weight) => (total += weight / largest));
  if (isLong) longTotals.set(weights, totals);
  return totals;
}
