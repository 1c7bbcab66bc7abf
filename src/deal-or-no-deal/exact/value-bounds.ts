// Bounds the value of the best play in each row, and so settles the rows at the calls. These are steps 1
// and 2 of the method in best-play.ts.

import { callsToCome, swapProbability } from '../rules';
import type { CallRow } from './call-row';
import { staysBelowTheMean } from './early-calls';
import { DEALS, OPEN, settleRows, Verdicts } from './plan';
import { type Problem, roundsBySize } from './problem';
import { bitCount, type Row, type Rows, rowsOf, toRow } from './rows';
import { sumNeighbours } from './sum-neighbours';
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
  const bounds = new Bounds(problem, scale, calls);
  for (let high = 0; high <= bounds.rows.fullHigh; high++) {
    const room = (first?.size ?? 0) - bitCount(high);
    if (room >= 0) bounds.visit(high, Math.min(room, bounds.rows.lowBits));
  }
  return bounds.verdicts;
}

class Bounds {
  readonly rows: Rows;
  readonly verdicts: Verdicts;
  private readonly lower: Float64Array;
  private readonly upper: Float64Array;
  private readonly rounds: readonly number[];
  private readonly swaps: number;

  constructor(
    problem: Problem,
    private readonly scale: UtilityScale,
    private readonly calls: CallRow,
  ) {
    const rows = (this.rows = rowsOf(problem.amounts));
    this.verdicts = new Verdicts(rows);
    this.lower = new Float64Array(rows.length);
    this.upper = new Float64Array(rows.length);
    this.rounds = roundsBySize(problem);
    this.swaps = swapProbability(problem.rules);
  }

  /** Bounds the rows of one high mask that have up to `mostLow` low members, after those of every smaller mask. */
  visit(high: number, mostLow: number): void {
    const { lower, upper, rounds } = this;
    const highSize = bitCount(high);
    sumNeighbours(lower, lower, high, high, mostLow);
    sumNeighbours(upper, upper, high, high, mostLow);
    // The bounds of the row with one low member fewer.
    let least = 0;
    let most = 0;
    for (let low = high === 0 ? 1 : 0; low <= mostLow; low++) {
      const row = toRow(high, low);
      const size = highSize + low;
      lower[row] = (lower[row]! + low * least) / size;
      upper[row] = (upper[row]! + low * most) / size;
      if (size === 1) this.openHeldCase(row);
      else if (rounds[size]! > 0) this.answerCall(row, size);
      least = lower[row];
      most = upper[row];
    }
  }

  private openHeldCase(row: Row): void {
    const { calls, scale } = this;
    calls.moveTo(row, 0);
    this.lower[row] = scale.toUtility(calls.lowestAt(0));
    this.upper[row] = scale.toUtility(calls.lowestAt(calls.length - 1));
  }

  /** On entry, the row's bounds are those of declining. They stay so where the player declines every offer. */
  private answerCall(row: Row, size: number): void {
    const { calls, scale, swaps, lower, upper } = this;
    const least = lower[row]!;
    const most = upper[row]!;
    calls.moveTo(row, this.rounds[size]!);
    const best = scale.toUtility(calls.offerAt(calls.length - 1, 1));
    if (best < least - MARGIN * scale.slack(least)) return;
    const worst = scale.toUtility(calls.offerAt(0, 0));
    this.verdicts.give(row, size, worst > most + MARGIN * scale.slack(most) ? DEALS : OPEN);
    lower[row] = swaps * least + (1 - swaps) * Math.max(worst, least);
    upper[row] = swaps * most + (1 - swaps) * Math.max(best, most);
  }
}
