// The rules of either game: a file, with the flags laid over it. The library judges them, and this
// puts its verdict in the words of the file or the flag.

import { GameError } from 'door-or-deal/monty-hall';
import { listed } from './figures';
import { type Command, flagFor } from './flags';
import { readRulesFile } from './rules-file';
import { warn } from './terminal';
import { quote } from './text';
import { doubtfulNumber } from './thousands-marks';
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
  const file = path === undefined ? { rules: {}, text: '' } : readRulesFile(path);
  const unknown = Object.keys(file.rules).find((key) => !Object.hasOwn(reader.keys, key));
  if (unknown !== undefined) {
    throw new UsageError(`${path}: unknown option ${quote(unknown)}; ${wayOut(unknown, reader)}`);
  }

  const rules = verdictOn({ ...file.rules, ...flags }, reader);
  const doubt = doubtfulNumber(file.text);
  if (doubt) {
    const isExcused = typeof rules !== 'string' && reader.hasThreeDecimals?.(rules);
    if (doubt.isSure && !isExcused) throw new UsageError(`${path}: ${doubt.message}`);
    warn(`warning: ${path}: ${doubt.message}`);
  }
  if (typeof rules !== 'string') return rules;

  // A refusal begins with the name of its field. A file holds no function, and a flag no style.
  const field = /^\w*/.exec(rules)![0];
  const fault = rules.replace(', a style or a function', ' or a style');
  if (!Object.hasOwn(flags, field)) throw new UsageError(path ? `${path}: ${fault}` : fault);
  const rest = fault.slice(field.length).replace(/^\[\d+]/, ' (each item)');
  throw new UsageError(flagFor(field) + rest.replace(/, ("\w+") or a style/, ' or $1'));
}

/** The rules, or the message that refuses them. */
function verdictOn<Rules>(fields: Fields, reader: RuleReader<Rules>): Rules | string {
  try {
    return reader.read(fields);
  } catch (error) {
    if (error instanceof GameError) return error.message;
    throw error;
  }
}

function wayOut<Rules>(unknown: string, reader: RuleReader<Rules>): string {
  if (['seed', 'trials', 'strategy'].includes(unknown)) return `use the flag --${unknown}`;
  const keys = Object.keys(reader.keys);
  const verdict = verdictOn({ [unknown]: null }, reader);
  const guess = keys.find((key) => typeof verdict === 'string' && verdict.endsWith(`"${key}"?`));
  return guess ? `did you mean "${guess}"?` : `a rules file can hold ${listed(keys)}`;
}
