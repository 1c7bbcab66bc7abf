import type { CallRow } from './call-row';
import { OfferRange } from './offer-range';
import { OPEN, type Plan } from './plan';
import { type Player, type Take, takeFrom } from './players';
import type { Problem } from './problem';
import { type Row, rowsOf } from './rows';

const UNKNOWN = -1;

/**
 * The best play's decisions: a verdict on each row and, for each set of the open rows that were computed,
 * how many of the highest offers are taken. Without noise that is 0 or 1, and takes one bit.
 */
export class BestDecisions implements Player {
  private readonly counts: Uint8Array | Uint16Array | Uint32Array | Float64Array;
  private readonly isBits: boolean;
  /** For each row, where its counts start, or `UNKNOWN`. */
  private readonly starts: Int32Array;

  /** Without `keepsCounts` it has only the verdicts, which spares the memory for a count for each set. */
  constructor(
    { rules, amounts }: Problem,
    readonly plan: Plan,
    keepsCounts = true,
  ) {
    const rows = rowsOf(amounts);
    this.starts = new Int32Array(rows.length).fill(UNKNOWN);
    let sets = 0;
    for (const { round, computed } of keepsCounts ? plan.layers : []) {
      for (const row of round > 0 ? computed : []) {
        if (plan.verdicts[row] !== OPEN) continue;
        this.starts[row] = sets;
        sets += rows.lengthOf(row);
      }
    }

    const { noise, grid } = new OfferRange(rules);
    const most = grid.ceilIndex(amounts.at(-1)!) + 1;
    this.isBits = noise === 0;
    if (this.isBits) this.counts = new Uint8Array(Math.ceil(sets / 8));
    else if (most < 2 ** 16) this.counts = new Uint16Array(sets);
    else this.counts = most < 2 ** 32 ? new Uint32Array(sets) : new Float64Array(sets);
  }

  /** Whether the row is open, and has a count for each set. */
  hasCounts(row: Row): boolean {
    return this.starts[row] !== UNKNOWN;
  }

  /** Keeps a row's counts, if it is open. */
  record(row: Row, taken: Float64Array, length: number): void {
    const { counts } = this;
    const start = this.starts[row]!;
    if (start === UNKNOWN) return;
    if (!this.isBits) return counts.set(taken.subarray(0, length), start);
    for (let i = 0; i < length; i++) counts[(start + i) >> 3]! |= taken[i]! << ((start + i) & 7);
  }

  offersTaken(row: Row, index: number): number {
    const at = this.starts[row]! + index;
    return this.isBits ? (this.counts[at >> 3]! >> (at & 7)) & 1 : this.counts[at]!;
  }

  answer(calls: CallRow, index: number, take: Take): number {
    const taken = this.offersTaken(calls.row, index);
    if (taken === 0) return 1;
    const range = calls.rangeAt(index);
    return takeFrom(range.last + 1 - taken, range, take);
  }
}
