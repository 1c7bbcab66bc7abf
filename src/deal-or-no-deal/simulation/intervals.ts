// Confidence intervals for mean winnings. A run can miss a rare large prize, and the normal interval is then
// far too narrow. So, after Agresti and Coull (1998), a pseudo-game of weight z²/2 is added at each end of what
// can be won. The interval is the weighted mean of all the games, ± z times their weighted standard deviation
// over the square root of their total weight. It is then widened to hold the plain mean, and clamped to the two
// ends. docs/simulation.md has the measured coverage.

import { clamp, type Interval } from '../../core/statistics';

/** Without a reach, fewer games than this say too little about what can be won. */
const GAMES_WITHOUT_A_REACH = 100;

/** The least and the most that a strategy can win. */
export type Reach = Record<'low' | 'high', number>;

export interface Extent {
  readonly games: number;
  readonly min: number;
  readonly max: number;
  readonly reach: Reach | null;
}

export function widest(a: Reach, b: Reach): Reach {
  return { low: Math.min(a.low, b.low), high: Math.max(a.high, b.high) };
}

/** The winnings of the two pseudo-games; `null` if they are not known. */
export function endsOf({ games, min, max, reach }: Extent): Interval | null {
  if (!reach) return games < GAMES_WITHOUT_A_REACH ? null : [min, max];
  return [Math.min(reach.low, min), Math.max(reach.high, max)];
}

/** The interval of `z` standard errors for values with this mean and sample standard deviation. */
export function adjustedInterval(
  games: number,
  mean: number,
  standardDeviation: number | null,
  [low, high]: Interval,
  z: number,
): Interval {
  // Everything is measured from the mean, which keeps its precision on a board such as 1e12 − 1, 1e12.
  const [below, above] = [low - mean, high - mean];
  const weight = (z * z) / 2;
  const count = games + 2 * weight;
  const centre = (weight * (below + above)) / count;
  const deviation = standardDeviation ?? 0;
  const squares = (games - 1) * deviation * deviation + weight * (below * below + above * above);
  const radius = z * Math.sqrt(Math.max(squares / count - centre * centre, 0) / count);
  return [
    clamp(mean + Math.min(centre - radius, 0), low, high),
    clamp(mean + Math.max(centre + radius, 0), low, high),
  ];
}
