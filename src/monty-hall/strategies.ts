import type { Chance } from '../core/chance';
import type { Choice } from '../core/choice';
import { invalidOption } from '../core/errors';
import { readName, STRATEGY_HINTS } from '../core/options';
import { drawFrom, readAnswer } from './callback-answers';
import { doorsAt, sizeOf } from './doors';
import type { PlayerAction, Step } from './moves';
import type { Position } from './position';
import { view, type ViewIn } from './view';

/**
 * The well-known ways to play. A switch goes to one of `others`, uniformly at random.
 *
 * | name | what the player does |
 * | --- | --- |
 * | `stay` | never switches |
 * | `switch` | switches in every round |
 * | `switchLast` | stays until the last round, then switches |
 * | `random` | tosses a fair coin in every round |
 */
export type StrategyName = 'stay' | 'switch' | 'switchLast' | 'random';

/**
 * A strategy of your own: a synchronous function that answers each offer with one action or a
 * weighted choice.
 *
 * @see docs/monty-hall.md#your-own-host-or-strategy
 * @example
 * ```ts
 * import { evaluate, type StrategyFunction } from 'door-or-deal/monty-hall';
 *
 * const toLowest: StrategyFunction = ({ others }) => ({ type: 'switch', door: others[0] });
 * evaluate({ doors: 4, rounds: [1], strategy: toLowest }).win.fraction; // '3/8'
 * ```
 */
export type StrategyFunction = (view: ViewIn<'decide'>) => Choice<PlayerAction>;

/** How a simulated or evaluated player answers offers: a name or a function. */
export type Strategy = StrategyName | StrategyFunction;

export const STRATEGY_NAMES: readonly StrategyName[] = ['stay', 'switch', 'switchLast', 'random'];

/** The strategies from `solve` that would do worse from a random first door, each with its best door. */
export const requiredPicks = /* @__PURE__ */ new WeakMap<object, number>();

/** `pick` is the player's first door, or `null` if it is drawn. */
export function readStrategy(field: string, given: unknown, pick: number | null): Strategy {
  if (typeof given !== 'function') {
    return readName(field, given, STRATEGY_NAMES, ['a function'], STRATEGY_HINTS);
  }
  const door = requiredPicks.get(given);
  if (pick !== null || door === undefined) return given as StrategyFunction;
  throw invalidOption(
    'pick',
    `${field} comes from solve, whose best play starts at door ${door}; add pick: ${door}, or for a random first door, wrap it as (view) => strategy(view)`,
  );
}

/** The probability that a named strategy takes a round's offer. */
export function switchProbability(strategy: StrategyName, isLastRound: boolean): number {
  if (strategy === 'random') return 0.5;
  return strategy === 'switch' || (strategy === 'switchLast' && isLastRound) ? 1 : 0;
}

export function pickStep({ rules }: Position, pick: number | null, chance: Chance): Step {
  return { type: 'pick', door: pick ?? chance.below(rules.doors) + 1 };
}

export function strategyStep(strategy: Strategy, position: Position, chance: Chance): Step {
  if (typeof strategy === 'function') {
    const answer = strategy(view(position) as ViewIn<'decide'>);
    return drawFrom(readAnswer(answer, position, 'player'), chance);
  }
  const { rules, round, others } = position;
  const switches = chance.happens(switchProbability(strategy, round === rules.rounds.length));
  if (!switches) return { type: 'stay' };
  return { type: 'switch', door: doorsAt(others, [chance.below(sizeOf(others))])[0]! };
}
