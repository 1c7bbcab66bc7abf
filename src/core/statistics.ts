/**
 * A confidence interval: its low end, then its high end.
 *
 * @see docs/simulation.md
 */
export type Interval = [low: number, high: number];

/** The z for which a standard normal variable lies within ±z with probability `confidence`. */
export function zScore(confidence: number): number {
  let [low, high] = [0, 9];
  for (let step = 0; step < 60; step++) {
    const z = (low + high) / 2;
    if (twoTails(z) > 1 - confidence) low = z;
    else high = z;
  }
  return high;
}

/** The probability that a standard normal variable lies outside ±z. */
function twoTails(z: number): number {
  const twiceDensity = Math.exp((-z * z) / 2) * Math.sqrt(2 / Math.PI);
  let nested = 0;
  if (z < 2.5) {
    // The series z + z³/3 + z⁵/(3·5) + …, which loses precision for larger z.
    for (let odd = 81; odd > 1; odd -= 2) nested = ((1 + nested) * z * z) / odd;
    return 1 - twiceDensity * z * (1 + nested);
  }
  // Laplace's continued fraction.
  for (let depth = 100; depth > 0; depth--) nested = depth / (z + nested);
  return twiceDensity / (z + nested);
}

/** Wilson's score interval, which stays accurate for few games and for rates near 0 or 1. */
export function wilson(wins: number, games: number, z: number): Interval {
  const rate = wins / games;
  const centre = (wins + (z * z) / 2) / (games + z * z);
  const radius = (z * Math.sqrt(wins * (1 - rate) + (z * z) / 4)) / (games + z * z);
  return [
    wins === 0 ? 0 : clamp(centre - radius, 0, rate),
    wins === games ? 1 : clamp(centre + radius, rate, 1),
  ];
}

/**
 * Bonett and Price's (2012) adjusted Wald interval for a difference of paired proportions, given in how
 * many of the games one side did better and worse.
 */
export function bonettPrice(better: number, worse: number, games: number, z: number): Interval {
  const [p, q] = [(better + 1) / (games + 2), (worse + 1) / (games + 2)];
  const radius = z * Math.sqrt((p + q - (p - q) * (p - q)) / (games + 2));
  return [Math.max(p - q - radius, -1), Math.min(p - q + radius, 1)];
}

export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}

export function total(values: readonly number[]): number {
  let sum = 0;
  for (let index = 0; index < values.length; index++) sum += values[index]!;
  return sum;
}

/** The binomial coefficient. A huge one is rounded, or `Infinity`. */
export function choose(count: number, size: number): number {
  if (size > count) return 0;
  let ways = 1;
  for (let taken = 0; taken < size; taken++) ways = (ways * (count - taken)) / (taken + 1);
  return ways;
}
