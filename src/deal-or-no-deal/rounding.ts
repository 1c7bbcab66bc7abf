// How a style rounds its offers, and the amounts that this can give.

import { amountOf, MAX_AMOUNT, type Prize } from './prizes';
import type { Rounding } from './styles';

/** A rounding to multiples of a step, which needs no board. */
export type StepRounding = Exclude<Rounding, 'prize'>;

/** Corrects floating-point error just under a boundary: 0.57 × 100,000 computes as under 57,000. */
export function nudgeUp(value: number): number {
  return value + value * 1e-15;
}

/** Under every prize, `'prize'` gives the lowest. */
export function round(exact: number, rounding: Rounding, board: readonly Prize[]): number {
  if (rounding !== 'prize') return roundToStep(exact, rounding);
  return amountOf(prizeAtMost(nudgeUp(exact), board) ?? board[0]!);
}

/** Rounds a counter-offer's price down to what a style can pay. He can pay any amount on the board. */
export function roundPriceDown(price: number, rounding: Rounding, board: readonly Prize[]): number {
  const most = Math.min(nudgeUp(price), MAX_AMOUNT);
  if (amountOf(prizeAtMost(price, board) ?? 0) === price) return price;
  if (rounding === 'prize') return amountOf(prizeAtMost(most, board) ?? 0);
  const step = typeof rounding === 'number' ? rounding : rounding === 'whole' ? 1 : 0.01;
  const nearest = nearestMultiple(price, step);
  return nearest <= most ? nearest : Math.min(nearestMultiple(nearest - step, step), price);
}

/** The last prize of the sorted board whose amount is at most `value`. */
export function prizeAtMost(value: number, board: readonly Prize[]): Prize | undefined {
  return board[countAtMost(value, board) - 1];
}

/** How many prizes of the sorted board have an amount of at most `value`. */
export function countAtMost(value: number, board: readonly Prize[]): number {
  let low = 0;
  for (let high = board.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (amountOf(board[middle]!) <= value) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function roundToStep(exact: number, rounding: StepRounding): number {
  if (typeof rounding === 'number') return nearestMultiple(exact, rounding);
  const value = nudgeUp(exact);
  if (rounding === 'whole') return Math.floor(value);
  if (rounding === 'cents') return Math.floor(value * 100 + 0.5) / 100;
  // The step is `step / scale`. One formula serves every size: V8 would compile the solver's loops again
  // at the first use of a rare branch.
  const scale = value < 1 ? 100 : value < 10 ? 10 : 1;
  const step = value < 100 ? 1 : value < 1000 ? 10 : value < 10_000 ? 100 : 1000;
  return (Math.floor((value * scale) / step + 0.5) * step) / scale;
}

/** Where `roundToStep` changes its step, ascending. A property test holds the two in agreement. */
export function stepsOf(rounding: StepRounding): [from: number, step: number][] {
  // Far up, a fine step gives more amounts than integers can number. A coarser one is right to 10 digits.
  // prettier-ignore
  if (typeof rounding === 'number') return [[0, rounding], [rounding * 2 ** 48, rounding * 2 ** 12]];
  if (rounding !== 'show') return [[0, rounding === 'whole' ? 1 : 0.01]];
  // prettier-ignore
  return [[0, 0.01], [1, 0.1], [10, 1], [100, 10], [1000, 100], [10_000, 1000]];
}

/** How far towards the next amount, as a share of the step, a value is first rounded up to it. */
export function roundsUpAt(rounding: StepRounding): number {
  return rounding === 'whole' ? 1 : 0.5;
}

function nearestMultiple(exact: number, step: number): number {
  const steps = exact / step;
  // A step this fine is beyond the precision of a double.
  if (steps > Number.MAX_SAFE_INTEGER) return exact;
  const count = Math.round(Math.min(nudgeUp(steps), steps + 0.01));
  // 3 × 0.1 is not 0.3, but 3 × 1 ÷ 10 is. So a decimal step is first scaled to a whole number.
  for (let scale = 1; scale <= 1e12; scale *= 10) {
    const units = Math.round(step * scale);
    if (units / scale === step) return (count * units) / scale;
  }
  return count * step;
}
