import { ascending, type Chance } from '../core/chance';
import { invalidOption, mustBe } from '../core/errors';
import { readFields, readInteger, readList, SETUP_HINTS } from '../core/options';
import { candidates, type ResolvedRules } from './rules';

/** A fixed layout for `start`, for tests, lessons and replays. */
export interface Setup {
  /** The doors that hide the prizes, in any order; none may have a prior of 0. @defaultValue drawn */
  prizeDoors?: readonly number[] | undefined;
}

/** What the player cannot see. */
export interface Layout {
  /** Ascending. */
  readonly prizeDoors: readonly number[];
  /** Which of the rules' hosts runs this game, counted from 0. */
  readonly host: number;
}

export function drawLayout(
  rules: ResolvedRules,
  chance: Chance,
  prizeDoors = drawPrizeDoors(rules, chance),
): Layout {
  const { host } = rules;
  return {
    prizeDoors,
    host: Array.isArray(host) ? chance.weighted(host.map(({ weight }) => weight)) : 0,
  };
}

function drawPrizeDoors({ doors, prizes, prior }: ResolvedRules, chance: Chance): number[] {
  const indices = prior ? [chance.weighted(prior)] : chance.subset(doors, prizes);
  return indices.map((index) => index + 1);
}

export function layoutFor(rules: ResolvedRules, setup: unknown, chance: Chance): Layout {
  const { prizeDoors } = readFields('setup', setup, ['prizeDoors'], [], SETUP_HINTS);
  const fixed = prizeDoors === undefined ? undefined : readPrizeDoors(prizeDoors, rules);
  return drawLayout(rules, chance, fixed);
}

export function readSavedLayout(saved: unknown, rules: ResolvedRules): Layout {
  const fields = readFields('layout', saved, ['prizeDoors', 'host']);
  const host = readInteger('layout.host', fields.host, 0);
  if (!candidates(rules)[host]?.weight)
    throw mustBe('layout.host', 'a host who can be drawn', host);
  return { prizeDoors: readPrizeDoors(fields.prizeDoors, rules), host };
}

function readPrizeDoors(given: unknown, { doors, prizes, prior }: ResolvedRules): number[] {
  if (!Array.isArray(given) || given.length !== prizes) {
    throw mustBe('prizeDoors', `a list of ${prizes}, one door for each prize`, given);
  }
  const readDoor = (field: string, door: unknown): number => readInteger(field, door, 1, doors);
  const prizeDoors = readList('prizeDoors', given, readDoor, prizes, prizes).sort(ascending);
  if (prizeDoors.some((door, index) => door === prizeDoors[index + 1])) {
    throw invalidOption('prizeDoors', 'prizeDoors has a door twice');
  }
  if (prior?.[prizeDoors[0]! - 1] === 0) {
    throw invalidOption('prizeDoors', 'prizeDoors has a door that the prior rules out');
  }
  return prizeDoors;
}
