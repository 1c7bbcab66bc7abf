// The hot loops for plain data: a seed, a banker's style, thresholds, and a board that fits in one
// word, so that what remains at a call is a bit mask. A chunk of trials is shuffled, then priced, then
// decided, since short loops compile to far better code than one long one. They take the very draws
// that plain.ts would, and a property test holds the two equal.

import type { Run } from '../../core/simulate';
import { trialDraw, trialMask, trialOffset, type TrialStream } from '../../core/trial-stream';
import { boundedMean, jitter, priceOffer, raise, shareIn } from '../offer';
import { amountOf } from '../prizes';
import { casesLeft, type ResolvedRules, swapChance } from '../rules';
import { isEnough, type ResolvedStrategy, type ResolvedThreshold } from '../strategies';
import type { ResolvedStyle } from '../styles';
import { bankerDraws, SWAP_DRAWS } from './draws';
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

/** Rounds count from 0 in here, so that a set of rounds is a bit mask too. */
class ThresholdTrials {
  private readonly amounts: Float64Array;
  /** Means are worked out only if some threshold looks at them. */
  private readonly sums: Sums | null;
  private readonly raisedSums: Sums;
  private readonly pool: Int32Array;
  // By round.
  private readonly left: Int32Array;
  private readonly shares: Float64Array;
  // By trial of the chunk.
  private readonly offsets = new Int32Array(CHUNK);
  private readonly masks = new Int32Array(CHUNK);
  private readonly held = new Float64Array(CHUNK);
  /** The rounds whose offer may matter. No other is worked out. */
  private readonly heard = new Int32Array(CHUNK);
  // By round × CHUNK + trial.
  private readonly sets: Int32Array;
  private readonly offers: Float64Array;
  private readonly means: Float64Array;

  constructor(
    private readonly rules: ResolvedRules,
    private readonly style: ResolvedStyle,
    private readonly thresholds: readonly ResolvedThreshold[],
    private readonly scores: readonly Score[],
    private readonly stream: TrialStream,
  ) {
    const amounts = Float64Array.from(rules.amounts, amountOf);
    const roundCount = rules.rounds.length;
    this.amounts = amounts;
    this.sums = thresholds.some(({ shareOfMean }) => shareOfMean > 0) ? new Sums(amounts) : null;
    this.raisedSums = new Sums(amounts.map((amount) => raise(amount, style.power)));
    this.pool = Int32Array.from(amounts, (_, place) => place);
    this.left = Int32Array.from(casesLeft(rules));
    this.shares = Float64Array.from(this.left, (_, round) => shareIn(style, round + 1, roundCount));
    this.sets = new Int32Array(roundCount * CHUNK);
    this.offers = new Float64Array(roundCount * CHUNK);
    this.means = new Float64Array(roundCount * CHUNK);
    this.heard.fill(roundsThatMatter(2 ** roundCount - 1, thresholds));
  }

  play(firstTrial: number, count: number): void {
    const end = firstTrial + count;
    const chance = swapChance(this.rules);
    for (let trial = firstTrial, size; trial < end; trial += size) {
      size = Math.min(end - trial, CHUNK - (trial % CHUNK)) | 0;
      this.begin(trial, size);
      if (chance > 0) this.drawSwaps(chance, size);
      this.shuffle(size);
      this.price(size);
      if (this.sums) this.average(this.sums, size);
      for (const [index, threshold] of this.thresholds.entries()) {
        this.decide(threshold, this.scores[index]!, size);
      }
    }
  }

  private begin(firstTrial: number, count: number): void {
    const { offsets, masks } = this;
    const key = this.stream.keyFor(firstTrial);
    for (let trial = 0, low = firstTrial | 0; trial < count; trial++, low = (low + 1) | 0) {
      offsets[trial] = trialOffset(low, key[0] | 0, key[1] | 0);
      masks[trial] = trialMask(low, key[2] | 0, key[3] | 0);
    }
  }

  private drawSwaps(chance: number, count: number): void {
    const { offsets, masks, heard, thresholds } = this;
    const roundCount = this.left.length;
    const first = SWAP_DRAWS + 1;
    for (let trial = 0; trial < count; trial++) {
      let withMoney = 0;
      for (let round = 0; round < roundCount; round++) {
        const draw = trialDraw(offsets[trial]!, masks[trial]!, first + round);
        withMoney |= Number(draw >= chance) << round;
      }
      heard[trial] = roundsThatMatter(withMoney, thresholds);
    }
  }

  /** Draws the cases that stay shut, and then those that are opened, as far as some round is heard. */
  private shuffle(count: number): void {
    const { pool, amounts, heard, offsets, masks, held, left, sets } = this;
    const cases = pool.length | 0;
    const wholeBoard = (2 ** cases - 1) | 0;
    const lastRound = left.length - 1;
    const shut = left[lastRound]!;
    for (let trial = 0; trial < count; trial++) {
      const offset = offsets[trial]!;
      const mask = masks[trial]!;
      const heldPlace = (trialDraw(offset, mask, 0) * cases) | 0;
      held[trial] = amounts[heldPlace]!;
      pool[heldPlace] = 0;
      let drawn = 1 << heldPlace;
      let shutSet = 0;
      let rest = heard[trial]! & ~(1 << lastRound);
      for (let round = lastRound, index = 1, end = shut; ; rest &= rest - 1) {
        for (; index < end; index++) {
          const choice = (index + ((trialDraw(offset, mask, index) * (cases - index)) | 0)) | 0;
          drawn |= 1 << pool[choice]!;
          pool[choice] = pool[index]!;
        }
        if (round === lastRound) sets[round * CHUNK + trial] = shutSet = drawn;
        else sets[round * CHUNK + trial] = (wholeBoard ^ drawn) | shutSet;
        if (rest === 0) break;
        round = lowestMember(rest);
        end = shut + cases - left[round]!;
      }
      for (; drawn !== 0; drawn &= drawn - 1) {
        const place = lowestMember(drawn);
        pool[place] = place;
      }
    }
  }

  private price(count: number): void {
    const { style, amounts, raisedSums, offsets, masks, heard, left, shares, sets, offers } = this;
    const { noise } = style;
    for (let trial = 0; trial < count; trial++) {
      for (let rest = heard[trial]!; rest !== 0; rest &= rest - 1) {
        const round = lowestMember(rest);
        const set = sets[round * CHUNK + trial]!;
        let share = shares[round]!;
        if (noise > 0) {
          const draw = trialDraw(offsets[trial]!, masks[trial]!, bankerDraws(round + 1));
          share = jitter(share, noise, draw);
        }
        const raisedMean = raisedSums.over(set) / left[round]!;
        const lowest = amounts[lowestMember(set)]!;
        const highest = amounts[highestMember(set)]!;
        offers[round * CHUNK + trial] = priceOffer(style, share, raisedMean, lowest, highest);
      }
    }
  }

  private average(sums: Sums, count: number): void {
    const { amounts, heard, left, sets, means } = this;
    for (let trial = 0; trial < count; trial++) {
      for (let rest = heard[trial]!; rest !== 0; rest &= rest - 1) {
        const round = lowestMember(rest);
        const set = sets[round * CHUNK + trial]!;
        const lowest = amounts[lowestMember(set)]!;
        const highest = amounts[highestMember(set)]!;
        means[round * CHUNK + trial] = boundedMean(sums.over(set), left[round]!, lowest, highest);
      }
    }
  }

  private decide(threshold: ResolvedThreshold, score: Score, count: number): void {
    const { heard, held, offers, means } = this;
    const lateEnough = roundsFrom(threshold);
    for (let trial = 0; trial < count; trial++) {
      const rounds = heard[trial]!;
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
    }
  }
}

function roundsFrom({ fromRound }: ResolvedThreshold): number {
  return -1 << (fromRound - 1);
}

/**
 * Of the rounds with an offer of money, those that some threshold may deal in, and the last, which
 * a refusal is judged by. A threshold on the round alone takes the first offer that it meets.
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
