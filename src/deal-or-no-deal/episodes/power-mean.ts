import { raise } from '../offer';

/** The mean of ascending amounts, each raised to a power: what `priceOffer` starts from. */
export function raisedMeanOf(amounts: readonly number[], power: number): number {
  let sum = 0;
  for (const amount of amounts) sum += raise(amount, power);
  return sum / amounts.length;
}

/** The sum of which a style offers a share. */
export function powerMean(raisedMean: number, power: number): number {
  return raise(raisedMean, 1 / power);
}
