// The banker's arithmetic, shared by the machine, `calculateOffer`, the simulator and the solver.
// All of them sum from the lowest amount up, so that they have the same floating-point error.

import type { Rng } from '../core/rng';
import { clamp, total } from '../core/statistics';
import { amountOf, type Prize } from './prizes';
import { countAtMost, round } from './rounding';
import type { ResolvedStyle } from './styles';

/** Stands for `null` in the hot loops' arrays of offers. */
export const NO_OFFER = -1;

/**
 * The mean of `count` amounts with this sum. It is clamped, since floating-point error could put it
 * outside their range.
 */
export function boundedMean(sum: number, count: number, lowest: number, highest: number): number {
  return clamp(sum / count, lowest, highest);
}

export function meanOf(remaining: readonly number[]): number {
  const { length } = remaining;
  return boundedMean(total(remaining), length, remaining[0]!, remaining[length - 1]!);
}

/** The common powers avoid `**`, whose last digits differ between runtimes. */
export function raise(amount: number, power: number): number {
  if (power === 1) return amount;
  if (power === 2) return amount * amount;
  return power === 0.5 ? Math.sqrt(amount) : amount ** power;
}

/** The mean of ascending amounts, each raised to a power. */
export function raisedMeanOf(amounts: readonly number[], power: number): number {
  let sum = 0;
  for (let index = 0; index < amounts.length; index++) sum += raise(amounts[index]!, power);
  return sum / amounts.length;
}

/** The power mean, of which a style offers a share, given the result of `raisedMeanOf`. */
export function powerMean(raised: number, power: number): number {
  return power === 1 ? raised : power === 2 ? Math.sqrt(raised) : raise(raised, 1 / power);
}

/** A round's share. A list is interpolated linearly over the rounds, with its ends lined up. */
export function shareIn({ shares }: ResolvedStyle, round: number, roundCount: number): number {
  if (typeof shares === 'number') return shares;
  if (round === roundCount) return shares[shares.length - 1]!;
  const position = ((round - 1) * (shares.length - 1)) / (roundCount - 1);
  const before = Math.floor(position);
  const share = shares[before]!;
  return position === before ? share : share + (shares[before + 1]! - share) * (position - before);
}

/** A share under noise, given a draw in [0, 1). */
export function noisyShare(share: number, noise: number, draw: number): number {
  return share * (1 + noise * (2 * draw - 1));
}

/** A style's offer on ascending amounts, given the round's share. Without `rng`, it has no noise. */
export function styleOffer(
  style: ResolvedStyle,
  board: readonly Prize[],
  share: number,
  remaining: readonly number[],
  rng?: Rng,
): number {
  const drawn = rng && style.noise > 0 ? noisyShare(share, style.noise, rng()) : share;
  const raisedMean = raisedMeanOf(remaining, style.power);
  return priceOffer(style, board, drawn, raisedMean, remaining[0]!, remaining.at(-1)!);
}

/** A style's offer, from the mean of the remaining amounts, each raised to the style's power. */
export function priceOffer(
  { power, rounding }: ResolvedStyle,
  board: readonly Prize[],
  share: number,
  raisedMean: number,
  lowest: number,
  highest: number,
): number {
  return clamp(round(share * powerMean(raisedMean, power), rounding, board), lowest, highest);
}

/** The most that a style pays on a counter-offer, given a draw in [0, 1). */
export function counterLimit(
  { rounding }: ResolvedStyle,
  board: readonly Prize[],
  offer: number,
  highest: number,
  draw: number,
): number {
  // A quarter more than a low rank never reaches the next, so a high draw allows the next prize up.
  const nextPrize = rounding === 'prize' && draw >= 0.75 ? board[countAtMost(offer, board)] : 0;
  return Math.min(Math.max(offer * (1 + draw / 4), amountOf(nextPrize ?? 0)), highest);
}
