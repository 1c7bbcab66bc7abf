import { readOptions } from '../../core/options';
import { has, sizeOf } from '../doors';
import type { HouseAction, Move, PlayerAction } from '../moves';
import { readRules, type ResolvedRules, RULE_KEYS, type Rules } from '../rules';
import { countBelief } from './belief';
import { type EvenHost, evenHosts } from './counts';
import { divide, type Exact, type Fraction, multiply, ratio, sum, toExact, ZERO } from './fraction';
import { type History, readHistory } from './history';
import { totalProbability, Walk } from './worlds';

/** The rules, and what has been seen under them. */
export interface PosteriorOptions extends Rules {
  /** The moves so far, such as a view's `history`. Required. */
  history: readonly (Move | PlayerAction | HouseAction)[];
}

/** Where a prize is likely to be. */
export interface Posterior {
  /** Every door; door n is at index n − 1. The probabilities add up to the number of prizes. */
  doors: {
    /** The door's number, from 1. */
    number: number;
    /** The chance that it hides a prize. */
    probability: Exact;
  }[];
}

/**
 * Each door's exact chance of hiding a prize, for a player who knows the rules and has seen the
 * history. With one prize and no special door, it answers at any size.
 *
 * @param options - The rules and the history.
 * @throws {@link GameError} `INVALID_OPTIONS` for bad options or an impossible history;
 * `INVALID_CALLBACK` if a host answers illegally or in two ways; `TOO_LARGE` for a tree past the
 * limits.
 * @example
 * ```ts
 * import { posterior } from 'door-or-deal/monty-hall';
 *
 * const { doors } = posterior({
 *   history: [
 *     { type: 'pick', door: 1 },
 *     { type: 'open', doors: [3] },
 *   ],
 * });
 * doors.map((door) => door.probability.fraction); // ['1/3', '2/3', '0']
 * ```
 */
export function posterior(options: PosteriorOptions): Posterior {
  const fields = readOptions(options, [...RULE_KEYS, 'history']);
  const rules = readRules(fields);
  const history = readHistory(fields.history, rules);
  const hosts = rules.prizes === 1 ? evenHosts(rules) : null;
  const chanceOf = hosts ? onCounts(rules, hosts, history) : onTree(rules, history);
  return {
    doors: Array.from({ length: rules.doors }, (_, index) => {
      const { fraction, value } = chanceOf(index + 1);
      return { number: index + 1, probability: { fraction, value } };
    }),
  };
}

function onCounts(
  rules: ResolvedRules,
  hosts: readonly EvenHost[],
  history: History,
): (door: number) => Exact {
  const { usual, special } = countBelief(rules, hosts, history);
  const { others } = history.position;
  const usualDoors = sizeOf(others) - [...special.keys()].filter((d) => has(others, d)).length;
  const total = sum([multiply(usual, ratio(usualDoors, 1)), ...special.values()]);
  const exact = (weight: Fraction): Exact => toExact(divide(weight, total));
  const [ifUsual, ifOpen] = [exact(usual), toExact(ZERO)];
  return (door) => {
    const weight = special.get(door);
    return weight ? exact(weight) : has(others, door) ? ifUsual : ifOpen;
  };
}

function onTree(rules: ResolvedRules, { moves }: History): (door: number) => Exact {
  const worlds = new Walk(rules).follow(moves);
  const total = totalProbability(worlds);
  const ways: Fraction[][] = [];
  for (const { position, probability } of worlds) {
    for (const door of position.prizeDoors) (ways[door] ??= []).push(probability);
  }
  const never = toExact(ZERO);
  return (door) => (ways[door] ? toExact(divide(sum(ways[door]), total)) : never);
}
