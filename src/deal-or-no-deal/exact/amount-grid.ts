import { amountOf } from '../prizes';
import { countAtMost, roundsUpAt, roundToStep, type StepRounding, stepsOf } from '../rounding';
import type { ResolvedRules } from '../rules';

/** The amounts that a rounding can give, ascending, and numbered from 0. */
export abstract class AmountGrid {
  /** The index of the amount that `value` rounds to. */
  abstract indexOf(value: number): number;
  abstract amountAt(index: number): number;
  /** The lowest value that rounds to the amount at `index`, which is at least 1. */
  abstract lowerEdge(index: number): number;
  /** The last index up to which, from `index` on, equally wide intervals round to each amount. */
  abstract evenUpTo(index: number): number;

  /** The index of the highest amount that is at most `value`. */
  floorIndex(value: number): number {
    const index = this.indexOf(value);
    return this.amountAt(index) > value ? index - 1 : index;
  }

  /** The index of the lowest amount that is at least `value`. */
  ceilIndex(value: number): number {
    const index = this.indexOf(value);
    return this.amountAt(index) < value ? index + 1 : index;
  }
}

/** The grid of the rules' banker. A function has none, and any will do. */
export function gridOf({ amounts, banker }: ResolvedRules): AmountGrid {
  const rounding = typeof banker === 'function' ? 'cents' : banker.rounding;
  return rounding === 'prize'
    ? new PrizeGrid([...new Set(amounts.map(amountOf))])
    : new StepGrid(rounding);
}

class PrizeGrid extends AmountGrid {
  constructor(private readonly amounts: readonly number[]) {
    super();
  }

  indexOf(value: number): number {
    return Math.max(countAtMost(value, this.amounts) - 1, 0);
  }

  amountAt(index: number): number {
    return this.amounts[index]!;
  }

  lowerEdge(index: number): number {
    return this.amountAt(index);
  }

  evenUpTo(index: number): number {
    return index;
  }
}

/** A stretch of the grid with one step. */
interface Band {
  readonly from: number;
  readonly step: number;
  readonly firstIndex: number;
  lastIndex: number;
}

class StepGrid extends AmountGrid {
  /** Highest first, since most offers lie in the top band. */
  private readonly bands: Band[] = [];
  private readonly roundsUpAt: number;

  constructor(private readonly rounding: StepRounding) {
    super();
    this.roundsUpAt = roundsUpAt(rounding);
    for (const [from, step] of stepsOf(rounding)) {
      const below = this.bands[0];
      const firstIndex = below
        ? below.firstIndex + Math.round((from - below.from) / below.step)
        : 0;
      if (below) below.lastIndex = firstIndex - 1;
      this.bands.unshift({ from, step, firstIndex, lastIndex: Infinity });
    }
  }

  indexOf(value: number): number {
    let band = 0;
    while (value < this.bands[band]!.from) band++;
    const { from, step, firstIndex } = this.bands[band]!;
    return firstIndex + Math.floor((value - from) / step + (1 - this.roundsUpAt));
  }

  amountAt(index: number): number {
    const { from, step, firstIndex } = this.bandAt(index);
    return roundToStep(from + (index - firstIndex) * step, this.rounding);
  }

  lowerEdge(index: number): number {
    const { from, step, firstIndex } = this.bandAt(index - 1);
    return from + (index - 1 - firstIndex + this.roundsUpAt) * step;
  }

  evenUpTo(index: number): number {
    const { firstIndex, lastIndex } = this.bandAt(index);
    // A band's first amount is rounded up to by the finer step of the band below.
    return index === firstIndex ? index : lastIndex;
  }

  private bandAt(index: number): Band {
    let band = 0;
    while (index < this.bands[band]!.firstIndex) band++;
    return this.bands[band]!;
  }
}
