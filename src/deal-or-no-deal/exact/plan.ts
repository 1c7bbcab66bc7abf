// Sends probability down the rows, from the whole board, to find which of them need any work. This is
// step 3 of the method in best-play.ts.

import { swapProbability } from '../rules';
import { type Problem, roundsBySize } from './problem';
import { bitCount, type Row, rowsOf, toRow } from './rows';
import { sumNeighbours } from './sum-neighbours';

/** The player declines every offer on every set of the row. So it is, too, where there is no call. */
export const DECLINES = 0;
/** The player takes every offer on every set of the row. */
export const DEALS = 1;
/** The row's sets must be looked at one by one. */
export const OPEN = 2;

export type Verdict = typeof DECLINES | typeof DEALS | typeof OPEN;

/** Gives the verdict on a row at a call. `OPEN` is always safe. */
export type Settle = (row: Row, round: number) => Verdict;

/** The work to be done on the sets of one size. */
export interface Layer {
  readonly size: number;
  /** The round whose call leaves this many amounts, or 0 if there is none. */
  readonly round: number;
  /** The rows that need a number for each set. */
  readonly computed: Row[];
  /** How many sets those rows have. */
  sets: number;
  /** The other rows in which a game can end. The player deals in all of them, so they only need pricing. */
  readonly priced: Row[];
}

export interface Plan {
  /** From the sets of one amount up to those that lack just one. */
  readonly layers: readonly Layer[];
  /** The verdict on each row that a layer lists. The sets of one amount count as open. */
  readonly verdicts: Uint8Array;
  /**
   * For each row that a layer lists, unless the player declines in it: the probability of getting there
   * through settled rows alone, given that a set of that row is what remains. It is the same for each set.
   */
  readonly arrivals: Float64Array;
}

/** With `everyOpenRow`, open rows are computed even if the player never reaches them. */
export function planRows(problem: Problem, settle: Settle, everyOpenRow = false): Plan {
  const rows = rowsOf(problem.amounts);
  const { count, lowBits, fullHigh } = rows;
  const swaps = swapProbability(problem.rules);
  const layers = roundsBySize(problem)
    .map((round, size): Layer => ({ size, round, computed: [], sets: 0, priced: [] }))
    .slice(1, count);
  const verdicts = new Uint8Array(rows.length);
  const arrivals = new Float64Array(rows.length);
  /** Like `arrivals`, but for going on from the row. */
  const departures = new Float64Array(rows.length);
  /** For each high mask, a bit for each of its rows that is computed and from which a game can go on. */
  const needSubsets = new Int32Array(fullHigh + 1);
  departures[toRow(fullHigh, lowBits)] = 1;

  /** The bits in `needSubsets` of the rows that have one more high member. */
  function neededFromAbove(high: number): number {
    let needed = 0;
    for (let missing = fullHigh ^ high; missing !== 0; missing &= missing - 1) {
      needed |= needSubsets[high | (missing & -missing)]!;
    }
    return needed;
  }

  function planRow(row: Row, layer: Layer, arrival: number, isNeeded: boolean): boolean {
    const { size, round } = layer;
    const verdict = size === 1 ? OPEN : round > 0 ? settle(row, round) : DECLINES;
    const isComputed = isNeeded || verdict === OPEN;
    verdicts[row] = verdict;
    if (isComputed) {
      layer.computed.push(row);
      layer.sets += rows.lengthOf(row);
    } else if (verdict === DEALS && arrival > 0) {
      layer.priced.push(row);
    }
    // A row that is computed at a call takes its arrivals with it, set by set.
    departures[row] = verdict === DECLINES ? arrival : isComputed ? 0 : arrival * swaps;
    return isComputed && (verdict !== DEALS || swaps > 0);
  }

  function planRowsOf(high: number): void {
    const highSize = bitCount(high);
    let needed = neededFromAbove(high);
    sumNeighbours(arrivals, departures, high, fullHigh ^ high, lowBits);
    for (let low = lowBits; low >= 0; low--) {
      const size = highSize + low;
      if (size === 0 || size === count) continue;
      const row = toRow(high, low);
      const arrival = (arrivals[row]! + (lowBits - low) * departures[row + 1]!) / (count - size);
      const isNeeded = ((needed >> low) & 1) === 1;
      arrivals[row] = arrival;
      if (arrival === 0 && !isNeeded && !everyOpenRow) continue;
      if (!planRow(row, layers[size - 1]!, arrival, isNeeded)) continue;
      needSubsets[high]! |= 1 << low;
      needed |= (1 << low) >> 1;
    }
  }

  for (let high = fullHigh; high >= 0; high--) planRowsOf(high);
  return { layers, verdicts, arrivals };
}
