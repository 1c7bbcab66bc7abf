// Catching the library's errors, and restating them in terms of flags.

import { GameError } from 'door-or-deal/monty-hall';
import { flagName } from './flag-values';
import { UsageError } from './usage-error';

/** The options that only a flag can set. A rule may come from a file instead: see `readRules`. */
const SET_BY_FLAGS = 'trials seed pick offer baseline strategy strategies utility'.split(' ');

/** What a call of the library returns, or the `GameError` that it throws. */
export function tryLibrary<Result>(call: () => Result): Result | GameError {
  try {
    return call();
  } catch (error) {
    if (error instanceof GameError) return error;
    throw error;
  }
}

/** `null` where the library has no exact answer, because the game is too large. */
export function unlessTooLarge<Result>(call: () => Result): Result | null {
  const result = tryLibrary(call);
  if (!(result instanceof GameError)) return result;
  if (result.code === 'TOO_LARGE') return null;
  throw result;
}

/** Makes a call that only one flag needs, and names that flag in any error. */
export function forFlag<Result>(flag: string, call: () => Result): Result {
  const result = tryLibrary(call);
  if (result instanceof GameError) throw new UsageError(`${flag}: ${result.message}`);
  return result;
}

/** Whether the error is about one of these options, or about a part of one. */
export function isAbout({ field }: GameError, options: readonly string[]): boolean {
  return field !== null && options.includes(field.split(/\W/)[0]!);
}

/** The error's message, with the flag in place of the field: `--play-on` for `playOn`. */
export function withFlagName({ field, message }: GameError): string {
  const [, name = '', index] = /(\w+)(\[\d+])?$/.exec(field!) ?? [];
  let flag = `${index ? 'each of ' : ''}${flagName(name)}`;
  if (field === 'utility') flag = 'with this --risk-aversion and --wealth, utility';
  if (field!.startsWith('strategies')) flag = `--strategy ${field === name ? '' : name}`.trim();
  return message.replace(field!, flag);
}

export function messageFor(error: GameError): string {
  if (!isAbout(error, SET_BY_FLAGS)) return error.message;
  // The library lists the choices of a program. A flag cannot be `null` or a function.
  return withFlagName(error)
    .replace(') or null', ')')
    .replace('a threshold or a function', '"best" or a threshold such as atLeast=100k')
    .replace('or a function', 'or "best"');
}
