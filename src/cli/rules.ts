// The rules of either game: a file, with the flags laid over it. The library judges them, and this
// puts its verdict in the words of the file or the flag.

import { GameError } from 'door-or-deal/monty-hall';
import { listed } from './format';
import type { Command } from './flags';
import { tryLibrary, withFlagName } from './library-errors';
import { readRulesFile } from './rules-file';
import { warn } from './terminal';
import { quote } from './text';
import { UsageError } from './usage-error';

export type Fields = Readonly<Record<string, unknown>>;

/** What one game's rules are. */
export interface RuleReader<Rules> {
  /** Every rule. `createGame` takes more, such as `rng`, but a file cannot hold those. */
  readonly keys: Readonly<Record<keyof Rules, true>>;
  /** Turns what a file and flags can say into rules, or throws a `GameError`. */
  read(fields: Fields): Rules;
  /** Whether 1.500 may well mean one and a half, as it does in Kuwaiti dinars. */
  hasThreeDecimals?(rules: Rules): boolean;
}

export function readRules<Rules>(command: Command, reader: RuleReader<Rules>): Rules {
  const { rules: flags, rulesFile: path } = command;
  const { rules: fields = {}, suspect } = path === undefined ? {} : readRulesFile(path);
  const unknown = Object.keys(fields).find((key) => !Object.hasOwn(reader.keys, key));
  if (unknown !== undefined) {
    throw new UsageError(`${path}: unknown option ${quote(unknown)}; ${wayOut(unknown, reader)}`);
  }

  const rules = tryLibrary(() => reader.read({ ...fields, ...flags }));
  if (suspect) {
    const isExcused = !(rules instanceof GameError) && reader.hasThreeDecimals?.(rules);
    if (suspect.isError && !isExcused) throw new UsageError(`${path}: ${suspect.message}`);
    warn(`warning: ${path}: ${suspect.message}`);
  }
  if (!(rules instanceof GameError)) return rules;

  // A file can hold no function, and a flag no style either.
  const fault = rules.message.replace(', a style or a function', ' or a style');
  const [field] = fault.split(/\W/);
  if (!Object.hasOwn(flags, field!)) throw new UsageError(path ? `${path}: ${fault}` : fault);
  throw new UsageError(withFlagName(fault).replace(/, ("\w+") or a style/, ' or $1'));
}

/** What to do about an unknown key. The library's guess at a misspelling is kept if it is a rule. */
function wayOut<Rules>(unknown: string, reader: RuleReader<Rules>): string {
  if (['seed', 'trials', 'strategy'].includes(unknown)) return `use the flag --${unknown}`;
  const keys = Object.keys(reader.keys);
  const refusal = tryLibrary(() => reader.read({ [unknown]: null }));
  const guess = keys.find(
    (key) => refusal instanceof GameError && refusal.message.endsWith(`"${key}"?`),
  );
  return guess ? `did you mean "${guess}"?` : `a rules file can hold ${listed(keys)}`;
}
