// Sends probability down the rows, from the whole board, to find which of them need any work. This is
// step 3 of the method in best-play.ts.

import { callsToCome, swapProbability } from '../rules';
import { type Problem, roundsBySize } from './problem';
import { climbRows } from './row-means';
import { bitCount, type Row, type Rows, rowsOf, toRow } from './rows';

// The verdicts on a row.

/** The player declines every offer on every set of the row. So it is, too, where there is no call. */
export const DECLINES = 0;
/** The player takes every offer on every set of the row. */
export const DEALS = 1;
/** The row's sets must be looked at one by one. */
export const OPEN = 2;

/** A verdict on each row, which is `DECLINES` until another is given. */
export class Verdicts {
  readonly byRow: Uint8Array;
  /** The size of the largest sets on which a game can end. */
  largest = 1;

  constructor(rows: Rows) {
    this.byRow = new Uint8Array(rows.length);
    // The sets of one amount, where the held case is opened, count as open.
    this.byRow[toRow(0, 1)] = OPEN;
    for (let high = 1; high <= rows.fullHigh; high *= 2) this.byRow[toRow(high, 0)] = OPEN;
  }

  give(row: Row, size: number, verdict: number): void {
    this.byRow[row] = verdict;
    if (verdict !== DECLINES) this.largest = Math.max(this.largest, size);
  }
}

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
  /** The verdict on each row. */
  readonly verdicts: Uint8Array;
  /**
   * For each row in which a game can end, the probability of getting there through settled rows alone, given that
   * one of its sets is what remains. It is the same for each set. Any other row has 0.
   */
  readonly arrivals: Float64Array;
}

/**
 * Settles the rows at each call with `settle`, up to a call at which every game ends. `OPEN` is always a safe
 * answer.
 */
export function settleRows(
  problem: Problem,
  settle: (row: Row, round: number) => number,
): Verdicts {
  const { rules, amounts } = problem;
  const rows = rowsOf(amounts);
  const verdicts = new Verdicts(rows);
  for (const { round, size } of callsToCome(rules, amounts.length)) {
    let goesOn = swapProbability(rules) > 0;
    rows.forEachOfSize(size, (row) => {
      verdicts.give(row, size, settle(row, round));
      goesOn ||= verdicts.byRow[row] !== DEALS;
    });
    if (!goesOn) break;
  }
  return verdicts;
}

/** With `everyOpenRow`, open rows are computed even if the player never reaches them. */
export function planRows(
  problem: Problem,
  { byRow: verdicts, largest }: Verdicts,
  everyOpenRow = false,
): Plan {
  const rows = rowsOf(problem.amounts);
  const layers = roundsBySize(problem).map((round, size): Layer => ({
    size,
    round,
    computed: [],
    sets: 0,
    priced: [],
  }));
  const descent = new Descent(rows, verdicts, swapProbability(problem.rules), everyOpenRow);
  // Every game gets as far as the larger sets, so their rows need no visit.
  for (let size = largest; size > 0; size--) {
    if (size < largest) climbRows(rows, rows.count - size, descent.reached, descent.needed);
    const goesOn = descent.visit(layers[size]!);
    if (!goesOn && !everyOpenRow) break;
  }
  return { layers: layers.slice(1, -1), verdicts, arrivals: descent.arrivals };
}

/**
 * Its arrays are for the rows of one size, and go by the mask of the high amounts that are opened. So going down to
 * smaller sets is a climb over the opened amounts, as it is in the forward pass.
 */
class Descent {
  /** The probability of getting to the row through settled rows alone and, after `visit`, of going on from it. */
  readonly reached: Float64Array;
  /** Above 0 if a game can get to the row from one that is computed and, after `visit`, if it can go on from there. */
  readonly needed: Float64Array;
  /** As in `Plan`, by row. */
  readonly arrivals: Float64Array;

  constructor(
    private readonly rows: Rows,
    private readonly verdicts: Uint8Array,
    private readonly swaps: number,
    private readonly everyOpenRow: boolean,
  ) {
    this.arrivals = new Float64Array(rows.length);
    this.reached = new Float64Array(rows.fullHigh + 1).fill(1);
    this.needed = new Float64Array(rows.fullHigh + 1);
  }

  /** Lists the rows of a layer that need work, and returns whether any game goes on past it. */
  visit(layer: Layer): boolean {
    const { rows, arrivals, reached, needed, verdicts, swaps, everyOpenRow } = this;
    const { fullHigh, lowBits } = rows;
    const { size, computed, priced } = layer;
    let goesOn = false;
    for (let high = 0; high <= fullHigh; high++) {
      const lowSize = size - bitCount(high);
      if (lowSize < 0 || lowSize > lowBits) continue;
      const row = toRow(high, lowSize);
      const opened = fullHigh ^ high;
      const verdict = verdicts[row]!;
      const arrival = reached[opened]!;
      const isComputed = needed[opened]! > 0 || (verdict === OPEN && (arrival > 0 || everyOpenRow));
      if (isComputed) {
        computed.push(row);
        layer.sets += rows.lengthOf(row);
        needed[opened] = verdict === DEALS && swaps === 0 ? 0 : 1;
      }
      if (verdict !== DECLINES && arrival > 0) {
        arrivals[row] = arrival;
        if (!isComputed) priced.push(row);
        // A computed row takes its arrivals with it, set by set. A row of deals passes on only the swaps.
        reached[opened] = isComputed ? 0 : arrival * swaps;
      }
      goesOn ||= reached[opened]! + needed[opened]! > 0;
    }
    return goesOn;
  }
}
