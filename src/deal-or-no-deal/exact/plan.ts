// Sends probability down the rows, from the whole board, to find which of them need any work. This is
// step 3 of the method in best-play.ts.

import { callsToCome, swapProbability } from '../rules';
import { type Problem, roundsBySize } from './problem';
import { bitCount, lowestBit, type Row, type Rows, rowsOf, toRow } from './rows';
import { sumNeighbours } from './sum-neighbours';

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
   * one of its sets is what remains. It is the same for each set.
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
  const descent = new Descent(rows, verdicts, swapProbability(problem.rules), everyOpenRow);
  // Every game gets as far as the larger sets, so their rows need no visit.
  for (let high = rows.fullHigh; high >= 0; high--) {
    if (bitCount(high) <= largest) descent.visit(high);
  }

  const layers = roundsBySize(problem).map((round, size): Layer => ({
    size,
    round,
    computed: [],
    sets: 0,
    priced: [],
  }));
  for (let high = 0; high <= rows.fullHigh; high++) {
    const computed = descent.computed[high]!;
    for (let rest = computed | descent.ending[high]!; rest !== 0; rest &= rest - 1) {
      const low = lowestBit(rest);
      const layer = layers[bitCount(high) + low]!;
      const isComputed = (computed >> low) & 1;
      const row = toRow(high, low);
      if (isComputed) layer.computed.push(row);
      else if (descent.arrivals[row]! > 0) layer.priced.push(row);
      layer.sets += isComputed * rows.lowMasks[low]!.length;
    }
  }
  return { layers: layers.slice(1, -1), verdicts, arrivals: descent.arrivals };
}

/** Its `Int32Array`s have a word for each high mask, with a bit for each of its rows. */
class Descent {
  readonly arrivals: Float64Array;
  /** The rows that need a number for each set. */
  readonly computed: Int32Array;
  /** The rows at which some probability arrives, and in which a game can end. */
  readonly ending: Int32Array;
  /** The computed rows from which a game can go on, so that the rows below them are computed too. */
  private readonly goingOn: Int32Array;
  /** Like `arrivals`, but for going on from the row. It is 1 for a row that is not visited. */
  private readonly departures: Float64Array;
  /**
   * The share of a row's arrivals that departs, by its verdict, and then again for a row that is computed. That
   * takes its arrivals with it, set by set.
   */
  private readonly passed: Float64Array;
  /** By verdict, 1 if a game can go on. */
  private readonly canGoOn: Uint8Array;
  /** A row counts as reached if its arrivals are above this. */
  private readonly unreached: number;

  constructor(
    private readonly rows: Rows,
    private readonly verdicts: Uint8Array,
    swaps: number,
    everyOpenRow: boolean,
  ) {
    this.arrivals = new Float64Array(rows.length);
    this.departures = new Float64Array(rows.length).fill(1);
    this.computed = new Int32Array(rows.fullHigh + 1);
    this.ending = new Int32Array(rows.fullHigh + 1);
    this.goingOn = new Int32Array(rows.fullHigh + 1);
    this.passed = Float64Array.of(1, swaps, 0, 1, 0, 0);
    this.canGoOn = Uint8Array.of(1, Number(swaps > 0), 1);
    this.unreached = everyOpenRow ? -1 : 0;
  }

  /**
   * Plans the rows of one high mask, after those of every larger one. The loop looks its cases up in tables: V8
   * would compile it again at the first use of each rare branch.
   */
  visit(high: number): void {
    const { arrivals, departures, verdicts, passed, canGoOn, unreached } = this;
    const { count, lowBits, fullHigh } = this.rows;
    const highSize = bitCount(high);
    sumNeighbours(arrivals, departures, high, fullHigh ^ high, lowBits);
    let needed = 0;
    for (let missing = fullHigh ^ high; missing !== 0; missing &= missing - 1) {
      needed |= this.goingOn[high | (missing & -missing)]!;
    }

    // prettier-ignore
    let computed = 0, ending = 0, goingOn = 0;
    for (let low = Math.min(lowBits, count - highSize - 1); low >= 0; low--) {
      const row = toRow(high, low);
      const verdict = verdicts[row]!;
      const arrival =
        (arrivals[row]! + (lowBits - low) * departures[row + 1]!) / (count - highSize - low);
      const canEnd = +(arrival > unreached) & +(verdict !== DECLINES);
      const isComputed = (((needed | (goingOn >> 1)) >> low) & 1) | (canEnd & +(verdict === OPEN));
      arrivals[row] = arrival;
      departures[row] = arrival * passed[verdict + 3 * isComputed]!;
      computed |= isComputed << low;
      ending |= canEnd << low;
      goingOn |= (isComputed & canGoOn[verdict]!) << low;
    }
    this.computed[high] = computed;
    this.ending[high] = ending;
    this.goingOn[high] = goingOn;
  }
}
