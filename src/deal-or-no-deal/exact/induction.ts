// Backward induction over the rows that a plan computes. This is step 4 of the method in best-play.ts.

import { swapProbability } from '../rules';
import type { BestDecisions } from './best-decisions';
import type { CallRow } from './call-row';
import { Expectation } from './expectation';
import { ExpectedUtility } from './expected-utility';
import type { Layers } from './layers';
import { DEALS, DECLINES, type Layer } from './plan';
import type { Problem } from './problem';
import type { UtilityScale } from './utility-scale';

/** Its methods work on the row that `calls` is at, whose values begin at `start`. */
export class Induction {
  private readonly swaps: number;
  private readonly expected: ExpectedUtility;
  private readonly expectation: Expectation;
  /** For a row that is only priced. */
  private readonly scratch: Float64Array;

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
      const start = size === 1 ? this.addHeldCases() : this.addCalls(divisor);
      if (verdicts[row] === DECLINES || arrivals[row] === 0) continue;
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

  /** Adds a row of calls to the layer, and returns where it starts. */
  private addCalls(divisor: number): number {
    const { layers } = this;
    const { row, length } = this.calls;
    const verdict = this.decisions.plan.verdicts[row];
    const isLast = verdict === DEALS && this.swaps === 0;
    const start = isLast ? layers.add(row) : layers.addSums(row);
    if (isLast) {
      this.takeOffers(layers.values, start);
    } else {
      divide(layers.values, start, start + length, divisor);
      if (verdict !== DECLINES) this.answerOffers(layers.values, start);
    }
    return start;
  }

  /** Writes the expected utility of each set's offer. */
  private takeOffers(values: Float64Array, start: number): void {
    const { calls, scale, expected } = this;
    const { length, topOffers } = calls;
    const common = calls.commonOffer();
    if (common !== null) {
      values.fill(scale.toUtility(common), start, start + length);
    } else if (calls.range.noise > 0) {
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
   * Replaces each set's value of declining with that of the best answer. The player deals on a tie, but
   * always declines an offer below the lowest amount left, even if the utility is flat there.
   */
  private answerOffers(values: Float64Array, start: number): void {
    const { calls, scale, swaps, decisions } = this;
    const { row, length, topOffers, range } = calls;
    const isRecorded = decisions.hasCounts(row);
    calls.price();
    for (let i = 0; i < length; i++) {
      const offer = topOffers[i]!;
      const lowest = calls.lowestAt(i);
      if (offer < lowest) continue;
      const declining = values[start + i]!;
      let answering = scale.toUtility(offer);
      if (!scale.isAtLeast(answering, declining, lowest, calls.highestAt(i))) continue;
      let taken = 1;
      if (range.noise > 0) {
        const cutOff = this.cutOffAt(i, declining);
        taken = range.last + 1 - cutOff;
        answering =
          range.probability(range.first, cutOff - 1) * declining +
          this.expected.over(cutOff, range.last);
      }
      if (isRecorded) decisions.set(row, i, taken);
      // A swap changes no probability, so a call at which one is offered has the value of declining.
      values[start + i] = swaps * declining + (1 - swaps) * answering;
    }
  }

  /** The index of the lowest noisy offer that is worth taking. It leaves the call's offers in `calls.range`. */
  private cutOffAt(index: number, declining: number): number {
    const { calls, scale } = this;
    const lowest = calls.lowestAt(index);
    const highest = calls.highestAt(index);
    return calls
      .rangeAt(index)
      .cutOff(
        (offer) => scale.isAtLeast(scale.toUtility(offer), declining, lowest, highest),
        scale.inverse?.(declining) ?? NaN,
      );
  }
}

function divide(values: Float64Array, from: number, to: number, divisor: number): void {
  for (let index = from; index < to; index++) values[index]! /= divisor;
}

/** Summing by halves keeps the error of thousands of terms within what the test for a tie allows. */
function pairwiseSum(values: Float64Array, from: number, to: number): number {
  const middle = (from + to) >>> 1;
  if (to - from > 8) return pairwiseSum(values, from, middle) + pairwiseSum(values, middle, to);
  let sum = 0;
  for (let index = from; index < to; index++) sum += values[index]!;
  return sum;
}
