// Winnings are cut to three significant digits, which makes 900 bins a decade. The hot path finds a
// bin without a logarithm: a number's exponent and first ten bits name a cell so narrow that at most
// one bin starts inside it, so a look-up and one comparison settle it.

/** The games whose winnings, cut to three significant digits, come to one amount. */
export interface Bin {
  /** That amount. In a `histogram`, winnings under 0.01 count as 0. */
  from: number;
  /** How many games. */
  games: number;
}

/** Where the bin of 0 ends. */
export const FIRST_EDGE = 0.01;

/** The bin of 0, those from 0.01 to 999 × 10^9, and that of 10^12. */
const BIN_COUNT = 12_602;

/** 1,024 for each power of two from 2^-7, which is just under 0.01, up to 2^41. */
const CELL_COUNT = 49_152;

export class Bins {
  /** Where each bin starts, and one more. */
  readonly edges = new Float64Array(BIN_COUNT + 1);
  private readonly binAtCell = new Uint16Array(CELL_COUNT);
  private readonly bits = new DataView(new ArrayBuffer(8));

  constructor() {
    const { edges, binAtCell } = this;
    for (let bin = 1, times = 1, over = 10_000; bin <= BIN_COUNT; bin++) {
      const digits = 100 + ((bin - 1) % 900);
      edges[bin] = (digits * times) / over;
      binAtCell.fill(bin - 1, this.cellOf(edges[bin - 1]!) + 1, this.cellOf(edges[bin]!) + 1);
      if (digits < 999) continue;
      if (over > 1) over /= 10;
      else times *= 10;
    }
  }

  indexOf(winnings: number): number {
    const bin = this.binAtCell[this.cellOf(winnings)]!;
    return bin + Number(winnings >= this.edges[bin + 1]!);
  }

  private cellOf(value: number): number {
    this.bits.setFloat64(0, value, true);
    return Math.max((this.bits.getInt32(4, true) >> 10) - (1023 - 7) * 1024, 0);
  }
}

let sharedBins: Bins | undefined;

/** The tables never change, and are built on first use. */
export function bins(): Bins {
  return (sharedBins ??= new Bins());
}

export function newCounts(): Float64Array {
  return new Float64Array(BIN_COUNT);
}

/** The bins that have games, given the lowest and the highest winnings. */
export function toHistogram(counts: Float64Array, min: number, max: number): Bin[] {
  const table = bins();
  const histogram: Bin[] = [];
  for (let bin = table.indexOf(min), last = table.indexOf(max); bin <= last; bin++) {
    const games = counts[bin]!;
    if (games > 0) histogram.push({ from: table.edges[bin]!, games });
  }
  return histogram;
}

/** The slow way to cut an amount, for those under the first edge. Its decimal text has no dust. */
export function cutToThreeDigits(amount: number): number {
  return Number(amount.toExponential().replace(/(\.\d\d)\d+/, '$1'));
}

/** The bin of the game at `place` in order of winnings, counted from 0. */
export function binAt(histogram: readonly Bin[], place: number): Bin {
  return histogram.find(({ games }) => (place -= games) < 0)!;
}
