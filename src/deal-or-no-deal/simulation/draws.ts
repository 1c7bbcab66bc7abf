// Each purpose has a range of a trial's draws to itself, so an engine may skip those that it does not
// need. The shuffle of the board starts at draw 0. Frozen: docs/randomness.md specifies them.

import type { TrialStream } from '../../core/trial-stream';
import { casesLeft, type ResolvedRules } from '../rules';

/** Where the shuffle that numbers the cases starts. */
export const CASE_NUMBER_DRAWS = 1024;

/** A round's draw for a strategy's lottery, and that for a swap offer, is this plus the round. */
export const STRATEGY_DRAWS = 2048;
export const SWAP_DRAWS = 3072;

/** Whether draw number `index` brings about what has this chance. As in `Chance`, 0 and 1 take none. */
export function happensAt(index: number, chance: number, stream: TrialStream): boolean {
  return chance === 1 || (chance > 0 && stream.at(index) < chance);
}

/**
 * Where the banker's draws start in a round. A step of 2^20 moves only the top bits of the word that
 * is hashed, and ties a round to the 64th after it. So later rounds go by a prime.
 */
export function bankerDraws(round: number): number {
  return round * (round <= 32 ? 1_048_576 : 1_048_583);
}

/** A run on a user's generator begins by throwing away a draw for each case that stays shut. */
export function skipOpeningDraws(rules: ResolvedRules, stream: TrialStream): void {
  for (let shut = casesLeft(rules).at(-1)!; shut > 0; shut--) stream.next();
}
