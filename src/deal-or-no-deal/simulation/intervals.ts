// Confidence intervals for mean winnings. A short run can miss a rare large prize, and the normal interval
// is then far too narrow. So, after Agresti and Coull, one pseudo-game is added at each end of what can be
// won. docs/simulation.md has the formula and the measured coverage.

import { clamp, type Interval } from '../../core/statistics';

/** With this many games for each case, the top prize is missed only once in e^10 runs. */
const GAMES_PER_CASE = 10;

/** Without a reach, fewer games than this say too little about what can be won. */
const GAMES_WITHOUT_A_REACH = 100;

/** What a strategy can win, on a board of so many cases. */
export type Reach = Record<'low' | 'high' | 'cases', number>;

export interface Extent {
  readonly games: number;
  readonly min: number;
  readonly max: number;
  readonly reach: Reach | null;
}

export function widest(a: Reach, b: Reach): Reach {
  return {
    low: Math.min(a.low, b.low),
    high: Math.max(a.high, b.high),
    cases: Math.max(a.cases, b.cases),
  };
}

/** The winnings of the two pseudo-games; `null` if they are not known. */
export function endsOf({ games, min, max, reach }: Extent): Interval | null {
  if (!reach) return games < GAMES_WITHOUT_A_REACH ? null : [min, max];
  if (games >= GAMES_PER_CASE * reach.cases) return [min, max];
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
  const count = games + 2;
  const centre = (below + above) / count;
  const deviation = standardDeviation ?? 0;
  const squares = (games - 1) * deviation * deviation + below * below + above * above;
  const radius = z * Math.sqrt((squares / count - centre * centre) / count);
  return [
    clamp(mean + Math.min(centre - radius, 0), low, high),
    clamp(mean + Math.max(centre + radius, 0), low, high),
  ];
}
