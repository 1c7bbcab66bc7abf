import { ascending } from '../../core/chance';
import { type GameError, invalidOption, mustBe, recode } from '../../core/errors';
import { type Fields, readInteger, readList } from '../../core/options';
import { judge } from '../../core/judge';
import { laws } from '../actions';
import { has } from '../doors';
import { type Step, toStep } from '../moves';
import { apply, begin, type Position } from '../position';
import type { ResolvedRules } from '../rules';

/** A move as the player saw it. */
export interface Observed {
  readonly step: Step;
  /** The prizes that it showed, ascending. */
  readonly prizeDoors: readonly number[];
}

export interface History {
  readonly moves: readonly Observed[];
  /** Where the moves lead. It knows only the prizes that they showed. */
  readonly position: Position;
}

/** Equal for moves that look the same to the player. */
export function observedKey({ step, prizeDoors }: Observed): string {
  if (step.type === 'open') return `open ${step.opened.join()} ${prizeDoors.join()}`;
  return 'door' in step ? `take ${step.door}` : step.type;
}

export function impossibleHistory(index: number): GameError {
  return invalidOption(
    `history[${index}]`,
    `the history is impossible: under these rules, the host never makes the move history[${index}]`,
  );
}

/** Checks that a history is legal. Whether the rules' host could have played it is not checked. */
export function readHistory(given: unknown, rules: ResolvedRules): History {
  const shown: number[] = [];
  const position = begin(rules, { prizeDoors: shown, host: 0 });

  function readMove(field: string, move: unknown): Observed {
    const step = toStep(recode('INVALID_OPTIONS', field, () => judge(laws, position, move)));
    const prizeDoors = readShown(`${field}.prizeDoors`, (move as Fields).prizeDoors, step);
    for (const door of prizeDoors) shown.push(door);
    if (shown.length > rules.prizes) {
      throw invalidOption(field, `${field} shows more prizes than the rules have`);
    }
    apply(position, step);
    return { step, prizeDoors };
  }

  return { moves: readList('history', given, readMove, 0, Infinity), position };
}

function readShown(field: string, given: unknown, step: Step): number[] {
  if (step.type !== 'open' || given === undefined) return [];
  const readDoor = (item: string, door: unknown): number => readInteger(item, door, 1);
  const doors = readList(field, given, readDoor, 0, Infinity).sort(ascending);
  doors.forEach((door, index) => {
    if (has(step.opened, door) && door !== doors[index + 1]) return;
    throw mustBe(
      `each of ${field}`,
      'one of the doors opened, once',
      door,
      'INVALID_OPTIONS',
      field,
    );
  });
  return doors;
}
