import type { CallRow } from './call-row';
import type { Problem } from './problem';
import type { UtilityScale } from './utility-scale';

export interface Valuation {
  readonly scale: UtilityScale;
  /** The expected utility. */
  readonly utility: number;
  /** The certainty equivalent. */
  readonly amount: number;
}

/** Values a game, given a way to find its expected utility on a scale. That must get its offers from `calls`. */
export function valueInSuitableScale(
  problem: Problem,
  { payable }: CallRow,
  expectedUtility: (scale: UtilityScale) => number,
): Valuation {
  function valueAround(size: number): Valuation {
    const scale = problem.utility(problem.amounts, size);
    const utility = expectedUtility(scale);
    return { scale, utility, amount: scale.toAmount(utility, payable.lowest, payable.highest) };
  }
  const value = valueAround(problem.amounts.at(-1)!);
  // The scale was made for the top prize, and loses precision if the game is worth far more or less.
  return value.scale.suits(value.amount) ? value : valueAround(value.amount);
}
