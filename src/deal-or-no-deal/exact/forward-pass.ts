// The forward pass over the rows that a plan computes. This is step 4 of the method in best-play.ts.
//
// A set's value is the probability that the player gets that far without a deal, given that this set is what
// remains. It is the mean of the values of the sets with one more amount. So the pass climbs the same layers as
// the backward induction, but over the opened amounts, and each row lies in reverse order.

import { sameJson } from '../../core/json';
import { choose } from '../../core/statistics';
import { swapProbability } from '../rules';
import type { ResolvedStrategy } from '../strategies';
import { findBestPlay } from './best-play';
import { CallRow } from './call-row';
import { Layers } from './layers';
import { DEALS, DECLINES, type Layer } from './plan';
import { type Player, playerOf, type Take, takeFrom } from './players';
import type { Problem } from './problem';
import { type Rows, rowsOf } from './rows';
import { solvedFor } from './solved';

/**
 * Told that the player wins the offers from index `first` to index `last` of `calls.range`, on a set of this
 * size. `weight` is the probability of getting there and taking such an offer, given that set and offer.
 */
type Win = (size: number, first: number, last: number, weight: number) => void;

export class ForwardPass {
  readonly calls: CallRow;
  private readonly rows: Rows;
  private readonly layers: Layers;
  private readonly swaps: number;
  private readonly player: Player;
  private win!: Win;
  /** The size of the current layer's sets. */
  private size = 0;
  /** The probability of getting an offer of money on the current set. */
  private offered = NaN;
  /** The sum, over the current layer's sets, of the probability of a deal. */
  private deals = NaN;
  private readonly take: Take = (first, last, probability) => {
    const weight = this.offered * probability;
    if (weight > 0) this.win(this.size, first, last, weight);
  };

  /** Without a strategy, the player follows the best play. */
  constructor(
    private readonly problem: Problem,
    strategy: ResolvedStrategy | null,
  ) {
    this.calls = new CallRow(problem);
    this.rows = rowsOf(problem.amounts);
    this.layers = new Layers(this.rows);
    this.swaps = swapProbability(problem.rules);
    this.player = this.playerFor(strategy);
  }

  /** Tells `win` of every way in which a game can end, and returns the probability of a deal in each round. */
  play(win: Win): number[] {
    const { rows, layers } = this;
    const dealsByRound = this.problem.rules.rounds.map(() => 0);
    const descending = [...this.player.plan.layers].reverse();
    this.win = win;
    layers.start(descending.map(({ sets }) => sets));
    // As in the induction, sums are carried along and divided only at the next call.
    let divisor = 1;
    for (const layer of descending) {
      const { size, round, computed } = layer;
      layers.climb();
      divisor *= rows.count - size;
      if (size > 1 && round === 0) {
        for (const row of computed) {
          const opened = rows.complementOf(row);
          if (layers.hasSubsets(opened)) layers.addSums(opened);
        }
      } else {
        this.playLayer(layer, divisor);
        if (round > 0) dealsByRound[round - 1] = Math.min(this.deals / choose(rows.count, size), 1);
        divisor = 1;
      }
    }
    return dealsByRound;
  }

  private playerFor(strategy: ResolvedStrategy | null): Player {
    const { problem, calls, layers } = this;
    if (!strategy) return findBestPlay(problem, { calls, layers }).decisions;
    const solved = solvedFor(strategy, problem.rules);
    if (!solved) return playerOf(strategy, problem, calls);
    if (sameJson(solved.problem.amounts, problem.amounts)) return solved.decisions;
    // From mid-game, the strategy of `solve` is the best play for the utility that it was made for.
    return findBestPlay({ ...problem, utility: solved.problem.utility }, { calls, layers })
      .decisions;
  }

  private playLayer({ size, round, computed, priced }: Layer, divisor: number): void {
    const { calls, rows, layers } = this;
    const { verdicts, arrivals } = this.player.plan;
    this.size = size;
    this.deals = 0;
    for (const row of computed) {
      const opened = rows.complementOf(row);
      const arrival = arrivals[row]!;
      if (arrival === 0 && !layers.hasSubsets(opened)) continue;
      calls.moveTo(row, round);
      const start = layers.addSums(opened);
      const end = start + calls.length - 1;
      divideAndAdd(layers.values, start, end, divisor, arrival);
      if (size === 1) this.openHeldCases(layers.values, end);
      else if (verdicts[row] !== DECLINES && !this.answerOffers(layers.values, end))
        layers.remove(opened);
    }
    for (const row of priced) {
      calls.moveTo(row, round);
      this.takeOffers(arrivals[row]!);
    }
  }

  private openHeldCases(values: Float64Array, end: number): void {
    const { calls } = this;
    for (let i = 0; i < calls.length; i++) this.winAmount(calls.lowestAt(i), values[end - i]!);
  }

  /** Plays a row of deals whose sets are all reached with one probability. */
  private takeOffers(reached: number): void {
    const { calls } = this;
    this.offered = reached * (1 - this.swaps);
    this.deals += this.offered * calls.length;
    const common = calls.commonOffer();
    if (common !== null) return this.winAmount(common, this.offered * calls.length);
    calls.price();
    for (let i = 0; i < calls.length; i++) this.takeEveryOffer(i);
  }

  /**
   * Plays a computed row, whose values run backwards from `end`, and replaces them with the probabilities of
   * going on. Returns whether any game does.
   */
  private answerOffers(values: Float64Array, end: number): boolean {
    const { calls, player, swaps } = this;
    const { row, length } = calls;
    const isDeal = player.plan.verdicts[row] === DEALS;
    const common = isDeal ? calls.commonOffer() : null;
    if (common === null) calls.price();
    let deals = 0;
    let goesOn = false;
    for (let i = 0; i < length; i++) {
      const reached = values[end - i]!;
      if (reached === 0) continue;
      const offered = (this.offered = reached * (1 - swaps));
      let declines = 0;
      if (common === null)
        declines = isDeal ? this.takeEveryOffer(i) : player.answer(calls, i, this.take);
      if (declines !== 1) values[end - i] = reached * (swaps + (1 - swaps) * declines);
      deals += offered * (1 - declines);
      goesOn ||= values[end - i] !== 0;
    }
    if (common !== null) this.winAmount(common, deals);
    this.deals += deals;
    return goesOn;
  }

  private takeEveryOffer(index: number): number {
    const range = this.calls.rangeAt(index);
    return takeFrom(range.first, range, this.take);
  }

  private winAmount(amount: number, weight: number): void {
    this.calls.range.setFixedOffer(amount);
    if (weight > 0) this.win(this.size, 0, 0, weight);
  }
}

function divideAndAdd(
  values: Float64Array,
  first: number,
  last: number,
  divisor: number,
  term: number,
): void {
  for (let index = first; index <= last; index++) values[index] = values[index]! / divisor + term;
}
