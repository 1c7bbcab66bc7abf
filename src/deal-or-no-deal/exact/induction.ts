import { NO_OFFER } from '../offer';
import { casesLeft } from '../rules';
import { CallRow } from './call-row';
import { Layers } from './layers';
import type { Problem } from './problem';
import type { Scale } from './utility';

/**
 * How the player answers one row of calls. Each of the row's `values` is the utility of refusing,
 * and is to become that of the player's answer.
 */
export type Policy = (calls: CallRow, values: Float64Array) => void;

export interface Worth {
  readonly utility: number;
  /** The sure amount with that utility. */
  readonly amount: number;
}

/**
 * Backward induction: the worth of playing on, by `policy`, from all of the problem's amounts. Any
 * call that comes with all of them left has been refused.
 *
 * A set's value is the mean of its subsets' values, since each of its amounts is as likely to be
 * opened next; a set of one is the held case. At a call, the policy may put the offer in its place.
 */
export function workBack(problem: Problem, scale: Scale, policy: Policy): Worth {
  const { amounts, rules } = problem;
  const layers = new Layers(amounts.length);
  const calls = new CallRow(problem, layers.lowMasks);
  const callSizes = casesLeft(rules);
  layers.values.set(amounts.map((amount) => scale.toUtility(amount)));

  const payable = { lowest: amounts[0]!, highest: amounts.at(-1)! };
  // Between two calls nothing is decided, so sums go on and the division waits.
  let divisor = 1;
  while (layers.size < amounts.length) {
    layers.climb();
    divisor *= layers.size;
    const round = callSizes.indexOf(layers.size) + 1;
    if (round === 0 || layers.size === amounts.length) continue;
    for (const row of layers.rows()) {
      calls.load(row, round);
      divideRow(layers.values, calls, divisor);
      policy(calls, layers.values);
      // Only a function's offers can lie off the board.
      if (typeof rules.banker === 'function') widen(payable, calls);
    }
    divisor = 1;
  }
  const utility = layers.values[0]! / divisor;
  return { utility, amount: scale.toAmount(utility, payable.lowest, payable.highest) };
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
