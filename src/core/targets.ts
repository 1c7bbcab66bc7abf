import { type GameError, invalidTarget, joinWithOr, mustBe } from './errors';

/**
 * The number of a door or case in an action. Whether it exists is checked later, with the target.
 */
export function readTarget(field: string, value: unknown): number {
  if (!Number.isInteger(value)) throw mustBe(field, 'a whole number', value, 'INVALID_ACTION');
  return value as number;
}

/** A game's doors or cases, for explaining why one cannot be chosen. */
export interface DoorsOrCases {
  readonly noun: 'door' | 'case';
  readonly count: number;
  readonly held: number | null;
  /** Those that can be chosen, ascending. */
  readonly others: readonly number[];
}

const WORDING = {
  alreadyOpen: 'is already open',
  targetRequired: 'must be named',
  noSuchTarget: 'does not exist',
  held: 'is held by the player',
};

/** The error for a `target` that is not among `others`, or was left out among several. */
export function badTarget({ noun, count, held, others }: DoorsOrCases, target?: number): GameError {
  let reason: keyof typeof WORDING = 'alreadyOpen';
  if (target === undefined) reason = 'targetRequired';
  else if (target < 1 || target > count) reason = 'noSuchTarget';
  else if (target === held) reason = 'held';
  const subject = target === undefined ? `a ${noun}` : `${noun} ${target}`;
  return invalidTarget(
    reason,
    `${subject} ${WORDING[reason]}; choose ${listTargets(others)}`,
    `a ${noun} ${WORDING[reason]}`,
  );
}

function listTargets(others: readonly number[]): string {
  const [first, last] = [others[0]!, others.at(-1)!];
  const isUnbroken = others.length > 3 && last - first < others.length;
  return isUnbroken ? `from ${first} to ${last}` : listChoices(others);
}

/** "1, 2 or 3", with all but the first six and the last left out. */
export function listChoices(choices: readonly (number | string)[]): string {
  return joinWithOr(choices.length > 7 ? [...choices.slice(0, 6), '…', choices.at(-1)!] : choices);
}
