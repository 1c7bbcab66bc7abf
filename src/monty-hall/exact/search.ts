// Finds the best play by an expectimax search over what the player can know.

import { legalActions } from '../actions';
import { type PlayerAction, toStep } from '../moves';
import { holdsPrize } from '../position';
import type { ResolvedRules } from '../rules';
import { type Fraction, isGreater, sum, ZERO } from './fraction';
import { type History, observedKey } from './history';
import { totalProbability, TreeWalk, visibleKey, visiblePosition, type Worlds } from './worlds';

export interface Solved {
  readonly win: Fraction;
  /** Whether some first door is worse than the best. */
  readonly pickMatters: boolean;
  bestAfter(history: History): PlayerAction;
}

/** A history that the search has been through. */
interface Node {
  best?: PlayerAction;
  /** Whether some other move is worse. */
  hasWorse?: boolean;
  /** By what the player sees of the next move. */
  readonly next: Map<string, Node>;
}

/** With `doorsAreAlike`, one first pick is as good as another, so only door 1 is searched. */
export function solveOnGameTree(rules: ResolvedRules, doorsAreAlike: boolean): Solved {
  const root: Node = { next: new Map() };
  const first = new TreeWalk(rules);
  const win = finish(search(first, first.layouts(), root, doorsAreAlike));
  return { win, pickMatters: root.hasWorse ?? false, bestAfter: searchOnDemand(rules, root) };
}

/** The best move after a history. It searches from there, unless an earlier search under `root` has. */
export function searchOnDemand(
  rules: ResolvedRules,
  root: Node = { next: new Map() },
): Solved['bestAfter'] {
  return ({ moves }) => {
    const keys = moves.map(observedKey);
    const known = keys.reduce<Node | undefined>((node, key) => node?.next.get(key), root);
    if (known?.best) return known.best;
    const walk = new TreeWalk(rules);
    const worlds = Array.from(walk.follow(moves));
    const node = keys.reduce(child, root);
    finish(search(walk, worlds, node));
    return node.best!;
  };
}

/**
 * A search in progress. A long game is too deep for the call stack, so instead of calling itself, a
 * search yields the search one move further on, and `finish` resumes it with the result (a trampoline).
 */
type Search = Generator<Search, Fraction, Fraction>;

/** The probability of reaching `worlds` and then winning by the best play, which `node` records. */
function* search(walk: TreeWalk, worlds: Worlds, node: Node, firstMoveOnly = false): Search {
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
    const isBetter = !best || isGreater(win, best.win);
    if (best && (isBetter || isGreater(best.win, win))) node.hasWorse = true;
    if (isBetter) best = { action, win };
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
