// The solver's hot loop: dynamic programming over subsets, one size at a time. A layer is every set of
// amounts of one size, and each set's value is the sum of the values of its subsets in the layer below.
//
// A set is a bit mask, and a layer lists its sets in ascending order. Finding a subset's rank in
// that list would be slow, so each mask is split into its high and its low bits, and the layer
// falls into rows, one for each high part. Dropping a high member of a set leads to the same offset
// in another row, so those terms are just rows read side by side. Dropping a low member stays
// within one short row, and a small table says where. Eight neighbouring sets are summed together.
//
// Every sum adds its terms in the same order wherever the split falls, so a set's value has the same
// floating-point error on the whole board as on a part of it.

import { choose } from '../../core/statistics';
import { bitCount, membersOf } from './sets';

/** With 10 low bits a row has at most 252 sets, so an offset into it fits in a byte. */
const LOW_BITS = 10;

/**
 * How many sets are summed together. The last group of a row may run past its end, which is
 * harmless: what follows is a row that is yet to be written, or padding.
 */
const LANES = 8;

/** The sets of a layer that share their high members. */
export interface Row {
  /** Its first set's rank in the layer. */
  readonly start: number;
  readonly highMembers: readonly number[];
  /** How many low members each of its sets has. */
  readonly lowSize: number;
}

/** Climbs through the layers of the sets of `count` amounts, from smaller sets to larger. */
export class Layers {
  size = 1;
  /** A value for each set of `size`. */
  values = new Float64Array(0);
  /** By size: the low masks, ascending. */
  readonly lowMasks: number[][];
  /** The layer below. Odd and even layers each reuse one buffer, sized for the largest of them. */
  private spare = this.values;
  private readonly lowBits: number;
  private readonly lowSubsets: Int32Array[];
  private readonly highSizes: Uint8Array;
  private readonly highMasks: Int32Array;
  /** By high mask: where its row starts. */
  private starts: Int32Array;
  private spareStarts: Int32Array;

  constructor(private readonly count: number) {
    this.lowBits = Math.min(LOW_BITS, count >> 1);
    this.lowMasks = Array.from({ length: this.lowBits + 1 }, (): number[] => []);
    const offsets = Array.from(
      { length: 1 << this.lowBits },
      (_, mask) => this.lowMasks[bitCount(mask)]!.push(mask) - 1,
    );
    this.lowSubsets = this.lowMasks.map((masks, size) => packSubsets(masks, size, offsets));
    const highSizes = (this.highSizes = new Uint8Array(1 << (count - this.lowBits)));
    for (let mask = 1; mask < highSizes.length; mask++)
      highSizes[mask] = highSizes[mask >> 1]! + (mask & 1);
    this.starts = new Int32Array(this.highSizes.length);
    this.spareStarts = this.starts.slice();
    this.highMasks = this.starts.slice();
  }

  /** Starts at the layer of `size`, with room to climb to `lastSize`. The caller fills the values that it returns. */
  start(size: number, lastSize: number): Float64Array {
    const [own, other] = [size, size + 1].map((from) => {
      let longest = 0;
      for (let at = from; at <= lastSize; at += 2)
        longest = Math.max(longest, choose(this.count, at));
      return longest + LANES;
    }) as [number, number];
    // An earlier climb's buffers serve again where they are long enough.
    if (own > other !== this.values.length > this.spare.length)
      [this.values, this.spare] = [this.spare, this.values];
    if (this.values.length < own) this.values = new Float64Array(own);
    if (this.spare.length < other) this.spare = new Float64Array(other);
    this.size = size;
    this.locateRows();
    return this.values.subarray(0, choose(this.count, size));
  }

  /** Goes up one size, which it returns. Each set's value becomes the sum of those of its subsets. */
  climb(): number {
    const { values: from, starts: fromStarts, highSizes } = this;
    [this.values, this.spare] = [this.spare, from];
    [this.starts, this.spareStarts] = [this.spareStarts, fromStarts];
    const size = ++this.size;
    this.locateRows();

    const sources = new Int32Array(32);
    const highMasks = this.highMasksIn(size);
    for (let row = 0; row < highMasks.length; row++) {
      const high = highMasks[row]!;
      let count = 0;
      for (let rest = high, bit; rest !== 0; rest ^= bit) {
        bit = 1 << (31 - Math.clz32(rest));
        sources[count++] = fromStarts[high ^ bit]!;
      }
      sources[count] = fromStarts[high]!;
      this.sumRow(from, sources, count, size - highSizes[high]!, this.starts[high]!);
    }
    return size;
  }

  /** The rows of the layer of this size, in order. */
  *rows(size: number): Generator<Row> {
    let start = 0;
    for (const high of this.highMasksIn(size)) {
      const lowSize = size - this.highSizes[high]!;
      yield { start, highMembers: membersOf(high, this.lowBits), lowSize };
      start += this.lowMasks[lowSize]!.length;
    }
  }

  /**
   * The rows of the layer that holds the complements of this layer's sets. Complementing reverses the
   * order, so its set at rank p is the complement of this layer's pth from the end.
   */
  *complementRows(): Generator<Row> {
    const { highSizes, lowBits } = this;
    const end = choose(this.count, this.size);
    for (const high of this.highMasksIn(this.size)) {
      const lowSize = this.size - highSizes[high]!;
      yield {
        start: end - this.starts[high]! - this.lowMasks[lowSize]!.length,
        highMembers: membersOf(highSizes.length - 1 - high, lowBits),
        lowSize: lowBits - lowSize,
      };
    }
  }

  /** The high masks that have a row in the layer of this size, ascending. The next call overwrites them. */
  private highMasksIn(size: number): Int32Array {
    const { highSizes, lowBits, highMasks } = this;
    let count = 0;
    for (let high = 0; high < highSizes.length;) {
      const lowSize = size - highSizes[high]!;
      if (lowSize >= 0 && lowSize <= lowBits) highMasks[count++] = high;
      // Skips the masks that only add members to one with too many, or that must have too few.
      high = lowSize < 0 ? high + (high & -high) : lowSize > lowBits ? high | (high + 1) : high + 1;
    }
    return highMasks.subarray(0, count);
  }

  private locateRows(): void {
    const { starts, size, highSizes, lowMasks } = this;
    let start = 0;
    for (const high of this.highMasksIn(size)) {
      starts[high] = start;
      start += lowMasks[size - highSizes[high]!]!.length;
    }
  }

  /**
   * Computes the row at `start`. `sources` says where its subsets lie in `from`: first the `count`
   * rows that each lack one of its high members, then the row that lacks a low one.
   */
  private sumRow(
    from: Float64Array,
    sources: Int32Array,
    count: number,
    lowSize: number,
    start: number,
  ): void {
    const to = this.values;
    const own = sources[count]!;
    const offsets = this.lowSubsets[lowSize]!;
    const { length } = this.lowMasks[lowSize]!;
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
      for (const stop = next + 2 * lowSize; next < stop; next += 2) {
        const front = offsets[next]!;
        const back = offsets[next + 1]!;
        a += from[(own + (front & 255)) | 0]!;
        b += from[(own + ((front >> 8) & 255)) | 0]!;
        c += from[(own + ((front >> 16) & 255)) | 0]!;
        d += from[(own + (front >>> 24)) | 0]!;
        e += from[(own + (back & 255)) | 0]!;
        f += from[(own + ((back >> 8) & 255)) | 0]!;
        g += from[(own + ((back >> 16) & 255)) | 0]!;
        h += from[(own + (back >>> 24)) | 0]!;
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

/**
 * Where each low mask's subsets lie in their row. For each group of eight masks, and each member to
 * drop, highest first, it has the eight offsets as the bytes of two words.
 */
function packSubsets(
  masks: readonly number[],
  size: number,
  offsets: readonly number[],
): Int32Array {
  const packed = new Int32Array(Math.ceil(masks.length / LANES) * size * 2);
  masks.forEach((mask, index) => {
    membersOf(mask).forEach((member, rank) => {
      const word = 2 * ((index >> 3) * size + size - 1 - rank) + ((index >> 2) & 1);
      packed[word]! |= offsets[mask ^ (1 << member)]! << (8 * (index & 3));
    });
  });
  return packed;
}
