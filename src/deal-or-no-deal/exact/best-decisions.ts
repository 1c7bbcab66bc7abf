import { choose } from '../../core/statistics';
import { callsToCome, casesLeft, type ScheduledCall } from '../rules';
import type { CallRow } from './call-row';
import { OfferRange } from './offer-range';
import { type Player, type Take, takeFrom } from './players';
import type { Problem } from './problem';

type Counts = Uint8Array | Uint16Array | Uint32Array | Float64Array;

/**
 * The best play's decisions. For each round, and each set of amounts by its rank in its layer, it has
 * how many of the highest offers are taken. Without noise that is 0 or 1, and takes one bit.
 */
export class BestDecisions implements Player {
  /** By round. A round's array is made at its first deal, so one without deals takes no memory. */
  private readonly counts: (Counts | undefined)[] = [];
  readonly endsInDeal = false;
  private readonly toCome: ScheduledCall[];
  private readonly isBits: boolean;
  private readonly newCounts: (round: number) => Counts;

  constructor({ rules, amounts }: Problem) {
    const { noise, grid } = new OfferRange(rules);
    const most = grid.ceilIndex(amounts.at(-1)!) + 1;
    this.toCome = callsToCome(rules, amounts.length);
    this.isBits = noise === 0;
    this.newCounts = (round) => {
      const sets = choose(amounts.length, casesLeft(rules)[round - 1]!);
      if (this.isBits) return new Uint8Array(Math.ceil(sets / 8));
      if (most < 2 ** 16) return new Uint16Array(sets);
      return most < 2 ** 32 ? new Uint32Array(sets) : new Float64Array(sets);
    };
  }

  set(round: number, rank: number, taken: number): void {
    const counts = (this.counts[round] ??= this.newCounts(round));
    if (this.isBits) counts[rank >> 3]! |= 1 << (rank & 7);
    else counts[rank] = taken;
  }

  offersTaken(round: number, rank: number): number {
    const counts = this.counts[round];
    if (!counts) return 0;
    return this.isBits ? (counts[rank >> 3]! >> (rank & 7)) & 1 : counts[rank]!;
  }

  get calls(): ScheduledCall[] {
    return this.toCome.filter(({ round }) => this.counts[round]);
  }

  answer(calls: CallRow, index: number, take: Take): number {
    const taken = this.offersTaken(calls.round, calls.start + index);
    if (taken === 0) return 1;
    const range = calls.rangeAt(index);
    return takeFrom(range.last + 1 - taken, range, take);
  }
}
