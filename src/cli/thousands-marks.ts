// JSON has no thousands mark, but people type one: 5.000 is then five, and 2,500 is two numbers.
// The parsed rules no longer show that, so these checks read the file's text.

import { placeIn, quote } from './text';

/** Where a number counts money or things. A share or a chance may well be written 1.000. */
const QUANTITIES = ['amounts', 'amount', 'rounding', 'doors', 'prizes', 'rounds', 'counterOffers'];
const WEIGHTS = ['prior', 'prefers', 'weight'];

/** A string, with its colon if it is a key. */
const STRING = /("[^"]*")(\s*:)?/;
/** Digits and the marks between them, such as "2,500" or "2 500". */
const RUN = /\d[\d.,_'’eE+-]*(?:(?<=\d)[ \u00a0\u2009\u202f]\d[\d.,]*){0,9}(?<=\d)/;
const TOKEN = new RegExp(`${STRING.source}|${RUN.source}`, 'g');

interface Run {
  readonly digits: string;
  readonly index: number;
  /** The key that it is the value of, or in a list under. */
  readonly key: string;
  readonly isInList: boolean;
}

/** A number that was probably meant as another. */
export interface Doubt {
  readonly message: string;
  /** No program would write this, and nobody would mean it. */
  readonly isSure: boolean;
}

function* runsIn(text: string): Generator<Run> {
  let [key, valueAt] = ['', 0];
  const withoutEscapes = text.replace(/\\./g, '__');
  for (const { 0: token, 1: string, 2: colon, index } of withoutEscapes.matchAll(TOKEN)) {
    // A number that follows a label is the next item of `amounts`.
    if (colon && string !== '"label"') key = string!.slice(1, -1);
    if (string) valueAt = index + token.length;
    else yield { digits: token, index, key, isInList: /\S/.test(text.slice(valueAt, index)) };
  }
}

function at(text: string, { digits, index }: Run): string {
  return `${quote(digits)} at ${placeIn(text, index)}`;
}

/** For a text that is not valid JSON: the number to blame, if there is one. */
export function markThatBreaksJson(text: string): string | null {
  for (const run of runsIn(text)) {
    const { digits, isInList } = run;
    const hasStrayComma = /,0\d/.test(digits) || (!isInList && digits.includes(','));
    if (hasStrayComma || /\.\d{3}\.\d|[_'’\s]\d{3}/.test(digits)) {
      return `${at(text, run)} has a thousands mark or a decimal comma; write numbers as 2500 or 0.5`;
    }
  }
  return null;
}

/** For valid JSON: the first sure doubt, or else the first of any kind. */
export function doubtfulNumber(text: string): Doubt | null {
  let doubt: Doubt | null = null;
  for (const run of runsIn(text)) {
    const { digits, key } = run;
    const isSure = QUANTITIES.includes(key);
    // A program writes no trailing zero, so 12.125 is left alone.
    const dotted = digits.split(',').find((number) => /^[1-9]\d{0,2}\.\d\d0$/.test(number));
    if (dotted && (isSure || (WEIGHTS.includes(key) && !doubt))) {
      const message =
        `${at(text, { ...run, digits: dotted })} is read as ${Number(dotted)}; ` +
        `if the dot is a thousands mark, write ${dotted.replace('.', '')}`;
      if (isSure) return { message, isSure };
      doubt = { message, isSure };
    }
    if (!doubt && digits.includes(',') && looksLikeOneNumber(text, run)) {
      const message =
        `each comma in ${at(text, run)} starts a new number; ` +
        'if it is a thousands mark or a decimal comma, write numbers as 2500 or 0.5';
      doubt = { message, isSure: false };
    }
  }
  return doubt;
}

function looksLikeOneNumber(text: string, { digits, index, key }: Run): boolean {
  // Where the commas beside it have a space after them, one without stands out.
  const isSpaced =
    /,\s+$/.test(text.slice(Math.max(index - 40, 0), index)) ||
    /^,\s/.test(text.slice(index + digits.length, index + digits.length + 2));
  if (isSpaced) return /^\d{1,3}(,\d+|(,\d\d\d?)+(\.\d+)?)$/.test(digits);
  if (key !== 'amounts') return false;
  // Where none has, a board that otherwise rises gives it away by a sudden fall: 750,2,500.
  const numbers = digits.split(',');
  const fallsAt = (place: number): boolean => Number(numbers[place]) < Number(numbers[place - 1]);
  const startsThousands = (place: number): boolean =>
    /^\d{1,3},\d{3}$/.test(numbers.slice(place, place + 2).join()) && !fallsAt(place + 1);
  const falls = [...numbers.keys()].filter(fallsAt);
  return falls.length > 0 && falls.every(startsThousands);
}
