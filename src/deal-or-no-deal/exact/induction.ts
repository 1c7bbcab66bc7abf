import { NO_OFFER } from '../offer';
import { casesLeft, swapProbability } from '../rules';
import { CallRow } from './call-row';
import { Layers } from './layers';
import type { Problem } from './problem';
import type { UtilityScale } from './utility-scale';

/**
 * How the player answers one row of calls. Each of the row's `values` is the utility of refusing,
 * and is to become that of the player's answer.
 */
export type Policy = (calls: CallRow, values: Float64Array) => void;

export interface Valuation {
  readonly scale: UtilityScale;
  readonly utility: number;
  /** The sure amount with that utility. */
  readonly amount: number;
}

/**
 * The worth of playing on, by a policy, from all of the problem's amounts. The calls to come are
 * those of the schedule that leave fewer.
 */
export function valueOfPlayingOn(
  problem: Problem,
  policyOn: (scale: UtilityScale) => Policy,
): Valuation {
  function worthAround(size: number): Valuation {
    const scale = problem.utility(problem.amounts, size);
    return workBack(problem, scale, policyOn(scale));
  }
  const worth = worthAround(problem.amounts.at(-1)!);
  // Offers can make a game worth far more or less than its top prize, for which the scale was made.
  return worth.scale.suits(worth.amount) ? worth : worthAround(worth.amount);
}

/**
 * Backward induction. A set's value is the mean of its subsets' values, since each of its amounts is
 * as likely to be opened next; a set of one is the held case. At a call, the policy may put the offer
 * in its place.
 */
function workBack(problem: Problem, scale: UtilityScale, policy: Policy): Valuation {
  const { amounts, rules } = problem;
  const layers = new Layers(amounts.length);
  const calls = new CallRow(problem, layers.lowMasks);
  const callSizes = casesLeft(rules);
  const answer = withSwapOffers(policy, swapProbability(rules), calls.offers.length);
  layers.values.set(amounts.map((amount) => scale.toUtility(amount)));

  const payable = { lowest: amounts[0]!, highest: amounts.at(-1)! };
  // Between two calls nothing is decided, so sums are carried up and divided only at the next call.
  let divisor = 1;
  while (layers.size < amounts.length) {
    layers.climb();
    divisor *= layers.size;
    const round = callSizes.indexOf(layers.size) + 1;
    if (round === 0 || layers.size === amounts.length) continue;
    for (const row of layers.rows()) {
      calls.load(row, round);
      divideRow(layers.values, calls, divisor);
      answer(calls, layers.values);
      // The answer lies among the sums that can be paid, and a function may offer any.
      if (typeof rules.banker === 'function') widen(payable, calls);
    }
    divisor = 1;
  }
  const utility = layers.values[0]! / divisor;
  return { scale, utility, amount: scale.toAmount(utility, payable.lowest, payable.highest) };
}

/** A swap changes no odds, so a call at which one is offered is worth as much as refusing. */
function withSwapOffers(policy: Policy, chance: number, longestRow: number): Policy {
  if (chance === 0) return policy;
  const refusing = new Float64Array(longestRow);
  return (calls, values) => {
    const { start, length } = calls;
    for (let i = 0; i < length; i++) refusing[i] = values[start + i]!;
    policy(calls, values);
    for (let i = 0; i < length; i++) {
      const answered = values[start + i]!;
      if (answered === refusing[i]) continue;
      values[start + i] = chance * refusing[i]! + (1 - chance) * answered;
    }
  };
}

function widen(range: { lowest: number; highest: number }, { offers, length }: CallRow): void {
  for (let i = 0; i < length; i++) {
    if (offers[i] === NO_OFFER) continue;
    range.lowest = Math.min(range.lowest, offers[i]!);
    range.highest = Math.max(range.highest, offers[i]!);
  }
}

function divideRow(values: Float64Array, { start, length }: CallRow, divisor: number): void {
  for (let i = start; i < start + length; i++) values[i]! /= divisor;
}
