import { GameError, mustBe, rejectPromise } from './errors';
import { type Fields, isRecord, readFields, readWeight, requireSomeWeight } from './options';

/**
 * What a host or strategy function returns: one action, or a list of actions with weights. A
 * weight defaults to 1; weights are finite, at least 0, and not all 0. Use weights rather than
 * `Math.random`: then games stay reproducible, and the exact functions can follow every branch.
 *
 * @typeParam A - The actions to choose from.
 * @see docs/monty-hall.md#your-own-host-or-strategy
 * @example
 * ```ts
 * import type { Choice, PlayerAction } from 'door-or-deal/monty-hall';
 *
 * const mostlySwitch: Choice<PlayerAction> = [{ type: 'switch', weight: 3 }, { type: 'stay' }];
 * ```
 */
export type Choice<A> =
  | A
  | readonly (A & {
      /** This action's relative probability. @defaultValue 1 */
      weight?: number | undefined;
    })[];

export interface WeightedChoice<A> {
  readonly actions: readonly A[];
  readonly weights: readonly number[];
}

const CERTAIN = [1];

/** Whether a lone action has a probability or a weight, which can only be a mistake. */
export function claimsOdds({ probability, weight }: Fields): boolean {
  return probability !== undefined || weight !== undefined;
}

/**
 * Reads a function's answer. `readAction` returns an action with every field that it may have, and
 * `example` has the fields of two actions that the function may choose between, for an error.
 */
export function readChoice<A extends object>(
  answer: unknown,
  readAction: (given: unknown) => A,
  example: readonly [string, string],
): WeightedChoice<A> {
  rejectPromise(answer);
  if (isRecord(answer) && claimsOdds(answer)) {
    throw new GameError(
      'INVALID_CALLBACK',
      `a lone action is always taken, so it cannot have a probability or a weight; list both actions, as in [{ ${example[0]}, weight: 0.1 }, { ${example[1]}, weight: 0.9 }]`,
    );
  }
  if (!Array.isArray(answer)) return { actions: [readAction(answer)], weights: CERTAIN };
  if (answer.length === 0)
    throw mustBe('a weighted choice', 'a list of one action or more', answer);
  const actions: A[] = [];
  const weights: number[] = [];
  for (const entry of answer as unknown[]) {
    const action = readAction(entry);
    const { weight = 1 } = readFields("a weighted choice's entry", entry, [
      ...Object.keys(action),
      'weight',
    ]);
    actions.push(action);
    weights.push(readWeight('a weight', weight));
  }
  requireSomeWeight('a weighted choice', weights);
  return { actions, weights };
}
