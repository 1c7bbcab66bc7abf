import { GameError } from '../../core/errors';
import { readOptions, readRecord } from '../../core/options';
import { choose } from '../../core/statistics';
import { readRemaining } from '../call-options';
import { readAmount } from '../prizes';
import { casesLeft, RULE_KEYS, type Rules } from '../rules';
import type { Decision } from '../strategies';
import type { Call } from '../house-view';
import { adviceOn } from './advise';
import { bestPlay } from './best-play';
import { valueOfPlayingOn } from './induction';
import { type Problem, readWholeGame, requireSolvableSize, roundWith } from './problem';
import type { UtilityScale } from './utility-scale';
import { placeOf } from './sets';
import type { Utility } from './utility';

/** The rules, and the player to solve them for. */
export interface SolutionOptions extends Rules {
  /** What winnings are worth to the player. @defaultValue the winnings themselves */
  utility?: Utility | undefined;
}

/** The best that a player can do. */
export interface Solution {
  /** The sure amount that is worth as much as the whole game, played as well as possible. */
  certaintyEquivalent: number;
  /**
   * Answers a call as {@link advise} would, and at once for the banker's own offers. Hand its
   * answers to `play`, or the function itself to `simulate` or `evaluate`.
   *
   * @throws {@link GameError} `WRONG_PHASE` for a view with no offer on the table;
   * `INVALID_OPTIONS` for a call that makes no sense; `TOO_LARGE` past 28 remaining amounts.
   */
  strategy: (call: Call) => Decision;
}

/**
 * Finds the best strategy, by exact backward induction over every set of amounts that can remain.
 * A board of 26 takes a few seconds at most, and about 220 MB; each amount more doubles both. The
 * strategy is the best of those that never make a counter-offer.
 *
 * @param options - The rules and the utility. By default, `classic` for a player who minds no risk.
 * @throws {@link GameError} `INVALID_OPTIONS` for bad options, a banker with `noise`, or a utility
 * that is not finite on the board; `INVALID_CALLBACK` for a function that answers illegally or in
 * two ways, reads from `offers` or calls `rng`; `TOO_LARGE` past 28 amounts.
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
  const fields = readOptions(options, [...RULE_KEYS, 'utility']);
  const problem = readWholeGame(fields);
  let deals: Uint8Array[] = [];
  const { scale, amount } = valueOfPlayingOn(problem, (scale) =>
    bestPlay(scale, (deals = noDeals(problem))),
  );
  return { certaintyEquivalent: amount, strategy: (call) => decide(problem, scale, deals, call) };
}

/** For each round, a cleared bit for every set of amounts that it can leave. */
function noDeals({ rules, amounts }: Problem): Uint8Array[] {
  return casesLeft(rules).map(
    (size) => new Uint8Array(Math.ceil(choose(amounts.length, size) / 8)),
  );
}

/** Looks the answer up in `deals` if the induction met this very call, and else works it out. */
function decide(
  problem: Problem,
  scale: UtilityScale,
  deals: readonly Uint8Array[],
  given: unknown,
): Decision {
  const call = readRecord('call', given);
  if (call.offer === null) throw new GameError('WRONG_PHASE', 'no offer is on the table');
  const offer = readAmount('offer', call.offer);
  const remaining = readRemaining('remaining', call.remaining);
  const round = roundWith(problem.rules, remaining.length);
  const members = membersOnBoard(remaining, problem.amounts);
  const isKnown = round && members && offer === problem.callbacks.offer(remaining, round);
  if (isKnown && scale.suits(remaining.at(-1)!)) {
    const place = placeOf(members);
    return { type: (deals[round - 1]![place >> 3]! >> (place & 7)) & 1 ? 'deal' : 'noDeal' };
  }
  requireSolvableSize('remaining', remaining);
  return adviceOn({ ...problem, amounts: remaining }, offer).action;
}

/** Where ascending amounts stand on the board, a repeat taking the next place; `null` if they do not. */
function membersOnBoard(remaining: readonly number[], board: readonly number[]): number[] | null {
  let place = -1;
  const members = remaining.map((amount) => (place = board.indexOf(amount, place + 1)));
  return members.includes(-1) ? null : members;
}
