import { GameError } from '../../core/errors';
import { readRecord } from '../../core/options';
import { total } from '../../core/statistics';
import type { PlayerAction } from '../moves';
import { hasSwitched, turn } from '../position';
import { readRules, type ResolvedRules, type Rules, readRuleOptions } from '../rules';
import { requiredPicks } from '../strategies';
import type { View } from '../view';
import { countOdds, type SymmetricHost, symmetricHosts } from './counts';
import { type Exact, isGreater, isZero, toExact } from './fraction';
import { impossibleHistory, readHistory } from './history';
import { SMALLER_GAME, withinLimits } from './limits';
import { searchOnDemand, type Solved, solveOnGameTree } from './search';

/** The optimal strategy, and its probability of a win. */
export interface Solution {
  /** The best probability of a win. */
  win: Exact;
  /** The lowest first door from which the best probability of a win is reached. */
  pick: number;
  /**
   * The best move after any possible history, the pick included. Ties go to staying, then to the
   * lowest door. Pass its answers to `play`. Or pass the function itself to `evaluate`,
   * `outcomes` or `simulate`. They ask a strategy only about offers, so where some first door is worse
   * than another, they require `pick` too.
   *
   * @throws {@link GameError} `WRONG_PHASE` off the player's turn; `INVALID_OPTIONS` for a history
   * that is invalid or impossible under the rules; `INVALID_CALLBACK` if a host answers illegally
   * or inconsistently; `TOO_LARGE` if the search from it is past the limits.
   */
  strategy: (view: View) => PlayerAction;
}

/**
 * Finds the optimal strategy, for a player who knows the rules but not which host of a list was
 * drawn. It handles any number of doors where no door is special and there is one round, and where the
 * standard host opens all but two doors, over any number of rounds, with one prize.
 *
 * @param rules - The rules. By default, the standard game.
 * @throws {@link GameError} `INVALID_OPTIONS` for bad rules; `INVALID_CALLBACK` if a host answers
 * illegally or inconsistently; `TOO_LARGE` past the limits.
 * @see docs/monty-hall-exact.md#the-best-play
 * @example
 * ```ts
 * import { solve } from 'door-or-deal/monty-hall';
 *
 * // Pick the least likely door, then switch.
 * const { win, pick } = solve({ prior: [0.5, 0.3, 0.2] });
 * win.fraction; // '4/5'
 * pick; // 3
 * ```
 */
export function solve(rules?: Rules): Solution {
  const resolved = readRules(readRuleOptions(rules, []));
  const solved = withinLimits(SMALLER_GAME, () => {
    const hosts = symmetricHosts(resolved);
    if (hosts && resolved.rounds.length === 1) return solveOneRound(resolved, hosts);
    if (hosts && endsWithTwoDoors(resolved, hosts)) return solveBySwitchingLast(resolved, hosts);
    return solveOnGameTree(resolved, hosts !== null);
  });

  function bestAfter(given: unknown): PlayerAction {
    const history = readHistory(given, resolved);
    if (turn(history.position) === 'player') {
      return { ...withinLimits(SMALLER_GAME, () => solved.bestAfter(history)) };
    }
    const { phase } = history.position;
    throw new GameError('WRONG_PHASE', `the player has no move in phase "${phase}"`);
  }

  const pick = (bestAfter([]) as { door: number }).door;
  const strategy = (view: View): PlayerAction => bestAfter(readRecord('view', view).history);
  if (solved.pickMatters) requiredPicks.set(strategy, pick);
  return { win: toExact(solved.win), pick, strategy };
}

/** In one round with no special door, every offer looks alike, so one answer is best for all. */
function solveOneRound(rules: ResolvedRules, hosts: readonly SymmetricHost[]): Solved {
  const staying = countOdds(rules, hosts, 'stay');
  const switching = countOdds(rules, hosts, 'switch');
  const switches = isGreater(switching.win, staying.win);
  return {
    win: switches ? switching.win : staying.win,
    pickMatters: false,
    bestAfter({ position }) {
      if (position.phase === 'pick') return { type: 'pick', door: 1 };
      if (position.prizesShown > 0 || isZero(staying.offered)) throw impossibleHistory(1);
      return switches ? { type: 'switch', door: position.others[0]! } : { type: 'stay' };
    },
  };
}

/** Whether there is one prize, and the standard host opens all doors but two. */
function endsWithTwoDoors(
  { doors, prizes, rounds }: ResolvedRules,
  hosts: readonly SymmetricHost[],
): boolean {
  const isStandard = ({ informed, offerIfRight, offerIfWrong }: SymmetricHost): boolean =>
    informed && [offerIfRight, offerIfWrong].every(({ top, bottom }) => top === bottom);
  return prizes === 1 && total(rounds) === doors - 2 && hosts.every(isStandard);
}

/**
 * Staying until the last round, and then switching, wins (n − 1)/n of the games with n doors, and nothing
 * does better. A round that opens t of k other doors multiplies the held door's likelihood by (k − t)/k
 * against the rest. Over all rounds that product is 1/(n − 1), so neither of the last two doors is ever more
 * than n − 1 times as likely as the other.
 */
function solveBySwitchingLast(rules: ResolvedRules, hosts: readonly SymmetricHost[]): Solved {
  const search = searchOnDemand(rules);
  return {
    win: countOdds(rules, hosts, 'switchLast').win,
    pickMatters: false,
    bestAfter(history) {
      const { position } = history;
      if (position.phase === 'pick') return { type: 'pick', door: 1 };
      if (hasSwitched(position)) return search(history);
      const isLast = position.round === rules.rounds.length;
      return isLast ? { type: 'switch', door: position.others[0]! } : { type: 'stay' };
    },
  };
}
