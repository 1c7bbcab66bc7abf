import type { Rng } from './rng';

/**
 * A source of random choices, for the layout, the hosts and the strategies. A generator answers
 * with one outcome; the exact solver runs the same code again for every outcome.
 */
export interface Chance {
  happens(probability: number): boolean;
  /** One of 0 … count − 1, uniformly. */
  below(count: number): number;
  /** An index into `weights`, which are not all 0 and never change. */
  weighted(weights: readonly number[]): number;
  /** A uniformly random subset of 0 … count − 1 with `size` members, ascending. */
  subset(count: number, size: number): number[];
}

/**
 * Makes each choice from single draws, exactly as docs/randomness.md specifies. Some choices that
 * have only one possible result take no draw.
 */
export abstract class ChanceByDraws implements Chance {
  protected abstract drawUnder(probability: number): boolean;
  protected abstract drawBelow(count: number): number;
  /** An index, given the running totals of the weights. */
  protected abstract drawAmong(totals: readonly number[]): number;

  happens(probability: number): boolean {
    return probability > 0 && (probability === 1 || this.drawUnder(probability));
  }

  below(count: number): number {
    return count === 1 ? 0 : this.drawBelow(count);
  }

  weighted(weights: readonly number[]): number {
    return weights.length === 1 ? 0 : this.drawAmong(runningTotals(weights));
  }

  // Floyd's sampling algorithm: one draw for each member and no retries, so even a constant
  // generator finishes.
  subset(count: number, size: number): number[] {
    if (size === 1) return [this.below(count)];
    if (size <= 16) return this.smallSubset(count, size);
    const members = new Set<number>();
    for (let last = count - size; last < count; last++) {
      const member = this.below(last + 1);
      members.add(members.has(member) ? last : member);
    }
    return Array.from(members).sort(ascending);
  }

  /** Gives the same members as `subset`. For a few, a sorted list is much faster than a `Set`. */
  private smallSubset(count: number, size: number): number[] {
    const members: number[] = [];
    for (let last = count - size; last < count; last++) {
      const drawn = this.below(last + 1);
      const member = members.includes(drawn) ? last : drawn;
      let index = members.length;
      for (; index > 0 && members[index - 1]! > member; index--)
        members[index] = members[index - 1]!;
      members[index] = member;
    }
    return members;
  }
}

/** Random choices from a generator. */
export class DrawnChance extends ChanceByDraws {
  constructor(private readonly rng: Rng) {
    super();
  }

  protected drawUnder(probability: number): boolean {
    return this.rng() < probability;
  }

  protected drawBelow(count: number): number {
    return Math.floor(this.rng() * count);
  }

  protected drawAmong(totals: readonly number[]): number {
    return indexAmong(totals, this.rng());
  }
}

/** The index that a draw in [0, 1) falls on, given the running totals of the weights. */
export function indexAmong(totals: readonly number[], draw: number): number {
  let high = totals.length - 1;
  const mark = draw * totals[high]!;
  let low = 0;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (totals[middle]! > mark) high = middle;
    else low = middle + 1;
  }
  return low;
}

export function ascending(a: number, b: number): number {
  return a - b;
}

// Caches the running totals of long lists, so that a prior is not summed again for every game.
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
