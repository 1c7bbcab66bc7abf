import { clamp } from '../../core/statistics';

/** A utility as the solver uses it: with its inverse, and in a numerically stable form. */
export interface UtilityScale {
  toUtility(winnings: number): number;
  /** The certainty equivalent: the least amount from `low` to `high` that has this utility. */
  toAmount(utility: number, low: number, high: number): number;
  /** The inverse of `toUtility`, where it has a closed form. */
  readonly inverse?: (utility: number) => number;
  /**
   * Whether `utility` is at least `average`, allowing for floating-point error. `average` is an
   * expected utility over amounts from `low` to `high`.
   */
  isAtLeast(utility: number, average: number, low: number, high: number): boolean;
  /** The most floating-point error that `isAtLeast` allows this expected utility, on any of the amounts. */
  slack(average: number): number;
  /**
   * Whether it can judge an offer of this amount, when those left run from `low` to `high`. Only a user's
   * function may fail to, and no other scale can take its place.
   */
  isPreciseAt(amount: number, low: number, high: number): boolean;
  /** Whether it has the precision to tell amounts of about this size apart. */
  suits(amount: number): boolean;
}

/** Makes a player's scale for some ascending amounts, to suit winnings of about `size`. */
export type ResolvedUtility = (amounts: readonly number[], size: number) => UtilityScale;

/** The scale of a risk-neutral player. */
export const LINEAR: UtilityScale = {
  toUtility: (winnings) => winnings,
  toAmount: clamp,
  inverse: (utility) => utility,
  isAtLeast,
  slack,
  isPreciseAt: () => true,
  suits: () => true,
};

export const riskNeutral: ResolvedUtility = () => LINEAR;

/** The comparison for a scale whose values all have one sign, so that an average has no cancellation. */
export function isAtLeast(utility: number, average: number): boolean {
  return utility >= average - slack(average);
}

export function slack(average: number): number {
  return Math.abs(average) * 4e-15;
}
