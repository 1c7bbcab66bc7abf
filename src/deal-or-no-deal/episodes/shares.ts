// Estimates each round's share from the ratios of real offers to the power mean.

import { MAX_SHARE } from '../styles';

/** Turns one round's ascending ratios into its share. All are robust to outliers. */
export type Estimator = (ratios: Float64Array) => number;

export function median(ascending: Float64Array): number {
  const { length } = ascending;
  return (ascending[(length - 1) >> 1]! + ascending[length >> 1]!) / 2;
}

/**
 * An M-estimate with the Geman–McClure loss, under which misses of far more than 20% all cost the
 * same. It is found by a grid search in steps of 1% around the median, on at most 1,000 evenly spaced ratios.
 */
export function robustMode(ratios: Float64Array): number {
  const stride = Math.ceil(ratios.length / 1000);
  const middle = median(ratios);
  let [best, leastLoss] = [middle, Infinity];
  for (let step = -40; step <= 40; step++) {
    const share = middle * Math.exp(step / 100);
    let loss = 0;
    for (let index = stride >> 1; index < ratios.length; index += stride) {
      const miss = share / ratios[index]! - 1;
      loss += 1 - 0.04 / (0.04 + miss * miss);
    }
    if (loss < leastLoss) [best, leastLoss] = [share, loss];
  }
  return best;
}

/** A round without ratios is interpolated between its neighbours, or takes the nearest share. */
export function sharesFrom(byRound: readonly Float64Array[], estimate: Estimator): number[] {
  const shares: number[] = [];
  byRound.forEach((ratios, index) => {
    if (ratios.length === 0) return;
    const share = Math.min(estimate(ratios), MAX_SHARE);
    const before = shares.at(-1) ?? share;
    for (let gap = index - shares.length + 1, step = 1; step <= gap; step++) {
      shares.push(share + ((before - share) * (gap - step)) / gap);
    }
  });
  return byRound.map((_, index) => tidy(shares[index] ?? shares.at(-1)!));
}

/** Three decimals, or three digits of a small share. */
function tidy(share: number): number {
  return Number(share < 0.1 ? share.toPrecision(3) : share.toFixed(3));
}
