// Each purpose has a range of a trial's draws to itself, so an engine may skip those that it does not
// need. The shuffle of the board starts at draw 0. Frozen: docs/randomness.md specifies them.

import type { TrialStream } from '../../core/trial-stream';
import { casesLeft, type ResolvedRules } from '../rules';

/** Where the shuffle that numbers the cases starts. */
export const CASE_NUMBER_DRAWS = 1024;

/** Whether a strategy that deals with this chance does so in this round. */
export function drawsDeal(chance: number, round: number, stream: TrialStream): boolean {
  return chance === 1 || (chance > 0 && stream.at(2048 + round) < chance);
}

/** Where the banker's draws start in a round. */
export function bankerDraws(round: number): number {
  return round * 1_048_576;
}

/** A run on a user's generator begins by throwing away a draw for each case that stays shut. */
export function skipOpeningDraws(rules: ResolvedRules, stream: TrialStream): void {
  for (let shut = casesLeft(rules).at(-1)!; shut > 0; shut--) stream.next();
}
