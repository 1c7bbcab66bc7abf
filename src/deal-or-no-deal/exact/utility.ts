import { mustBe } from '../../core/errors';
import { type Hints, isRecord, readFields, readNumber } from '../../core/options';
import { amountOf, type Prize, readAmount } from '../prizes';
import { functionScale } from './utility-function';
import { MAX_RISK_AVERSION, riskAverse } from './risk-aversion';
import { type ResolvedUtility, riskNeutral } from './utility-scale';

/** Constant relative risk aversion (CRRA): the usual model of a person's attitude to risk. */
export interface RiskAversion {
  /**
   * The coefficient of relative risk aversion, from −10 to 10. At 0 the player is risk-neutral, at
   * 1 utility is the logarithm of wealth, and below 0 the player is risk-seeking. Required.
   */
  riskAversion: number;
  /** What the player has already, to which the winnings are added: from 0 to 10^12. Required. */
  wealth: number;
}

/**
 * The player's attitude to risk, as a utility whose expected value is maximised: a risk aversion,
 * or a function of the winnings that never decreases and is finite on the board. A function whose
 * values are too close together for a sound answer is `INVALID_CALLBACK`. Against a banker with
 * `noise` it is integrated numerically, which is less accurate for a function that jumps or oscillates.
 *
 * @see docs/best-play.md#risk-aversion
 */
export type Utility = RiskAversion | ((winnings: number) => number);

export const UTILITY_HINTS: Hints = [
  [/^(riskAversion|wealth)$/, 'use utility: { riskAversion, wealth }'],
];

export function readUtility(given: unknown, board: readonly Prize[]): ResolvedUtility {
  if (given === undefined) return riskNeutral;
  if (typeof given === 'function') {
    const ends = [amountOf(board[0]!), amountOf(board.at(-1)!)] as const;
    return (amounts) => functionScale(given as (winnings: number) => unknown, amounts, ends);
  }
  if (!isRecord(given)) throw mustBe('utility', '{ riskAversion, wealth } or a function', given);
  const { riskAversion, wealth } = readFields('utility', given, ['riskAversion', 'wealth']);
  return riskAverse(
    readNumber('utility.riskAversion', riskAversion, -MAX_RISK_AVERSION, MAX_RISK_AVERSION),
    readAmount('utility.wealth', wealth),
  );
}
