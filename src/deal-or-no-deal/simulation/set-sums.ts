// Sums of amounts over sets that are bit masks, for a chunk of trials at a time. Each sum adds its terms
// from the lowest member up, so that it has the same floating-point error as in a game.

/** A table has the sums over this many of the lowest members. */
const HEAD_BITS = 11;

export class SetSums {
  private readonly heads: Float64Array;
  /**
   * For each member past the head: 0, and then its term. Adding one of the two is quicker than a loop
   * whose length cannot be predicted.
   */
  private readonly tails: Float64Array;

  constructor(terms: Float64Array) {
    this.heads = new Float64Array(1 << Math.min(terms.length, HEAD_BITS));
    for (let set = 1; set < this.heads.length; set++) {
      const highest = 31 - Math.clz32(set);
      this.heads[set] = this.heads[set ^ (1 << highest)]! + terms[highest]!;
    }
    this.tails = Float64Array.from([...terms.subarray(HEAD_BITS)].flatMap((term) => [0, term]));
  }

  /**
   * Writes the sums of the sets from index `start` up to `end`, four at a time, so that their additions
   * overlap. Both arrays must have room for a last group that runs past `end`.
   */
  fill(sets: Int32Array, sums: Float64Array, start: number, end: number): void {
    const { heads, tails } = this;
    const head = heads.length - 1;
    for (let at = start; at < end; at += 4) {
      // prettier-ignore
      const p = sets[at]!, q = sets[at + 1]!, r = sets[at + 2]!, s = sets[at + 3]!;
      // prettier-ignore
      let a = heads[p & head]!, b = heads[q & head]!, c = heads[r & head]!, d = heads[s & head]!;
      for (let tail = 0, bit = HEAD_BITS; tail < tails.length; tail += 2, bit++) {
        a += tails[tail | ((p >> bit) & 1)]!;
        b += tails[tail | ((q >> bit) & 1)]!;
        c += tails[tail | ((r >> bit) & 1)]!;
        d += tails[tail | ((s >> bit) & 1)]!;
      }
      sums[at] = a;
      sums[at + 1] = b;
      sums[at + 2] = c;
      sums[at + 3] = d;
    }
  }
}
