import { total } from '../../core/statistics';
import { boundedMean, NO_OFFER, noisyShare, powerMean, priceOffer, raise, shareIn } from '../offer';
import type { ResolvedStyle } from '../styles';
import type { Row } from './layers';
import { OfferRange } from './offer-range';
import type { Problem } from './problem';
import { membersOf } from './sets';

/** The low members of each set in a row, and their sums, computed once for all rows. */
interface LowParts {
  readonly amounts: number[][];
  readonly sums: Float64Array;
  readonly raisedSums: Float64Array;
  readonly lowests: Float64Array;
  readonly highests: Float64Array;
}

/** The banker's calls, for one row of sets at a time. Each array has an entry for each set. */
export class CallRow {
  round = 0;
  /** Where the row starts in its layer. */
  start = 0;
  length = 0;
  /** The offer, or `NO_OFFER`. With noise, it is the offer at the top of the noise. */
  readonly topOffers: Float64Array;
  readonly lowests: Float64Array;
  readonly highests: Float64Array;
  /** All the offers of one call: the one that `rangeAt` was last asked for. */
  readonly range: OfferRange;
  private readonly sums: Float64Array;
  private hasSums = false;
  private readonly raisedSums: Float64Array;
  private readonly power: number;
  private share = NaN;
  private size = 0;
  private low: LowParts;
  private highMembers: readonly number[] = [];
  private readonly lowBySize: LowParts[];
  private readonly amounts: Float64Array;
  private readonly raised: Float64Array;

  constructor(
    private readonly problem: Problem,
    lowMasks: readonly (readonly number[])[],
  ) {
    const { amounts, rules } = problem;
    const power = typeof rules.banker === 'function' ? 1 : rules.banker.power;
    this.power = power;
    this.range = new OfferRange(rules);
    this.amounts = Float64Array.from(amounts);
    this.raised = this.amounts.map((amount) => raise(amount, power));
    this.lowBySize = lowMasks.map((masks) => {
      const parts = masks.map((mask) => membersOf(mask).map((member) => amounts[member]!));
      return {
        amounts: parts,
        sums: Float64Array.from(parts, total),
        raisedSums: Float64Array.from(parts, (part) => total(part.map((a) => raise(a, power)))),
        lowests: Float64Array.from(parts, (part) => part[0] ?? 0),
        highests: Float64Array.from(parts, (part) => part.at(-1) ?? 0),
      };
    });
    this.low = this.lowBySize[0]!;
    this.topOffers = new Float64Array(Math.max(...lowMasks.map(({ length }) => length)));
    this.lowests = this.topOffers.slice();
    this.highests = this.topOffers.slice();
    this.sums = this.topOffers.slice();
    this.raisedSums = this.topOffers.slice();
  }

  /** Moves on to `row`, and computes its offers. */
  load({ start, lowSize, highMembers }: Row, round: number): void {
    const { amounts, topOffers, lowests, highests, raisedSums } = this;
    const low = this.lowBySize[lowSize]!;
    const { length } = low.amounts;
    const size = lowSize + highMembers.length;
    this.round = round;
    this.start = start;
    this.length = length;
    this.size = size;
    this.low = low;
    this.hasSums = false;
    this.highMembers = highMembers;
    if (lowSize > 0) lowests.set(low.lowests);
    else lowests[0] = amounts[highMembers[0]!]!;
    if (size > lowSize) highests.fill(amounts[highMembers.at(-1)!]!, 0, length);
    else highests.set(low.highests);

    const { rules, callbacks } = this.problem;
    const { banker } = rules;
    if (typeof banker === 'function') {
      for (let i = 0; i < length; i++) {
        topOffers[i] = callbacks.offer(this.remaining(i), round) ?? NO_OFFER;
      }
      return;
    }
    this.share = shareIn(banker, round, rules.rounds.length);
    const share = noisyShare(this.share, banker.noise, 1);
    this.sumRow(low.raisedSums, this.raised, raisedSums);
    // A row's first set has its lowest amounts, and its last the highest. They differ only in small
    // amounts, so they often get the same offer, and then so does every set between them.
    const last = length - 1;
    this.price(banker, share, 0, 1);
    this.price(banker, share, last, length);
    if (topOffers[0] === topOffers[last]) topOffers.fill(topOffers[0]!, 1, last);
    else this.price(banker, share, 1, last);
  }

  rangeAt(index: number): OfferRange {
    const { range } = this;
    if (range.noise === 0) {
      range.setFixedOffer(this.topOffers[index]!);
    } else {
      const centre = this.share * powerMean(this.raisedSums[index]! / this.size, this.power);
      range.setNoisy(centre, this.lowests[index]!, this.highests[index]!);
    }
    return range;
  }

  meanAt(index: number): number {
    if (!this.hasSums) this.sumRow(this.low.sums, this.amounts, this.sums);
    this.hasSums = true;
    return boundedMean(this.sums[index]!, this.size, this.lowests[index]!, this.highests[index]!);
  }

  remaining(index: number): number[] {
    const remaining = this.low.amounts[index]!.slice();
    for (const member of this.highMembers) remaining.push(this.amounts[member]!);
    return remaining;
  }

  private price(style: ResolvedStyle, share: number, from: number, to: number): void {
    const { topOffers, raisedSums, size, lowests, highests } = this;
    const board = this.problem.rules.amounts;
    for (let i = from; i < to; i++) {
      topOffers[i] = priceOffer(
        style,
        board,
        share,
        raisedSums[i]! / size,
        lowests[i]!,
        highests[i]!,
      );
    }
  }

  /**
   * Adds the high members' terms to each low sum, six in each pass. They are added one by one,
   * ascending, so that the sum has the same floating-point error as in a game.
   */
  private sumRow(lowSums: Float64Array, terms: Float64Array, sums: Float64Array): void {
    const { highMembers, length } = this;
    const term = (index: number): number =>
      index < highMembers.length ? terms[highMembers[index]!]! : 0;
    for (let next = 0, from = lowSums; next === 0 || next < highMembers.length; from = sums) {
      // prettier-ignore
      const a = term(next++), b = term(next++), c = term(next++),
        d = term(next++), e = term(next++), f = term(next++);
      for (let i = 0; i < length; i++) sums[i] = from[i]! + a + b + c + d + e + f;
    }
  }
}
