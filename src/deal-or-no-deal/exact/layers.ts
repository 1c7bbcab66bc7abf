// The solver's hot loop: dynamic programming over subsets, one size at a time. A layer holds rows of sets
// of one size, and each set's value is the sum of the values of its subsets in the layer below.
//
// Dropping a high member of a set leads to the same index in another row, so those terms are just rows
// read side by side. Dropping a low member stays within one row, and a table says where. Eight
// neighbouring sets are summed together.
//
// Every sum adds its terms in the same order wherever the split falls, so a set's value has the same
// floating-point error on the whole board as on a part of it.

import { highestBit, highOf, lowSizeOf, type Row, type Rows } from './rows';

/**
 * How many sets are summed together. The last group of a row may run past its end, which is
 * harmless: what follows is a row that is yet to be written, or padding.
 */
const LANES = 8;

const ABSENT = -1;

/** Climbs through the layers, from smaller sets to larger. It keeps only two at a time. */
export class Layers {
  /** A value for each set of the rows that have been added to this layer. */
  values = new Float64Array(0);
  /** The layer below. Odd and even layers each reuse one buffer, sized for the largest of them. */
  private below = this.values;
  /** By high mask: where its row starts, or `ABSENT`. */
  private starts: Int32Array;
  private startsBelow: Int32Array;
  private end = 0;
  private readonly sources = new Int32Array(16);

  constructor(private readonly rows: Rows) {
    this.starts = new Int32Array(rows.fullHigh + 1);
    this.startsBelow = this.starts.slice();
  }

  /** Prepares to climb through layers that have these numbers of sets. */
  start(lengths: readonly number[]): void {
    const [first, second] = [0, 1].map(
      (parity) => LANES + Math.max(0, ...lengths.filter((_, index) => index % 2 === parity)),
    ) as [number, number];
    // An earlier climb's buffers serve again where they are long enough.
    if (first > second !== this.below.length > this.values.length) this.climb();
    if (this.below.length < first) this.below = new Float64Array(first);
    if (this.values.length < second) this.values = new Float64Array(second);
    this.starts.fill(ABSENT);
  }

  /** Goes up to the next layer, which has no rows yet. */
  climb(): void {
    [this.values, this.below] = [this.below, this.values];
    [this.starts, this.startsBelow] = [this.startsBelow.fill(ABSENT), this.starts];
    this.end = 0;
  }

  /** Adds a row, and returns where it starts. The caller fills its values. */
  add(row: Row): number {
    const start = (this.starts[highOf(row)] = this.end);
    this.end += this.rows.lengthOf(row);
    return start;
  }

  /** Takes back the row that was added last. */
  remove(row: Row): void {
    this.end = this.starts[highOf(row)]!;
    this.starts[highOf(row)] = ABSENT;
  }

  /** Whether the layer below has any subset of this row's sets. */
  hasSubsets(row: Row): boolean {
    return this.findSources(highOf(row)) > 0 || this.startsBelow[highOf(row)] !== ABSENT;
  }

  /** Adds a row of sums, and returns where it starts. Subsets that the layer below lacks count as 0. */
  addSums(row: Row): number {
    const count = this.findSources(highOf(row));
    const own = this.startsBelow[highOf(row)]!;
    const lowSize = own === ABSENT ? 0 : lowSizeOf(row);
    const start = this.add(row);
    this.sumRow(count, own, lowSize, subsetTable(this.rows, lowSize), start, this.end - start);
    return start;
  }

  /** Lists in `sources` where the rows that each lack one of these high members start, and counts them. */
  private findSources(high: number): number {
    const { startsBelow, sources } = this;
    let count = 0;
    for (let rest = high, bit; rest !== 0; rest ^= bit) {
      bit = 1 << highestBit(rest);
      if (startsBelow[high ^ bit] !== ABSENT) sources[count++] = startsBelow[high ^ bit]!;
    }
    return count;
  }

  /**
   * Computes the row at `start`. Its subsets lie in the first `count` rows of `sources`, which each lack
   * one of its high members, and in the row at `own`, which lacks a low one.
   */
  private sumRow(
    count: number,
    own: number,
    lowSize: number,
    offsets: Int32Array,
    start: number,
    length: number,
  ): void {
    const { values: to, below: from, sources } = this;
    for (let first = 0, next = 0; first < length; first += 8) {
      // prettier-ignore
      let a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
      for (let source = 0; source < count; source++) {
        const at = (sources[source]! + first) | 0;
        a += from[at]!;
        b += from[(at + 1) | 0]!;
        c += from[(at + 2) | 0]!;
        d += from[(at + 3) | 0]!;
        e += from[(at + 4) | 0]!;
        f += from[(at + 5) | 0]!;
        g += from[(at + 6) | 0]!;
        h += from[(at + 7) | 0]!;
      }
      for (const stop = next + 4 * lowSize; next < stop; next += 4) {
        const ab = offsets[next]!;
        const cd = offsets[next + 1]!;
        const ef = offsets[next + 2]!;
        const gh = offsets[next + 3]!;
        a += from[(own + (ab & 0xffff)) | 0]!;
        b += from[(own + (ab >> 16)) | 0]!;
        c += from[(own + (cd & 0xffff)) | 0]!;
        d += from[(own + (cd >> 16)) | 0]!;
        e += from[(own + (ef & 0xffff)) | 0]!;
        f += from[(own + (ef >> 16)) | 0]!;
        g += from[(own + (gh & 0xffff)) | 0]!;
        h += from[(own + (gh >> 16)) | 0]!;
      }
      const at = (start + first) | 0;
      to[at] = a;
      to[(at + 1) | 0] = b;
      to[(at + 2) | 0] = c;
      to[(at + 3) | 0] = d;
      to[(at + 4) | 0] = e;
      to[(at + 5) | 0] = f;
      to[(at + 6) | 0] = g;
      to[(at + 7) | 0] = h;
    }
  }
}

/** By the number of low bits, and then by the number of low members. */
const subsetTables: Int32Array[][] = [];

function subsetTable(rows: Rows, lowSize: number): Int32Array {
  return ((subsetTables[rows.lowBits] ??= [])[lowSize] ??= packSubsets(rows, lowSize));
}

/**
 * Where each low mask's subsets lie in their row. For each group of eight masks, and each member to
 * drop, highest first, it has the eight indexes as the halves of four words.
 */
function packSubsets(rows: Rows, lowSize: number): Int32Array {
  const masks = rows.lowMasks[lowSize]!;
  const packed = new Int32Array(Math.ceil(masks.length / LANES) * lowSize * 4);
  for (let index = 0; index < masks.length; index++) {
    const mask = masks[index]!;
    let word = 4 * (index >> 3) * lowSize + ((index >> 1) & 3);
    for (let rest = mask, bit; rest !== 0; rest ^= bit, word += 4) {
      bit = 1 << highestBit(rest);
      packed[word]! |= rows.indexOf(mask ^ bit) << (16 * (index & 1));
    }
  }
  return packed;
}
