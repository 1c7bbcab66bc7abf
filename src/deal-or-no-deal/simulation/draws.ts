// Each purpose has a range of a trial's draws to itself, so an engine may skip those that it does
// not need. The shuffle of the board starts at draw 0. Do not change them: docs/randomness.md specifies them.

import type { TrialStream } from '../../core/trial-stream';

/** Where the shuffle that numbers the cases starts. */
export const CASE_NUMBER_DRAWS = 1024;

/**
 * A round's draw for a strategy's weighted choice, and that for a swap offer, is this plus the
 * round.
 */
export const STRATEGY_DRAWS = 2048;
export const SWAP_DRAWS = 3072;

/**
 * Whether an event with this probability happens, by draw number `index`. As in `Chance`, 0 and 1
 * take no draw.
 */
export function happensAt(index: number, probability: number, stream: TrialStream): boolean {
  return probability === 1 || (probability > 0 && stream.at(index) < probability);
}

/**
 * Where the banker's draws start in a round. The stride is prime: one of 2^20 would change only the top
 * bits of the hashed word, and so relate the draws of different rounds.
 */
export function bankerDraws(round: number): number {
  return round * 1_048_583;
}
