import { hintsForAView } from '../call-options';
import type { Call } from '../house-view';
import { type Rules, readRuleOptions } from '../rules';
import type { Decision } from '../strategies';
import { findBestPlay } from './best-play';
import { BestStrategy } from './best-strategy';
import { readWholeGame } from './problem';
import { registerSolved } from './solved';
import { type Utility, UTILITY_HINTS } from './utility';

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
   * function itself to `evaluate`, `outcomes` or `simulate`. Under the same rules, those read its decisions
   * directly, which is far faster than calling it.
   *
   * @throws {@link GameError} `WRONG_PHASE` for a view with no offer on the table; `INVALID_OPTIONS`
   * for an invalid call; `INVALID_CALLBACK` as {@link advise} does; `TOO_LARGE` past 28 remaining
   * amounts, or for an amount past 10^12.
   */
  strategy: (call: Call) => Decision;
}

/**
 * Finds the optimal strategy, by exact backward induction over the sets of amounts that can remain. A
 * show is solved in a fraction of a second, with any risk aversion. A function banker, or `fair` against a
 * risk-neutral player, takes longer, and each further amount then doubles the time and the memory. The
 * strategy is the best of those that never make a counter-offer.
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
  const hints = hintsForAView('pass just the rules, or use advise for one offer');
  const problem = readWholeGame(
    readRuleOptions(options, ['utility'], [], [...UTILITY_HINTS, ...hints]),
  );
  const play = findBestPlay(problem);
  const best = new BestStrategy(problem, play);
  const strategy = (call: Call): Decision => best.decide(call);
  registerSolved(strategy, best);
  return { certaintyEquivalent: play.amount, strategy };
}
