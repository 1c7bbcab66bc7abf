// The probability of each different amount of winnings, while there are few enough of them.
//
// A run of noisy offers can have thousands of amounts, at each of millions of calls. So it is split into a
// few aligned blocks, whose sizes are powers of two: the nodes of a segment tree that is kept in a map,
// because the grid is far too large for an array.

import type { AmountGrid } from './amount-grid';
import type { BinnedRows, Row } from './binned-rows';
import { KahanSums } from './kahan-sums';

const MAX_ROWS = 10_000;

/** Twice `MAX_ROWS`, since a binary tree has fewer than two nodes for each leaf. */
const MAX_BLOCKS = 20_000;

/** The most blocks that a run of `MAX_ROWS` amounts splits into: two of each size. */
const BLOCKS_IN_A_RUN = 28;

interface Block {
  readonly slot: number;
  readonly first: number;
  readonly last: number;
}

/** Each addition returns `false`, and adds nothing, once it is clear that the amounts are too many. */
export class ExactRows {
  /** Each amount's index in `probabilities`. */
  private readonly slots = new Map<number, number>();
  private readonly probabilities = new KahanSums(MAX_ROWS);
  /** By `first + last`, which no two aligned blocks share. */
  private readonly blocks = new Map<number, Block>();
  /** For each block, the probability of each of its amounts. */
  private readonly inBlocks = new KahanSums(MAX_BLOCKS + BLOCKS_IN_A_RUN);

  constructor(private readonly grid: AmountGrid) {}

  add(winnings: number, probability: number): boolean {
    const { slots } = this;
    let slot = slots.get(winnings);
    if (slot === undefined) {
      if (slots.size === MAX_ROWS) return false;
      slots.set(winnings, (slot = slots.size));
    }
    this.probabilities.add(slot, probability);
    return true;
  }

  /** Adds the probability `each` to every grid amount from index `first` to `last`. */
  addRun(first: number, last: number, each: number): boolean {
    if (last - first >= MAX_ROWS || this.blocks.size > MAX_BLOCKS) return false;
    for (
      let left = first, right = last + 1, size = 1;
      left < right;
      left /= 2, right /= 2, size *= 2
    ) {
      if (left & 1) this.addBlock(size * left++, size, each);
      if (right & 1) this.addBlock(size * --right, size, each);
    }
    return true;
  }

  /** The rows, ascending; `null` if they are too many. */
  finish(): Row[] | null {
    const { totals } = this.probabilities;
    const rows = new Map(Array.from(this.slots, ([amount, slot]) => [amount, totals[slot]!]));
    for (const { slot, first, last } of this.blocks.values()) {
      for (let index = first; index <= last; index++) {
        const amount = this.grid.amountAt(index);
        rows.set(amount, (rows.get(amount) ?? 0) + this.inBlocks.totals[slot]!);
      }
      if (rows.size > MAX_ROWS) return null;
    }
    return Array.from(rows, ([amount, probability]): Row => [amount, amount, probability]).sort(
      ([a], [b]) => a - b,
    );
  }

  copyTo(binned: BinnedRows): BinnedRows {
    for (const [amount, slot] of this.slots) binned.add(amount, this.probabilities.totals[slot]!);
    for (const { slot, first, last } of this.blocks.values()) {
      binned.addRun(first, last, this.inBlocks.totals[slot]!);
    }
    return binned;
  }

  private addBlock(first: number, size: number, each: number): void {
    const { blocks } = this;
    const last = first + size - 1;
    let block = blocks.get(first + last);
    if (!block) blocks.set(first + last, (block = { slot: blocks.size, first, last }));
    this.inBlocks.add(block.slot, each);
  }
}
