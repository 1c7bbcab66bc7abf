/** One round's ratios of offer to power mean, sorted once for all the folds of a cross-validation. */
export class Ratios {
  private readonly values: Float64Array;
  /** The game that each came from. */
  private readonly games: Uint32Array;

  /** Takes the given `rows` of the two columns. It sorts `rows` in place. */
  constructor(rows: number[], ratios: readonly number[], games: readonly number[]) {
    rows.sort((a, b) => ratios[a]! - ratios[b]!);
    this.values = new Float64Array(rows.length).map((_, index) => ratios[rows[index]!]!);
    this.games = new Uint32Array(rows.length).map((_, index) => games[rows[index]!]!);
  }

  /** The ratios of the games that pass `isSeen`, ascending. */
  of(isSeen: (game: number) => boolean): Float64Array {
    const { values, games } = this;
    const seen = new Float64Array(values.length);
    let count = 0;
    for (let index = 0; index < values.length; index++) {
      if (isSeen(games[index]!)) seen[count++] = values[index]!;
    }
    return seen.subarray(0, count);
  }
}
