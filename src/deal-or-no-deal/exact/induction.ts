// Backward induction over the sets of amounts that can remain.
//
// A set's value is the mean of the values of its subsets with one amount fewer, since each amount is
// equally likely to be opened next. A set of one is the held case. At a call, a policy may replace that
// value with the offer's. Each amount doubles the time and the memory.
//
// Only the layers between the calls with a possible deal are climbed. Every set at the earliest of them is
// equally likely, so the game's value is the mean of that layer.

import { choose } from '../../core/statistics';
import { NO_OFFER } from '../offer';
import { swapProbability } from '../rules';
import { CallRow } from './call-row';
import { Layers } from './layers';
import type { DealCalls } from './players';
import type { Problem } from './problem';
import type { UtilityScale } from './utility-scale';

/**
 * Answers the row of calls that is loaded. On entry, the row's `values` are the expected utilities of
 * declining; it replaces them with those of the player's answers.
 */
export type Policy = (values: Float64Array) => void;

type PolicyFor = (scale: UtilityScale, calls: CallRow) => Policy;

export interface Valuation {
  readonly scale: UtilityScale;
  /** The expected utility. */
  readonly utility: number;
  /** The certainty equivalent. */
  readonly amount: number;
}

/** The value of playing on from all of the problem's amounts, under a policy that deals only at `dealCalls`. */
export function valueOfPlayingOn(
  problem: Problem,
  dealCalls: DealCalls,
  policyFor: PolicyFor,
  layers = new Layers(problem.amounts.length),
): Valuation {
  const valueAround = (size: number): Valuation =>
    induce(problem, problem.utility(problem.amounts, size), dealCalls, policyFor, layers);
  const value = valueAround(problem.amounts.at(-1)!);
  // The scale was made for the top prize, and loses precision if the game is worth far more or less.
  return value.scale.suits(value.amount) ? value : valueAround(value.amount);
}

function induce(
  problem: Problem,
  scale: UtilityScale,
  dealCalls: DealCalls,
  policyFor: PolicyFor,
  layers: Layers,
): Valuation {
  const { amounts, rules } = problem;
  const calls = new CallRow(problem, layers.lowMasks);
  const answer = withSwapOffers(policyFor(scale, calls), calls, swapProbability(rules));
  const highestLayer = dealCalls.calls[0]?.size ?? 1;
  // After a certain deal, the value of declining is never used.
  if (dealCalls.endsInDeal) layers.start(dealCalls.calls.at(-1)!.size, highestLayer).fill(0);
  else layers.start(1, highestLayer).set(amounts.map((amount) => scale.toUtility(amount)));

  const payable = { lowest: amounts[0]!, highest: amounts.at(-1)! };
  for (const { round, size } of [...dealCalls.calls].reverse()) {
    // Nothing is decided between two calls, so sums are carried up and divided only at the next call.
    let divisor = 1;
    while (layers.size < size) divisor *= layers.climb();
    for (const row of layers.rows(size)) {
      calls.load(row, round);
      divideRow(layers.values, calls, divisor);
      answer(layers.values);
      // The certainty equivalent lies among the amounts that can be paid, and a function may offer any.
      if (typeof rules.banker === 'function') widen(payable, calls);
    }
  }
  const sets = choose(amounts.length, highestLayer);
  const utility = pairwiseSum(layers.values, 0, sets) / sets;
  return { scale, utility, amount: scale.toAmount(utility, payable.lowest, payable.highest) };
}

/** Summing by halves keeps the error of millions of terms within what the test for a tie allows. */
function pairwiseSum(values: Float64Array, from: number, to: number): number {
  const middle = (from + to) >>> 1;
  if (to - from > 8) return pairwiseSum(values, from, middle) + pairwiseSum(values, middle, to);
  let sum = 0;
  for (let index = from; index < to; index++) sum += values[index]!;
  return sum;
}

/** A swap changes no probability, so a call at which one is offered has the value of declining. */
function withSwapOffers(policy: Policy, calls: CallRow, probability: number): Policy {
  if (probability === 0) return policy;
  const declining = calls.topOffers.slice();
  return (values) => {
    const { start, length } = calls;
    for (let i = 0; i < length; i++) declining[i] = values[start + i]!;
    policy(values);
    for (let i = 0; i < length; i++) {
      const answered = values[start + i]!;
      if (answered === declining[i]) continue;
      values[start + i] = probability * declining[i]! + (1 - probability) * answered;
    }
  };
}

function widen(range: { lowest: number; highest: number }, { topOffers, length }: CallRow): void {
  for (let i = 0; i < length; i++) {
    if (topOffers[i] === NO_OFFER) continue;
    range.lowest = Math.min(range.lowest, topOffers[i]!);
    range.highest = Math.max(range.highest, topOffers[i]!);
  }
}

function divideRow(values: Float64Array, { start, length }: CallRow, divisor: number): void {
  for (let i = start; i < start + length; i++) values[i]! /= divisor;
}
