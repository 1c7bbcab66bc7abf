// Backward induction over the rows that a plan computes. This is step 4 of the method in best-play.ts.

import { swapProbability } from '../rules';
import type { BestDecisions } from './best-decisions';
import type { CallRow } from './call-row';
import { Expectation } from './expectation';
import { ExpectedUtility } from './expected-utility';
import type { Layers } from './layers';
import { DEALS, DECLINES, type Layer } from './plan';
import type { Problem } from './problem';
import { isAtLeast, type UtilityScale } from './utility-scale';

/** Its methods work on the row that `calls` is at, whose values begin at `start`. */
export class Induction {
  private readonly swaps: number;
  private readonly expected: ExpectedUtility;
  private readonly expectation: Expectation;
  /** For a row that is only priced. */
  private readonly scratch: Float64Array;
  /** For each set of an open row, how many of its highest offers are taken. */
  private readonly taken: Float64Array;

  constructor(
    { rules, amounts }: Problem,
    private readonly scale: UtilityScale,
    private readonly calls: CallRow,
    private readonly layers: Layers,
    private readonly decisions: BestDecisions,
  ) {
    this.swaps = swapProbability(rules);
    this.expected = new ExpectedUtility(calls.range, scale);
    this.expectation = new Expectation(amounts.length);
    this.scratch = calls.topOffers.slice();
    this.taken = calls.topOffers.slice();
  }

  /** Records the decisions in the open rows, and returns the expected utility of the best play. */
  run(): number {
    const { layers } = this;
    const { plan } = this.decisions;
    layers.start(plan.layers.map(({ sets }) => sets));
    // Nothing is decided between two calls, so sums are carried up and divided only at the next call.
    let divisor = 1;
    for (const layer of plan.layers) {
      layers.climb();
      divisor *= layer.size;
      if (layer.size > 1 && layer.round === 0) {
        for (const row of layer.computed) layers.addSums(row);
      } else {
        this.playLayer(layer, divisor);
        divisor = 1;
      }
    }
    return this.expectation.value;
  }

  private playLayer({ size, round, computed, priced }: Layer, divisor: number): void {
    const { calls, layers, expectation } = this;
    const { verdicts, arrivals } = this.decisions.plan;
    for (const row of computed) {
      calls.moveTo(row, round);
      const endsInDeal = verdicts[row] === DEALS && this.swaps === 0;
      const start =
        size === 1 ? this.addHeldCases() : endsInDeal ? this.addDeals() : this.addCalls(divisor);
      if (arrivals[row] === 0) continue;
      expectation.add(
        size,
        arrivals[row]! * pairwiseSum(layers.values, start, start + calls.length),
      );
    }
    for (const row of priced) {
      calls.moveTo(row, round);
      expectation.add(size, arrivals[row]! * (1 - this.swaps) * this.sumOfOffers());
    }
  }

  /** Adds a row of single amounts to the layer, and returns where it starts. */
  private addHeldCases(): number {
    const { calls, layers, scale } = this;
    const start = layers.add(calls.row);
    for (let i = 0; i < calls.length; i++)
      layers.values[start + i] = scale.toUtility(calls.lowestAt(i));
    return start;
  }

  /** Adds a row in which every game ends in a deal, and returns where it starts. */
  private addDeals(): number {
    const { calls, layers, scale } = this;
    const start = layers.add(calls.row);
    const common = calls.commonOffer();
    if (common === null) this.takeOffers(layers.values, start);
    else layers.values.fill(scale.toUtility(common), start, start + calls.length);
    return start;
  }

  /** Writes the expected utility of each set's offer. */
  private takeOffers(values: Float64Array, start: number): void {
    const { calls, scale, expected } = this;
    const { length, topOffers } = calls;
    if (calls.range.noise > 0) {
      for (let i = 0; i < length; i++) {
        const { first, last } = calls.rangeAt(i);
        values[start + i] = expected.over(first, last);
      }
    } else {
      calls.price();
      for (let i = 0; i < length; i++) values[start + i] = scale.toUtility(topOffers[i]!);
    }
  }

  /** The sum of what `takeOffers` would write. */
  private sumOfOffers(): number {
    const { calls, scratch } = this;
    const common = calls.commonOffer();
    if (common !== null) return calls.length * this.scale.toUtility(common);
    this.takeOffers(scratch, 0);
    return pairwiseSum(scratch, 0, calls.length);
  }

  /**
   * Adds a row in which each set has the value of its best answer, and returns where it starts. The player deals on
   * a tie, but always declines a function's offer below the lowest amount left, even if the utility is flat there.
   *
   * It is one long function so that V8 does not inline it, which would leave no budget to inline the loop's calls.
   */
  private addCalls(divisor: number): number {
    const { calls, layers, scale, swaps, taken, decisions } = this;
    const { row, length, topOffers, isFunction } = calls;
    const start = layers.addSums(row);
    const { values } = layers;
    for (let i = start; i < start + length; i++) values[i]! /= divisor;
    if (decisions.plan.verdicts[row] === DECLINES) return start;

    const isNoisy = calls.range.noise > 0;
    calls.price();
    taken.fill(0, 0, length);
    for (let i = 0; i < length; i++) {
      const offer = topOffers[i]!;
      if (isFunction && offer < calls.lowestAt(i)) continue;
      const declining = values[start + i]!;
      let answering = scale.toUtility(offer);
      if (!this.isWorthTaking(answering, i, declining)) continue;
      taken[i] = 1;
      if (isNoisy) answering = this.answerNoisy(i, declining);
      // A swap changes no probability, so a call at which one is offered has the value of declining.
      values[start + i] = swaps * declining + (1 - swaps) * answering;
    }
    decisions.record(row, taken, length);
    return start;
  }

  private isWorthTaking(utility: number, index: number, declining: number): boolean {
    const { calls, scale } = this;
    // The common comparison ignores the set's ends, and finding them would slow the loop by a tenth.
    if (scale.isAtLeast === isAtLeast) return isAtLeast(utility, declining);
    return scale.isAtLeast(utility, declining, calls.lowestAt(index), calls.highestAt(index));
  }

  /** The value of a noisy call whose top offer is worth taking. */
  private answerNoisy(index: number, declining: number): number {
    const { scale } = this;
    const range = this.calls.rangeAt(index);
    const { first, last } = range;
    const cutOff = range.cutOff(
      (offer) => this.isWorthTaking(scale.toUtility(offer), index, declining),
      scale.inverse?.(declining) ?? NaN,
    );
    this.taken[index] = last + 1 - cutOff;
    return range.probability(first, cutOff - 1) * declining + this.expected.over(cutOff, last);
  }
}

/** Summing by halves keeps the error of thousands of terms within what the test for a tie allows. */
function pairwiseSum(values: Float64Array, from: number, to: number): number {
  const middle = (from + to) >>> 1;
  if (to - from > 8) return pairwiseSum(values, from, middle) + pairwiseSum(values, middle, to);
  let sum = 0;
  for (let index = from; index < to; index++) sum += values[index]!;
  return sum;
}
