// The library's refusals, in the command's words.

import { GameError } from 'door-or-deal/monty-hall';
import { UsageError } from './usage-error';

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

/** Makes a call whose refusal can only be the fault of one flag. */
export function forFlag<Result>(flag: string, call: () => Result): Result {
  const result = tryLibrary(call);
  if (result instanceof GameError) throw new UsageError(`${flag}: ${result.message}`);
  return result;
}

/** A refusal begins with its field, which a flag spells another way: `playOn` is `--play-on`. */
export function withFlagName(message: string): string {
  const flagFor = (field: string): string =>
    `--${field.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
  return message.replace(/^(?:utility\.)?(\w+)(\[\d+])?/, (_, field: string, item?: string) =>
    item ? `each of ${flagFor(field)}` : flagFor(field),
  );
}

/** Names the flag, where a refusal is about an option that only a flag can have set. */
export function inCommandTerms(message: string): string {
  const isAboutFlag = /^(trials|seed|pick|offer|wealth|utility\.\w+) must /.test(message);
  if (isAboutFlag) return withFlagName(message);
  return message
    .replace(/^strategies\[".*?"]\./, '--strategy ')
    .replace(/^utility (must .*?)(;.*)?$/, 'with this --risk-aversion and --wealth, utility $1$2');
}
