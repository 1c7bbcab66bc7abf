// The fastest engine, for plain data: a seed, a banker's style, thresholds, and a board that fits
// in one word, so that what remains at a call is a bit mask. A chunk of trials is shuffled, then
// priced, then decided, since short loops compile to far better code than one long one. They take
// the same draws that plain.ts would, and a property test holds the two equal.

import type { Run } from '../../core/simulate';
import {
  trialDraw,
  trialMask,
  trialOffset,
  type TrialStream,
  trialWord,
  wordBelow,
} from '../../core/trial-stream';
import {
  boundedMean,
  NO_OFFER,
  noisyShare,
  styleOffer,
  priceOffer,
  raise,
  shareIn,
} from '../offer';
import { amountOf } from '../prizes';
import { casesLeft, type ResolvedRules, swapProbability } from '../rules';
import { isEnough, type ResolvedStrategy, type ResolvedThreshold } from '../strategies';
import type { ResolvedStyle } from '../styles';
import { CHUNK, type Comparison } from './differences';
import { bankerDraws, SWAP_DRAWS } from './draws';
import { SetSums } from './set-sums';
import type { Score } from './tally';

export const MAX_CASES_IN_A_WORD = 31;

function lowestMember(set: number): number {
  return 31 - Math.clz32(set & -set);
}

function highestMember(set: number): number {
  return 31 - Math.clz32(set);
}

/** `engineFor` guarantees that the banker is a style, and that the strategies are thresholds. */
export function thresholdTrials(
  rules: ResolvedRules,
  strategies: readonly ResolvedStrategy[],
  scores: readonly Score[],
  comparison: Comparison | null,
  { stream }: Run<never>,
): (firstTrial: number, count: number) => void {
  const [style, thresholds] = [rules.banker as ResolvedStyle, strategies as ResolvedThreshold[]];
  const trials = new ThresholdTrials(rules, style, thresholds, scores, comparison, stream);
  return (firstTrial, count) => trials.play(firstTrial, count);
}

/** Rounds count from 0 in here, so that a set of rounds is a bit mask too. */
class ThresholdTrials {
  private readonly amounts: Float64Array;
  /** Means are computed only if some threshold looks at them. */
  private readonly sums: SetSums | null;
  private readonly raisedSums: SetSums;
  private readonly pool: Int32Array;
  /** How many cases remain at each call. */
  private readonly left: Int32Array;
  private readonly pairOffers = new Float64Array(32 * 32).fill(NO_OFFER);
  // Indexed by the trial within the chunk.
  private readonly offsets = new Int32Array(CHUNK);
  private readonly masks = new Int32Array(CHUNK);
  private readonly held = new Float64Array(CHUNK);
  /** A mask of the rounds whose offer may matter. No other offer is computed. */
  private readonly needed = new Int32Array(CHUNK);
  // Indexed by `round * CHUNK + trial`.
  private readonly sets: Int32Array;
  private readonly offers: Float64Array;
  private readonly means: Float64Array;

  constructor(
    private readonly rules: ResolvedRules,
    private readonly style: ResolvedStyle,
    private readonly thresholds: readonly ResolvedThreshold[],
    private readonly scores: readonly Score[],
    private readonly comparison: Comparison | null,
    private readonly stream: TrialStream,
  ) {
    const amounts = Float64Array.from(rules.amounts, amountOf);
    const roundCount = rules.rounds.length;
    this.amounts = amounts;
    this.sums = thresholds.some(({ shareOfMean }) => shareOfMean > 0) ? new SetSums(amounts) : null;
    this.raisedSums = new SetSums(amounts.map((amount) => raise(amount, style.power)));
    this.pool = Int32Array.from(amounts, (_, index) => index);
    this.left = Int32Array.from(casesLeft(rules));
    this.sets = new Int32Array(roundCount * CHUNK);
    this.offers = new Float64Array(roundCount * CHUNK);
    this.means = new Float64Array(roundCount * CHUNK);
    this.needed.fill(roundsThatMatter(2 ** roundCount - 1, thresholds));
  }

  play(firstTrial: number, count: number): void {
    const end = firstTrial + count;
    const probability = swapProbability(this.rules);
    for (let trial = firstTrial, size; trial < end; trial += size) {
      size = Math.min(end - trial, CHUNK - (trial % CHUNK)) | 0;
      const rounds = probability > 0 ? this.drawSwaps(probability, trial, size) : this.needed[0]!;
      this.shuffle(trial, size);
      for (let rest = rounds; rest !== 0; rest &= rest - 1) {
        this.price(lowestMember(rest), size);
        if (this.sums) this.average(lowestMember(rest), this.sums, size);
      }
      for (const [index, threshold] of this.thresholds.entries()) {
        this.decide(threshold, this.scores[index]!, size, this.comparison?.winnings[index]);
      }
      this.comparison?.compare(size);
    }
  }

  /**
   * Draws the swap offers, sets each trial's mask of needed rounds, and returns the union of the
   * masks.
   */
  private drawSwaps(probability: number, firstTrial: number, count: number): number {
    const { stream, needed, thresholds } = this;
    const roundCount = this.left.length;
    let neededByAny = 0;
    for (let trial = 0; trial < count; trial++) {
      stream.begin(firstTrial + trial);
      let withMoney = 0;
      for (let round = 0; round < roundCount; round++) {
        withMoney |= Number(stream.at(SWAP_DRAWS + 1 + round) >= probability) << round;
      }
      neededByAny |= needed[trial] = roundsThatMatter(withMoney, thresholds);
    }
    return neededByAny;
  }

  /**
   * Draws the cases that stay closed, and then those that are opened, up to the last round that is
   * needed.
   */
  private shuffle(firstTrial: number, count: number): void {
    const key = this.stream.keyFor(firstTrial);
    const { pool, amounts, needed, offsets, masks, held, left, sets } = this;
    const cases = pool.length | 0;
    const wholeBoard = (2 ** cases - 1) | 0;
    const lastRound = left.length - 1;
    const neverOpened = left[lastRound]!;
    for (let trial = 0, low = firstTrial | 0; trial < count; trial++, low = (low + 1) | 0) {
      const offset = (offsets[trial] = trialOffset(low, key[0] | 0, key[1] | 0));
      const mask = (masks[trial] = trialMask(low, key[2] | 0, key[3] | 0));
      const heldIndex = wordBelow(trialWord(offset, mask, 0), cases);
      held[trial] = amounts[heldIndex]!;
      pool[heldIndex] = 0;
      let drawn = 1 << heldIndex;
      let neverOpenedSet = 0;
      let rest = needed[trial]! & ~(1 << lastRound);
      for (let round = lastRound, index = 1, end = neverOpened; ; rest &= rest - 1) {
        for (; index < end; index++) {
          const choice = (index + wordBelow(trialWord(offset, mask, index), cases - index)) | 0;
          drawn |= 1 << pool[choice]!;
          pool[choice] = pool[index]!;
        }
        if (round === lastRound) sets[round * CHUNK + trial] = neverOpenedSet = drawn;
        else sets[round * CHUNK + trial] = (wholeBoard ^ drawn) | neverOpenedSet;
        if (rest === 0) break;
        round = lowestMember(rest);
        end = neverOpened + cases - left[round]!;
      }
      for (; drawn !== 0; drawn &= drawn - 1) {
        const member = lowestMember(drawn);
        pool[member] = member;
      }
    }
  }

  private price(round: number, count: number): void {
    const { style, amounts, raisedSums, offsets, masks, needed, sets, offers } = this;
    const usual = shareIn(style, round + 1, this.left.length);
    const left = this.left[round]!;
    const { noise } = style;
    const board = this.rules.amounts;
    if (left === 2 && noise === 0) return this.pricePairs(round, count);
    raisedSums.fill(sets, offers, round * CHUNK, round * CHUNK + count);
    for (let trial = 0, at = round * CHUNK; trial < count; trial++, at++) {
      if (((needed[trial]! >> round) & 1) === 0) continue;
      const set = sets[at]!;
      const share =
        noise > 0
          ? noisyShare(
              usual,
              noise,
              trialDraw(offsets[trial]!, masks[trial]!, bankerDraws(round + 1)),
            )
          : usual;
      const lowest = amounts[lowestMember(set)]!;
      const highest = amounts[highestMember(set)]!;
      offers[at] = priceOffer(style, board, share, offers[at]! / left, lowest, highest);
    }
  }

  /** Two cases can be left in only a few ways, so each pair is priced once. */
  private pricePairs(round: number, count: number): void {
    const { style, amounts, pairOffers, sets, offers } = this;
    const share = shareIn(style, round + 1, this.left.length);
    for (let at = round * CHUNK, end = at + count; at < end; at++) {
      const low = lowestMember(sets[at]!);
      const high = highestMember(sets[at]!);
      const pair = (high << 5) | low;
      if (pairOffers[pair] === NO_OFFER) {
        pairOffers[pair] = styleOffer(style, this.rules.amounts, share, [
          amounts[low]!,
          amounts[high]!,
        ]);
      }
      offers[at] = pairOffers[pair]!;
    }
  }

  private average(round: number, sums: SetSums, count: number): void {
    const { amounts, needed, sets, means } = this;
    sums.fill(sets, means, round * CHUNK, round * CHUNK + count);
    const left = this.left[round]!;
    for (let trial = 0, at = round * CHUNK; trial < count; trial++, at++) {
      if (((needed[trial]! >> round) & 1) === 0) continue;
      const set = sets[at]!;
      const lowest = amounts[lowestMember(set)]!;
      means[at] = boundedMean(means[at]!, left, lowest, amounts[highestMember(set)]!);
    }
  }

  private decide(
    threshold: ResolvedThreshold,
    score: Score,
    count: number,
    record?: Float64Array,
  ): void {
    const { needed, held, offers, means } = this;
    const lateEnough = roundsFrom(threshold);
    for (let trial = 0; trial < count; trial++) {
      const rounds = needed[trial]!;
      let winnings = held[trial]!;
      let givenUp = rounds === 0 ? Infinity : offers[highestMember(rounds) * CHUNK + trial]!;
      let dealRound = 0;
      for (let rest = rounds & lateEnough; rest !== 0; rest &= rest - 1) {
        const round = lowestMember(rest);
        const offer = offers[round * CHUNK + trial]!;
        if (!isEnough(threshold, offer, means[round * CHUNK + trial]!)) continue;
        givenUp = winnings;
        winnings = offer;
        dealRound = round + 1;
        break;
      }
      score.add(winnings, winnings > givenUp, dealRound);
      if (record) record[trial] = winnings;
    }
  }
}

function roundsFrom({ fromRound }: ResolvedThreshold): number {
  return -1 << (fromRound - 1);
}

/**
 * Of the rounds with an offer of money, those that some threshold may deal in, and the last, with
 * which a game without a deal is compared. A threshold on the round alone takes the first offer
 * that it meets.
 */
function roundsThatMatter(withMoney: number, thresholds: readonly ResolvedThreshold[]): number {
  let rounds = withMoney && 1 << highestMember(withMoney);
  for (let index = 0; index < thresholds.length; index++) {
    const threshold = thresholds[index]!;
    const open = withMoney & roundsFrom(threshold);
    rounds |= threshold.atLeast > 0 || threshold.shareOfMean > 0 ? open : open & -open;
  }
  return rounds;
}
