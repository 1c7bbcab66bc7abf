// The hot loops for plain data: a seed, a banker's style, thresholds, and a board that fits in one
// word, so that what remains at a call is a bit mask. A chunk of trials is shuffled, then priced, then
// decided, since short loops compile to far better code than one long one. They take the very draws
// that plain.ts would, and a property test holds the two equal.

import type { Run } from '../../core/simulate';
import { trialDraw, trialMask, trialOffset, type TrialStream } from '../../core/trial-stream';
import { boundedMean, jitter, priceOffer, raise, shareIn } from '../offer';
import { amountOf } from '../prizes';
import { casesLeft, type ResolvedRules } from '../rules';
import { isEnough, type ResolvedStrategy, type ResolvedThreshold } from '../strategies';
import type { ResolvedStyle } from '../styles';
import { bankerDraws } from './draws';
import type { Score } from './tally';

export const MAX_CASES_IN_A_WORD = 31;

/** Few enough trials to stay in the cache. It divides 2^32, so the trials of a chunk share one key. */
const CHUNK = 256;

function lowestMember(set: number): number {
  return 31 - Math.clz32(set & -set);
}

function highestMember(set: number): number {
  return 31 - Math.clz32(set);
}

/** Sums over sets, from the lowest member up. A table has the sums over the lowest eleven places. */
class Sums {
  private readonly heads: Float64Array;

  constructor(private readonly terms: Float64Array) {
    this.heads = new Float64Array(1 << Math.min(terms.length, 11));
    for (let set = 1; set < this.heads.length; set++) {
      const highest = highestMember(set);
      this.heads[set] = this.heads[set ^ (1 << highest)]! + terms[highest]!;
    }
  }

  over(set: number): number {
    const { terms } = this;
    let sum = this.heads[set & 2047]!;
    for (let rest = set & ~2047; rest !== 0; rest &= rest - 1) sum += terms[lowestMember(rest)]!;
    return sum;
  }
}

/** One round's calls in each trial of a chunk. */
interface ChunkCalls {
  readonly round: number;
  /** How many cases remain. */
  readonly left: number;
  readonly sets: Int32Array;
  readonly offers: Float64Array;
  readonly means: Float64Array;
}

/** `engineFor` has seen to it that the banker is a style, and that the strategies are thresholds. */
export function thresholdTrials(
  rules: ResolvedRules,
  strategies: readonly ResolvedStrategy[],
  scores: readonly Score[],
  { stream }: Run<never>,
): (firstTrial: number, count: number) => void {
  const [style, thresholds] = [rules.banker as ResolvedStyle, strategies as ResolvedThreshold[]];
  const trials = new ThresholdTrials(rules, style, thresholds, scores, stream);
  return (firstTrial, count) => trials.play(firstTrial, count);
}

class ThresholdTrials {
  private readonly amounts: Float64Array;
  private readonly sums: Sums | null;
  private readonly raisedSums: Sums;
  /** The rounds whose offer may matter, ascending. The last always does: it judges a refusal. */
  private readonly heard: ChunkCalls[];
  private readonly pool: Int32Array;
  private readonly offsets = new Int32Array(CHUNK);
  private readonly masks = new Int32Array(CHUNK);
  private readonly held = new Float64Array(CHUNK);

  constructor(
    private readonly rules: ResolvedRules,
    private readonly style: ResolvedStyle,
    private readonly thresholds: readonly ResolvedThreshold[],
    private readonly scores: readonly Score[],
    private readonly stream: TrialStream,
  ) {
    const amounts = Float64Array.from(rules.amounts, amountOf);
    this.amounts = amounts;
    this.sums = thresholds.some(({ shareOfMean }) => shareOfMean > 0) ? new Sums(amounts) : null;
    this.raisedSums = new Sums(amounts.map((amount) => raise(amount, style.power)));
    this.pool = Int32Array.from(amounts, (_, place) => place);
    this.heard = casesLeft(rules)
      .map((left, index) => ({ round: index + 1, left }))
      .filter(({ round }) => round === rules.rounds.length || thresholds.some(mayDealIn(round)))
      .map(({ round, left }) => ({
        round,
        left,
        sets: new Int32Array(CHUNK),
        offers: new Float64Array(CHUNK),
        means: new Float64Array(CHUNK),
      }));
  }

  play(firstTrial: number, count: number): void {
    const end = firstTrial + count;
    for (let trial = firstTrial, size; trial < end; trial += size) {
      size = Math.min(end - trial, CHUNK - (trial % CHUNK)) | 0;
      this.shuffle(trial, size);
      for (const calls of this.heard) {
        this.price(calls, size);
        if (this.sums) this.average(calls, this.sums, size);
      }
      for (const [index, threshold] of this.thresholds.entries()) {
        this.decide(threshold, this.scores[index]!, size);
      }
    }
  }

  private shuffle(firstTrial: number, count: number): void {
    const { pool, amounts, heard, offsets, masks, held } = this;
    const key = this.stream.keyFor(firstTrial);
    const cases = pool.length | 0;
    const wholeBoard = (2 ** cases - 1) | 0;
    const { left: shut, sets: shutSets } = heard.at(-1)!;
    for (let trial = 0, low = firstTrial | 0; trial < count; trial++, low = (low + 1) | 0) {
      const offset = (offsets[trial] = trialOffset(low, key[0] | 0, key[1] | 0));
      const mask = (masks[trial] = trialMask(low, key[2] | 0, key[3] | 0));
      const heldPlace = (trialDraw(offset, mask, 0) * cases) | 0;
      held[trial] = amounts[heldPlace]!;
      pool[heldPlace] = 0;
      // The cases that stay shut come first, then those opened before each call.
      let drawn = 1 << heldPlace;
      for (let call = -1, index = 1; call < heard.length - 1; call++) {
        for (const end = call < 0 ? shut : shut + cases - heard[call]!.left; index < end; index++) {
          const choice = (index + ((trialDraw(offset, mask, index) * (cases - index)) | 0)) | 0;
          drawn |= 1 << pool[choice]!;
          pool[choice] = pool[index]!;
        }
        if (call < 0) shutSets[trial] = drawn;
        else heard[call]!.sets[trial] = (wholeBoard ^ drawn) | shutSets[trial]!;
      }
      for (; drawn !== 0; drawn &= drawn - 1) {
        const place = lowestMember(drawn);
        pool[place] = place;
      }
    }
  }

  private price({ round, left, sets, offers }: ChunkCalls, count: number): void {
    const { style, amounts, raisedSums, offsets, masks } = this;
    const usual = shareIn(style, round, this.rules.rounds.length);
    const { noise } = style;
    for (let trial = 0; trial < count; trial++) {
      const set = sets[trial]!;
      const share =
        noise > 0
          ? jitter(usual, noise, trialDraw(offsets[trial]!, masks[trial]!, bankerDraws(round)))
          : usual;
      const lowest = amounts[lowestMember(set)]!;
      const highest = amounts[highestMember(set)]!;
      offers[trial] = priceOffer(style, share, raisedSums.over(set) / left, lowest, highest);
    }
  }

  private average({ left, sets, means }: ChunkCalls, sums: Sums, count: number): void {
    const { amounts } = this;
    for (let trial = 0; trial < count; trial++) {
      const set = sets[trial]!;
      const lowest = amounts[lowestMember(set)]!;
      means[trial] = boundedMean(sums.over(set), left, lowest, amounts[highestMember(set)]!);
    }
  }

  private decide(threshold: ResolvedThreshold, score: Score, count: number): void {
    const { heard, held } = this;
    const lastOffers = heard.at(-1)!.offers;
    const first = heard.filter(({ round }) => round < threshold.fromRound).length;
    for (let trial = 0; trial < count; trial++) {
      let winnings = held[trial]!;
      let givenUp = lastOffers[trial]!;
      let dealRound = 0;
      for (let call = first; call < heard.length && dealRound === 0; call++) {
        const { offers, means, round } = heard[call]!;
        if (!isEnough(threshold, offers[trial]!, means[trial]!)) continue;
        givenUp = winnings;
        winnings = offers[trial]!;
        dealRound = round;
      }
      score.add(winnings, winnings > givenUp, dealRound);
    }
  }
}

/** A threshold on the round alone deals in that very round, and needs no later offer. */
function mayDealIn(round: number): (threshold: ResolvedThreshold) => boolean {
  return ({ fromRound, atLeast, shareOfMean }) =>
    round === fromRound || (round > fromRound && (atLeast > 0 || shareOfMean > 0));
}
