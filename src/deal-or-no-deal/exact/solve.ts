import { GameError } from '../../core/errors';
import { readRecord } from '../../core/options';
import { readRemaining } from '../call-options';
import type { Call } from '../house-view';
import { powerMean, raisedMeanOf, shareIn } from '../offer';
import { readAmount } from '../prizes';
import { type Rules, readRuleOptions } from '../rules';
import type { Decision } from '../strategies';
import { adviceOn } from './advise';
import type { BestDecisions } from './best-decisions';
import { findBestPlay } from './best-play';
import { OfferRange } from './offer-range';
import { type Problem, readWholeGame, requireSolvableSize, roundWith } from './problem';
import { rankOf } from './sets';
import type { Utility } from './utility';
import type { UtilityScale } from './utility-scale';

/** The options of `solve`: the rules, and the player's attitude to risk. */
export interface SolutionOptions extends Rules {
  /** The player's attitude to risk. @defaultValue risk-neutral */
  utility?: Utility | undefined;
}

/** The optimal strategy, and its value. */
export interface Solution {
  /**
   * The sure amount that has the same utility as the whole game under the best play. For a
   * risk-neutral player, it is the game's expected value.
   */
  certaintyEquivalent: number;
  /**
   * Answers a call as {@link advise} would. Any offer that the rules' own banker can make, with noise
   * too, is looked up; any other offer costs a call of `advise`. Pass its answers to `play`, or the
   * function itself to `simulate` or `evaluate`.
   *
   * @throws {@link GameError} `WRONG_PHASE` for a view with no offer on the table; `INVALID_OPTIONS`
   * for an invalid call; `INVALID_CALLBACK` as {@link advise} does; `TOO_LARGE` past 28 remaining
   * amounts, or for an amount past 10^12.
   */
  strategy: (call: Call) => Decision;
}

/**
 * Finds the optimal strategy, by exact backward induction over every set of amounts that can remain.
 * It skips the rounds in which no deal is possible, so a risk-neutral player's game of `us` takes
 * milliseconds. With a `utility` or a generous banker, a board of 26 takes about a second and 220 MB, and
 * each further amount doubles both. The strategy is the best of those that never make a counter-offer.
 *
 * @param options - The rules and the utility. By default, `us` for a risk-neutral player.
 * @throws {@link GameError} `INVALID_OPTIONS` for bad options, or a utility that is not finite on the
 * board; `INVALID_CALLBACK` for a function that answers illegally or inconsistently, reads from
 * `offers` or calls `rng`; `TOO_LARGE` past 28 amounts, or for an option past its limit.
 * @see docs/best-play.md#the-whole-game
 * @example
 * ```ts
 * import { simulate, solve } from 'door-or-deal/deal-or-no-deal';
 *
 * const { certaintyEquivalent, strategy } = solve({ edition: 'uk' });
 * const { best } = simulate({ edition: 'uk', strategies: { best: strategy } }).strategies;
 * console.log(certaintyEquivalent, best.interval);
 * ```
 */
export function solve(options?: SolutionOptions): Solution {
  const problem = readWholeGame(readRuleOptions(options, ['utility']));
  const { scale, amount, decisions } = findBestPlay(problem);
  const solved = { problem, scale, decisions, range: new OfferRange(problem.rules) };
  return { certaintyEquivalent: amount, strategy: (call) => decide(solved, call) };
}

interface Solved {
  readonly problem: Problem;
  readonly scale: UtilityScale;
  readonly decisions: BestDecisions;
  readonly range: OfferRange;
}

function decide(solved: Solved, given: unknown): Decision {
  const call = readRecord('call', given);
  if (call.offer === null) throw new GameError('WRONG_PHASE', 'no offer is on the table');
  const offer = readAmount('offer', call.offer);
  const remaining = readRemaining('remaining', call.remaining);
  const type = lookUp(solved, remaining, offer);
  if (type) return { type };
  requireSolvableSize('remaining', remaining);
  return adviceOn({ ...solved.problem, amounts: remaining }, offer).action;
}

/** The decision, if the recorded ones imply it; otherwise `null`. */
function lookUp(
  { problem, scale, decisions, range }: Solved,
  remaining: readonly number[],
  offer: number,
): Decision['type'] | null {
  const { banker, rounds } = problem.rules;
  const round = roundWith(problem.rules, remaining.length);
  const members = membersOnBoard(remaining, problem.amounts);
  if (!round || !members || !scale.suits(remaining.at(-1)!)) return null;
  if (typeof banker === 'function' || banker.noise === 0) {
    const own = problem.callbacks.offer(remaining, round);
    if (own === null) return null;
    range.setFixedOffer(own);
  } else {
    const mean = powerMean(raisedMeanOf(remaining, banker.power), banker.power);
    range.setNoisy(shareIn(banker, round, rounds.length) * mean, remaining[0]!, remaining.at(-1)!);
  }
  const cutOff = range.last + 1 - decisions.offersTaken(round, rankOf(members));
  if (cutOff <= range.last && offer >= range.offerAt(cutOff)) return 'deal';
  return cutOff > range.first && offer <= range.offerAt(cutOff - 1) ? 'noDeal' : null;
}

/** The indexes of ascending amounts on the board, a repeat taking the next; `null` if one is missing. */
function membersOnBoard(remaining: readonly number[], board: readonly number[]): number[] | null {
  let index = -1;
  const members = remaining.map((amount) => (index = board.indexOf(amount, index + 1)));
  return members.includes(-1) ? null : members;
}
