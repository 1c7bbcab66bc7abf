import { clamp } from '../../core/statistics';

/** A utility as the induction uses it: with its inverse, and in a form that keeps its digits. */
export interface UtilityScale {
  toUtility(winnings: number): number;
  /** The least sure amount from `low` to `high` with this utility. */
  toAmount(utility: number, low: number, high: number): number;
  /**
   * Whether `utility` is at least `average`, but for rounding. That is an average of the utilities
   * of amounts from `low` to `high`.
   */
  isAtLeast(utility: number, average: number, low: number, high: number): boolean;
  /** Whether it tells amounts of about this size apart. If not, a scale must be made for them. */
  suits(amount: number): boolean;
}

/** Makes a player's scale for some ascending amounts, to suit sums of about `size`. */
export type ResolvedUtility = (amounts: readonly number[], size: number) => UtilityScale;

/** The scale of a player who minds no risk. */
const LINEAR: UtilityScale = {
  toUtility: (winnings) => winnings,
  toAmount: clamp,
  isAtLeast,
  suits: () => true,
};

export const riskNeutral: ResolvedUtility = () => LINEAR;

/** The test of a scale whose values all have one sign, so that no digits cancel in an average. */
export function isAtLeast(utility: number, average: number): boolean {
  return utility >= average - Math.abs(average) * 4e-15;
}
