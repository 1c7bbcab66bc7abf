import type { TrialStream } from '../../core/trial-stream';
import { labelFor, makeOffer } from '../bankers';
import { boundedMean, NO_OFFER, shareIn, styleOffer } from '../offer';
import { amountOf, labelOf } from '../prizes';
import { casesLeft, type ResolvedRules, swapProbability } from '../rules';
import type { Call, Offer } from '../house-view';
import { bankerDraws, happensAt, SWAP_DRAWS } from './draws';

/** One round's call, kept from trial to trial so that nothing is allocated. */
class Round {
  /** The trial that the rest belongs to. */
  trial = -1;
  offer = NaN;
  mean = NaN;
  label: string | null = null;
  readonly remaining: number[];
  /** On a board of up to 32 prizes, a bit for each one that remains. */
  set = 0;

  constructor(left: number) {
    this.remaining = Array.from({ length: left }, () => NaN);
  }
}

/**
 * One trial's cases and offers, computed lazily: only as far as some strategy needs them.
 *
 * The shuffle draws the board's prizes in this order: the held case, then the other cases that stay
 * closed to the end, then the opened ones as they are opened. So the first call and the last are known
 * after a few draws, and the rounds between cost nothing until they are needed.
 */
export class LazyTrial {
  readonly roundCount: number;
  /** How many cases stay closed to the end, the held one included. */
  readonly neverOpened: number;
  /** Indexes into the board, in the order that they were drawn. */
  readonly drawn: Int32Array;
  private drawnCount: number;
  /** From `drawnCount` on, the prizes not yet drawn. */
  private readonly pool: Int32Array;
  private readonly amounts: Float64Array;
  private readonly rounds: Round[];
  /** As a bit set, the prizes left after the cases drawn before `openedUpTo` have been opened. */
  private readonly inPlay: Int32Array;
  private openedUpTo: number;
  private trial = -1;
  private readonly swapProbability: number;

  constructor(
    private readonly rules: ResolvedRules,
    private readonly stream: TrialStream,
  ) {
    const left = casesLeft(rules);
    this.roundCount = left.length;
    this.swapProbability = swapProbability(rules);
    this.rounds = left.map((count) => new Round(count));
    this.neverOpened = this.openedUpTo = this.drawnCount = left.at(-1)!;
    this.amounts = Float64Array.from(rules.amounts, amountOf);
    this.pool = Int32Array.from(rules.amounts, (_, index) => index);
    this.drawn = this.pool.slice();
    this.inPlay = new Int32Array(Math.ceil(this.pool.length / 32));
    for (const prize of this.pool) this.inPlay[prize >> 5]! |= 1 << prize;
  }

  /** Starts a trial, and returns the amount in the held case. */
  begin(trial: number): number {
    const { pool, drawn } = this;
    this.openUpTo(this.neverOpened);
    for (let index = 0; index < this.drawnCount; index++) pool[drawn[index]!] = drawn[index]!;
    this.drawnCount = 0;
    this.trial = trial;
    this.stream.begin(trial);
    this.drawUpTo(this.neverOpened);
    return this.amounts[drawn[0]!]!;
  }

  drawUpTo(count: number): void {
    const { pool, drawn, stream } = this;
    const cases = pool.length;
    let index = this.drawnCount;
    for (; index < count; index++) {
      const choice = index + ((stream.at(index) * (cases - index)) | 0);
      drawn[index] = pool[choice]!;
      pool[choice] = pool[index]!;
    }
    this.drawnCount = index;
  }

  /** The call in round `number`. Its offer may be `NO_OFFER`. */
  round(number: number): Readonly<Round> {
    const round = this.rounds[number - 1]!;
    if (round.trial !== this.trial) this.computeOffer(round, number);
    return round;
  }

  /**
   * What a strategy sees of an offer, when it has asked for the earlier ones. This and the banker's
   * view are built inline, because `toHouseView` would compute the mean again.
   */
  call(round: number): Call {
    const { remaining, mean, offer } = this.round(round);
    const { roundCount } = this;
    const offers = this.offersUpTo(round);
    return { remaining: remaining.slice(), mean, round, roundCount, offers, offer };
  }

  private computeOffer(call: Round, round: number): void {
    const { rules, roundCount, stream } = this;
    const { banker } = rules;
    const { remaining } = call;
    // A function sees the earlier offers, so it is asked in order.
    if (typeof banker === 'function' && round > 1) this.round(round - 1);
    call.trial = this.trial;
    call.offer = NO_OFFER;
    if (happensAt(SWAP_DRAWS + round, this.swapProbability, stream)) return;
    const sum = this.fill(call);
    const { length } = remaining;
    const mean = (call.mean = boundedMean(sum, length, remaining[0]!, remaining[length - 1]!));
    const rng = stream.from(bankerDraws(round));
    if (typeof banker !== 'function') {
      call.offer = styleOffer(
        banker,
        rules.amounts,
        shareIn(banker, round, roundCount),
        remaining,
        rng,
      );
      call.label = labelFor(call.offer, rules);
      return;
    }
    const offers = this.offersUpTo(round - 1);
    const offer = makeOffer(
      rules,
      { remaining: remaining.slice(), mean, round, roundCount, offers },
      rng,
    );
    if (offer === null || offer === 'swap') return;
    call.offer = amountOf(offer);
    call.label = labelOf(offer);
  }

  /** Fills in the amounts that are left at a call, ascending, and returns their sum. */
  private fill(call: Round): number {
    const { amounts, inPlay, drawn, neverOpened } = this;
    const { remaining } = call;
    if (remaining.length === neverOpened && neverOpened === 2) {
      remaining[0] = amounts[Math.min(drawn[0]!, drawn[1]!)]!;
      remaining[1] = amounts[Math.max(drawn[0]!, drawn[1]!)]!;
      call.set = (1 << drawn[0]!) | (1 << drawn[1]!);
      return remaining[0] + remaining[1];
    }
    this.openUpTo(neverOpened + amounts.length - remaining.length);
    call.set = inPlay[0]!;
    let sum = 0;
    for (let word = 0, count = 0; word < inPlay.length; word++) {
      for (let bits = inPlay[word]!; bits !== 0; bits &= bits - 1) {
        sum += remaining[count++] = amounts[32 * word + 31 - Math.clz32(bits & -bits)]!;
      }
    }
    return sum;
  }

  /** Opens cases, or closes them again, until just those drawn from `neverOpened` up to `end` are open. */
  private openUpTo(end: number): void {
    const { inPlay, drawn, openedUpTo } = this;
    this.drawUpTo(end);
    for (let index = Math.min(openedUpTo, end); index < Math.max(openedUpTo, end); index++) {
      const prize = drawn[index]!;
      inPlay[prize >> 5]! ^= 1 << prize;
    }
    this.openedUpTo = end;
  }

  private offersUpTo(last: number): Offer[] {
    const offers = new Array<Offer>(last);
    let count = 0;
    for (let round = 1; round <= last; round++) {
      const { offer: amount, label, mean } = this.rounds[round - 1]!;
      if (amount !== NO_OFFER) offers[count++] = { round, amount, label, mean };
    }
    return count < last ? offers.slice(0, count) : offers;
  }
}
