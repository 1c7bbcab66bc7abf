// The values of flags, other than amounts. The library checks their ranges.

import { quote, spelling } from '../front-end/text';
import { UsageError } from './usage-error';

/** `--play-on` for `playOn`. */
export function flagName(key: string): string {
  return `--${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

// "1.000" and "1,5" mean different numbers in different countries, so both are rejected.
export function readCount(typed: string, flag: string): number {
  if (/^(\d+(_\d+)*|\d{1,3}(,\d{3})+|\d+(\.\d+)?e\+?\d+)$/i.test(typed.trim())) {
    return Number(typed.replace(/[,_]/g, ''));
  }
  throw new UsageError(
    `${flag} must be a whole number such as 1000, 1,000 or 1e3, not ${quote(typed)}`,
  );
}

/** Every comma separates two items. "1,000" is rejected for its "000", and not read as 1 and 0. */
export function readCounts(typed: string, flag: string): number[] {
  const items = itemsOf(typed);
  if (items.every((item) => /^(0|[1-9]\d*)$/.test(item))) return items.map(Number);
  throw new UsageError(
    `${flag} must be whole numbers with no thousands mark, such as 1,1, not ${quote(typed)}`,
  );
}

/** The items of a list of counts, doors or cases. */
export function itemsOf(list: string): string[] {
  return list
    .trim()
    .replace(/(?<=.)[,;]$/, '')
    .replace(/(?<=[^\s,;]),?\s(?:and|&)\s/gi, ',')
    .split(/\s*[,;]\s*|\s+/);
}

/** For small numbers, where a comma is a decimal mark. As in an amount, "5,1000" is rejected. */
export function readDecimal(typed: string, flag: string): number {
  if (/^[+-]?(\d*\.?\d+|\d*,\d{1,3}|0,\d+)$/.test(typed.trim()))
    return Number(typed.trim().replace(',', '.'));
  throw new UsageError(`${flag} must be a number such as 1 or -0.5, not ${quote(typed)}`);
}

const STRATEGY_WORDS =
  'best stay switch switchLast random noDeal firstOffer lastOffer atLeast fromRound shareOfMean'.split(
    ' ',
  );

/**
 * A comma between two digits belongs to an amount, as does that of "5000,-". A space before a strategy
 * separates too, since PowerShell turns `stay,switch` into "stay switch".
 */
const BETWEEN_STRATEGIES = new RegExp(
  `(?<!\\d),|,(?![\\d–—-])|(?<=[^\\s,+=])\\s+(?=(?:${STRATEGY_WORDS.join('|')})\\b)`,
  'i',
);

/** Each strategy as it was typed, but with its words in the library's letter case. */
export function readStrategyLists(_typed: string, _flag: string, lists: string[]): string[] {
  const names = lists
    .flatMap((list) => list.split(BETWEEN_STRATEGIES))
    .map((typed) => typed.trim().replace(/[a-z]+/gi, (word) => spelling(word, STRATEGY_WORDS)));
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated) throw new UsageError(`--strategy has ${quote(repeated)} twice`);
  return names;
}

/** The library hashes a seed as text, so "42" can become a number, but "007" must stay a string. */
export function readSeed(typed: string): number | string {
  const number = Number(typed);
  return Number.isFinite(number) && String(number) === typed ? number : typed;
}
