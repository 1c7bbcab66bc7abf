// How the sets of amounts are grouped into rows.
//
// A set is a bit mask over the indexes of the ascending amounts. The mask is split into a low half and a
// high half, and a row is the sets that have the same high half and the same number of low members. A
// row lists its sets in ascending order, so its first set has the lowest of the low amounts, and its last
// set has the highest.

import { total } from '../../core/statistics';

/** A row as one integer: its high mask, followed by four bits for its number of low members. */
export type Row = number;

export function toRow(high: number, lowSize: number): Row {
  return (high << 4) | lowSize;
}

export function highOf(row: Row): number {
  return row >> 4;
}

export function lowSizeOf(row: Row): number {
  return row & 15;
}

/** Counts the bits in pairs, then in fours, and then adds the bytes up with a multiplication. */
export function bitCount(mask: number): number {
  const pairs = mask - ((mask >> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** The index of a mask's lowest bit. */
export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

/** The index of a mask's highest bit. */
export function highestBit(mask: number): number {
  return 31 - Math.clz32(mask);
}

/** The rows of the sets of `count` amounts. */
export class Rows {
  /** The high mask that has every member. */
  readonly fullHigh: number;
  /** The length of an array that has an entry for each row. */
  readonly length: number;
  /** For each number of low members, the low masks that have so many, ascending. */
  readonly lowMasks: number[][];
  /** The number of sets in the longest row. */
  readonly longest: number;
  /** For each low mask, its index in its row. */
  private readonly indexes: Uint16Array;

  constructor(
    readonly count: number,
    readonly lowBits: number,
  ) {
    this.fullHigh = (1 << (count - this.lowBits)) - 1;
    this.length = toRow(this.fullHigh + 1, 0);
    this.lowMasks = Array.from({ length: this.lowBits + 1 }, (): number[] => []);
    this.indexes = new Uint16Array(1 << this.lowBits);
    for (let mask = 0; mask < this.indexes.length; mask++) {
      this.indexes[mask] = this.lowMasks[bitCount(mask)]!.push(mask) - 1;
    }
    this.longest = this.lowMasks[this.lowBits >> 1]!.length;
  }

  rowOf(set: number): Row {
    return toRow(set >> this.lowBits, bitCount(set & (this.indexes.length - 1)));
  }

  /** A set's index in its row. */
  indexOf(set: number): number {
    return this.indexes[set & (this.indexes.length - 1)]!;
  }

  /** How many sets a row has. */
  lengthOf(row: Row): number {
    return this.lowMasks[lowSizeOf(row)]!.length;
  }

  /** The row of the complements of this row's sets. It has them in reverse order. */
  complementOf(row: Row): Row {
    return toRow(highOf(row) ^ this.fullHigh, this.lowBits - lowSizeOf(row));
  }

  /** Visits the rows whose sets have `size` members. */
  forEachOfSize(size: number, visit: (row: Row) => void): void {
    for (let high = 0; high <= this.fullHigh; high++) {
      const lowSize = size - bitCount(high);
      if (lowSize >= 0 && lowSize <= this.lowBits) visit(toRow(high, lowSize));
    }
  }
}

/** By the number of amounts, and then by the number of low bits. */
const cache: Rows[][] = [];

/**
 * The rows for some ascending amounts. Each amount more in the low half means half as many rows, whose ends are
 * further apart and so settle less. So the split moves by one where the low amounts matter much, or hardly at all.
 */
export function rowsOf(amounts: readonly number[]): Rows {
  const count = amounts.length;
  const shareOfLowest = (size: number): number => total(amounts.slice(0, size)) / total(amounts);
  let lowBits = count >> 1;
  if (lowBits > 1 && shareOfLowest(lowBits) > 0.1) lowBits--;
  else if (shareOfLowest(lowBits + 1) < 0.001) lowBits++;
  return ((cache[count] ??= [])[lowBits] ??= new Rows(count, lowBits));
}
