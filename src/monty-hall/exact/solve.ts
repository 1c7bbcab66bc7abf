// Finds the best play by an expectimax search over what the player can know, or by a closed form
// where one applies.

import { GameError } from '../../core/errors';
import { readOptions, readRecord } from '../../core/options';
import { legalActions } from '../actions';
import { type PlayerAction, toStep } from '../moves';
import { holdsPrize, turn } from '../position';
import { readRules, type ResolvedRules, RULE_KEYS, type Rules, RULE_HINTS } from '../rules';
import type { View } from '../view';
import { countOdds, type SymmetricHost, symmetricHosts } from './counts';
import { type Exact, type Fraction, isGreater, isZero, sum, toExact, ZERO } from './fraction';
import { type History, impossibleHistory, observedKey, readHistory } from './history';
import { SMALLER_GAME, withinLimits } from './limits';
import { visiblePosition, visibleKey, totalProbability, Walk, type Worlds } from './worlds';

/** The optimal strategy, and its probability of a win. */
export interface Solution {
  /** The best probability of a win. */
  win: Exact;
  /** The lowest first door from which the best probability of a win is reached. */
  pick: number;
  /**
   * The best move after any possible history, the pick included. Ties go to staying, then to the
   * lowest door. Pass its answers to `play`. Or pass the function itself to `simulate` or
   * `evaluate`, together with `pick`: they ask a strategy only about offers.
   *
   * @throws {@link GameError} `WRONG_PHASE` off the player's turn; `INVALID_OPTIONS` for a history
   * that is invalid or impossible under the rules; `INVALID_CALLBACK` if a host answers illegally
   * or inconsistently; `TOO_LARGE` if the search from it is past the limits.
   */
  strategy: (view: View) => PlayerAction;
}

interface Solved {
  readonly win: Fraction;
  bestAfter(history: History): PlayerAction;
}

/**
 * Finds the optimal strategy, for a player who knows the rules but not which host of a list was
 * drawn. With one round and no special door, it handles any number of doors.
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
  const resolved = readRules(readOptions(rules, RULE_KEYS, [], RULE_HINTS));
  const solved = withinLimits(SMALLER_GAME, () => {
    const hosts = symmetricHosts(resolved);
    const isCounted = hosts && resolved.rounds.length === 1;
    return isCounted
      ? solveInClosedForm(resolved, hosts)
      : solveOnGameTree(resolved, hosts !== null);
  });

  function bestAfter(given: unknown): PlayerAction {
    const history = readHistory(given, resolved);
    if (turn(history.position) === 'player') {
      return { ...withinLimits(SMALLER_GAME, () => solved.bestAfter(history)) };
    }
    const { phase } = history.position;
    throw new GameError('WRONG_PHASE', `the player has no move in phase "${phase}"`);
  }

  return {
    win: toExact(solved.win),
    pick: (bestAfter([]) as { door: number }).door,
    strategy: (view) => bestAfter(readRecord('view', view).history),
  };
}

/** In one round with no special door, every offer looks alike, so one answer is best for all. */
function solveInClosedForm(rules: ResolvedRules, hosts: readonly SymmetricHost[]): Solved {
  const staying = countOdds(rules, hosts, 'stay');
  const switching = countOdds(rules, hosts, 'switch');
  const switches = isGreater(switching.win, staying.win);
  return {
    win: switches ? switching.win : staying.win,
    bestAfter({ position }) {
      if (position.phase === 'pick') return { type: 'pick', door: 1 };
      if (position.prizesShown > 0 || isZero(staying.offered)) throw impossibleHistory(1);
      return switches ? { type: 'switch', door: position.others[0]! } : { type: 'stay' };
    },
  };
}

/** A history that the search has been through. */
interface Node {
  best?: PlayerAction;
  /** By what the player sees of the next move. */
  readonly next: Map<string, Node>;
}

/** With `doorsAreAlike`, one first pick is as good as another, so only door 1 is searched. */
function solveOnGameTree(rules: ResolvedRules, doorsAreAlike: boolean): Solved {
  const root: Node = { next: new Map() };
  const first = new Walk(rules);
  return {
    win: finish(search(first, first.layouts(), root, doorsAreAlike)),
    bestAfter({ moves }) {
      const keys = moves.map(observedKey);
      const known = keys.reduce<Node | undefined>((node, key) => node?.next.get(key), root);
      if (known?.best) return known.best;
      // The first pick is one that the search left out, or else the history is impossible.
      const walk = new Walk(rules);
      const worlds = Array.from(walk.follow(moves));
      const node = keys.reduce(child, root);
      finish(search(walk, worlds, node));
      return node.best!;
    },
  };
}

/**
 * A search in progress. A long game is too deep for the call stack, so instead of calling itself, a
 * search yields the search one move further on, and `finish` resumes it with the result (a
 * trampoline).
 */
type Search = Generator<Search, Fraction, Fraction>;

/** The probability of reaching `worlds` and then winning by the best play, which `node` records. */
function* search(walk: Walk, worlds: Worlds, node: Node, firstMoveOnly = false): Search {
  function* explore(key: string, next: Worlds): Search {
    if (visiblePosition(next).phase !== 'over') return yield search(walk, next, child(node, key));
    return totalProbability(next.filter((world) => holdsPrize(world.position)));
  }

  const position = visiblePosition(worlds);
  if (position.phase === 'host') {
    const wins: Fraction[] = [];
    for (const [key, next] of walk.afterHost(worlds)) wins.push(yield* explore(key, next()));
    return sum(wins);
  }

  const actions = legalActions(position);
  if (firstMoveOnly) actions.length = 1;
  walk.budget.addGames((actions.length - 1) * worlds.length);
  walk.budget.expectMoves(actions.length * worlds.length);
  let best: { action: PlayerAction; win: Fraction } | undefined;
  for (const action of actions) {
    const step = toStep(action);
    const win = yield* explore(visibleKey(position, step), walk.afterPlayer(worlds, step));
    if (!best || isGreater(win, best.win)) best = { action, win };
  }
  node.best = best!.action;
  return best!.win;
}

function finish(outermost: Search): Fraction {
  const searches = [outermost];
  let result = ZERO;
  while (searches.length > 0) {
    const next = searches.at(-1)!.next(result);
    if (next.done) {
      searches.pop();
      result = next.value;
    } else {
      searches.push(next.value);
    }
  }
  return result;
}

function child(parent: Node, key: string): Node {
  const node = parent.next.get(key) ?? { next: new Map<string, Node>() };
  parent.next.set(key, node);
  return node;
}
