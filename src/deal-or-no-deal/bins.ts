// The bins of a histogram of winnings. Winnings are truncated to three significant digits, which makes
// 900 bins a decade. A bin is found without a logarithm: a double's exponent and first ten bits index a
// cell so narrow that at most one bin starts inside it, so a look-up and one comparison are enough.

/** Winnings below this share the first bin. */
export const FIRST_EDGE = 0.01;

/** One bin for 0, 900 for each of 14 decades, and one for 10^12. */
export const BIN_COUNT = 12_602;

/** 1,024 for each power of two from 2^-7, which is just under 0.01, up to 2^41. */
const CELL_COUNT = 49_152;

export class Bins {
  /** Where each bin starts, and where the last one ends. */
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
