// The rules of either game: a file's, overridden by flags. The library checks them, and an error
// names the file or the flag that it came from.

import { GameError } from 'door-or-deal/monty-hall';
import { closestMatch } from 'leven';
import { listed } from '../front-end/format';
import { quote } from '../front-end/text';
import type { Command } from './flags';
import { isAbout, tryLibrary, withFlagName } from './library-errors';
import { readRulesFile } from './rules-file';
import { warn } from './terminal';
import { UsageError } from './usage-error';

const STYLE_FIELDS = ['generosity', 'power', 'shares', 'noise', 'rounding'];

export type Fields = Readonly<Record<string, unknown>>;

export interface RuleReader<Rules> {
  /** Every rule. `createGame` takes more options, such as `rng`, but a file cannot hold those. */
  readonly keys: Readonly<Record<keyof Rules, true>>;
  /** Turns the fields of a file and flags into rules, or throws a `GameError`. */
  read(fields: Fields): Rules;
  /** Whether 1.500 may well mean one and a half, as it does in Kuwaiti dinars. */
  hasThreeDecimals?(rules: Rules): boolean;
}

export function readRules<Rules>(command: Command, reader: RuleReader<Rules>): Rules {
  const path = command.rules;
  const { rules: fields = {}, suspect } = path === undefined ? {} : readRulesFile(path);
  const keys = Object.keys(reader.keys);
  const unknown = Object.keys(fields).find((key) => !keys.includes(key));
  if (unknown !== undefined) {
    throw new UsageError(`${path}: unknown option ${quote(unknown)}; ${suggest(unknown, keys)}`);
  }

  const flags = Object.fromEntries(
    Object.entries(command).filter(([key, value]) => keys.includes(key) && value !== undefined),
  );
  const rules = tryLibrary(() => reader.read({ ...fields, ...flags }));
  if (suspect) {
    const isPlausible = !(rules instanceof GameError) && reader.hasThreeDecimals?.(rules);
    if (suspect.isError && !isPlausible) throw new UsageError(`${path}: ${suspect.message}`);
    warn(`warning: ${path}: ${suspect.message}`);
  }
  if (!(rules instanceof GameError)) return rules;

  // The library lists the choices of a program. A file has no functions or spreads, and a flag has only names.
  if (isAbout(rules, Object.keys(flags))) {
    throw new UsageError(withFlagName(rules).replace(/, ("\w+"), a style or a function/, ' or $1'));
  }
  const message = rules.message
    .replace(', a style or a function', ' or a style')
    .replace(
      /this style replaces .*/,
      'say whom "banker" adjusts: add an "edition", or give it "shares": 1 for the fair banker',
    );
  throw new UsageError(path ? `${path}: ${message}` : message);
}

function suggest(unknown: string, keys: readonly string[]): string {
  if (['seed', 'trials', 'strategy'].includes(unknown)) return `use the flag --${unknown}`;
  if (keys.includes('banker') && STYLE_FIELDS.includes(unknown)) return 'it goes inside "banker"';
  const guess = closestMatch(unknown.toLowerCase(), keys, { maxDistance: 2 });
  return guess ? `did you mean "${guess}"?` : `a rules file can hold ${listed(keys)}`;
}
