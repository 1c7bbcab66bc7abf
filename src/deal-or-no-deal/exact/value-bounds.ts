// Bounds the value of the best play in each row, and so settles the rows at the calls. These are steps 1
// and 2 of the method in best-play.ts.

import { swapProbability } from '../rules';
import type { CallRow } from './call-row';
import { DEALS, DECLINES, OPEN } from './plan';
import { type Problem, roundsBySize } from './problem';
import { bitCount, type Row, rowsOf, toRow } from './rows';
import { sumNeighbours } from './sum-neighbours';
import type { UtilityScale } from './utility-scale';

/**
 * A row is settled only if it is clear of a tie by this many times the floating-point error that a tie
 * allows. The bounds have errors of their own, and so ties are always decided set by set.
 */
const MARGIN = 100;

/** The best play's verdict on each row. */
export function settleByBounds(problem: Problem, scale: UtilityScale, calls: CallRow): Uint8Array {
  const rows = rowsOf(problem.amounts);
  const { lowBits, fullHigh } = rows;
  const verdicts = new Uint8Array(rows.length);
  // A function's offer may fall when an amount is raised, so nothing bounds it.
  if (typeof problem.rules.banker === 'function') return verdicts.fill(OPEN);

  const rounds = roundsBySize(problem);
  const swaps = swapProbability(problem.rules);
  const lower = new Float64Array(rows.length);
  const upper = new Float64Array(rows.length);

  function boundHeldCase(row: Row): void {
    calls.moveTo(row, 0);
    lower[row] = scale.toUtility(calls.lowestAt(0));
    upper[row] = scale.toUtility(calls.lowestAt(calls.length - 1));
  }

  /** On entry, the row's bounds are those of declining. */
  function answerCall(row: Row, round: number): void {
    const least = lower[row]!;
    const most = upper[row]!;
    calls.moveTo(row, round);
    const best = scale.toUtility(calls.highestOffer());
    if (best < least - MARGIN * scale.slack(least)) {
      verdicts[row] = DECLINES;
      return;
    }
    const worst = scale.toUtility(calls.lowestOffer());
    verdicts[row] = worst > most + MARGIN * scale.slack(most) ? DEALS : OPEN;
    if (worst > least) lower[row] = swaps * least + (1 - swaps) * worst;
    if (best > most) upper[row] = swaps * most + (1 - swaps) * best;
  }

  function boundRowsOf(high: number): void {
    const highSize = bitCount(high);
    sumNeighbours(lower, lower, high, high, lowBits);
    sumNeighbours(upper, upper, high, high, lowBits);
    for (let low = high === 0 ? 1 : 0; low <= lowBits; low++) {
      const row = toRow(high, low);
      const size = highSize + low;
      if (low > 0) {
        lower[row]! += low * lower[row - 1]!;
        upper[row]! += low * upper[row - 1]!;
      }
      lower[row]! /= size;
      upper[row]! /= size;
      if (size === 1) boundHeldCase(row);
      else if (rounds[size]! > 0) answerCall(row, rounds[size]!);
    }
  }

  for (let high = 0; high <= fullHigh; high++) boundRowsOf(high);
  return verdicts;
}
