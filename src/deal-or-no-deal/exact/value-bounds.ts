// Bounds the value of the best play in each row, and so settles the rows at the calls. These are steps 1
// and 2 of the method in best-play.ts.

import { callsToCome, swapProbability } from '../rules';
import type { CallRow } from './call-row';
import { staysBelowTheMean } from './early-calls';
import { DEALS, OPEN, settleRows, Verdicts } from './plan';
import { type Problem, roundsBySize } from './problem';
import { climbRows } from './row-means';
import { bitCount, type Rows, rowsOf, toRow } from './rows';
import { LINEAR, type UtilityScale } from './utility-scale';

/**
 * A row is settled only if it is clear of a tie by this many times the floating-point error that a tie
 * allows. The bounds have errors of their own, and so ties are always decided set by set.
 */
const MARGIN = 100;

/** The best play's verdict on each row. */
export function settleByBounds(problem: Problem, scale: UtilityScale, calls: CallRow): Verdicts {
  // A function's offer may fall when an amount is raised, so nothing bounds it.
  if (typeof problem.rules.banker === 'function') return settleRows(problem, () => OPEN);
  // Only the sets up to the first call with a possible deal need bounds. The player declines on all larger ones.
  const first = callsToCome(problem.rules, problem.amounts.length).find(
    (call) => scale !== LINEAR || !staysBelowTheMean(problem, call),
  );
  const rounds = roundsBySize(problem);
  const bounds = new Bounds(problem, scale);
  for (let size = 2; size <= (first?.size ?? 0); size++) {
    climbRows(bounds.rows, size, bounds.lower, bounds.upper);
    const round = rounds[size]!;
    if (round === 0) continue;
    bounds.answerCall(size, calls.offerBounds(size, round, 0), calls.offerBounds(size, round, 1));
  }
  return bounds.verdicts;
}

/** The bounds of the rows of one size, by high mask. It starts at the sets of one amount, which is what is won. */
class Bounds {
  readonly rows: Rows;
  readonly verdicts: Verdicts;
  readonly lower: Float64Array;
  readonly upper: Float64Array;
  private readonly swaps: number;

  constructor(
    { rules, amounts }: Problem,
    private readonly scale: UtilityScale,
  ) {
    const rows = (this.rows = rowsOf(amounts));
    this.verdicts = new Verdicts(rows);
    this.swaps = swapProbability(rules);
    this.lower = new Float64Array(rows.fullHigh + 1);
    amounts.slice(rows.lowBits).forEach((amount, member) => {
      this.lower[1 << member] = scale.toUtility(amount);
    });
    this.upper = this.lower.slice();
    this.lower[0] = scale.toUtility(amounts[0]!);
    this.upper[0] = scale.toUtility(amounts[Math.max(rows.lowBits - 1, 0)]!);
  }

  /** On entry, the bounds are those of declining. They stay so where the player declines every offer. */
  answerCall(size: number, lowest: Float64Array, highest: Float64Array): void {
    const { scale, swaps, lower, upper, verdicts } = this;
    const { fullHigh, lowBits } = this.rows;
    for (let high = 0; high <= fullHigh; high++) {
      const lowSize = size - bitCount(high);
      if (lowSize < 0 || lowSize > lowBits) continue;
      const least = lower[high]!;
      const most = upper[high]!;
      const best = scale.toUtility(highest[high]!);
      if (best < least - MARGIN * scale.slack(least)) continue;
      const worst = scale.toUtility(lowest[high]!);
      const verdict = worst > most + MARGIN * scale.slack(most) ? DEALS : OPEN;
      verdicts.give(toRow(high, lowSize), size, verdict);
      lower[high] = swaps * least + (1 - swaps) * Math.max(worst, least);
      upper[high] = swaps * most + (1 - swaps) * Math.max(best, most);
    }
  }
}
