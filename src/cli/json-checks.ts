// Checks on the text of a rules file. JSON has no thousands mark, but people type one: 5.000 is then
// five, and 2,500 is two numbers. The parsed value no longer shows that.

import { printParseErrorCode, visit } from 'jsonc-parser';
import { quote } from '../front-end/text';
import { UsageError } from './usage-error';

/** Keys whose numbers count money or things. A share or a probability may well be written 1.000. */
const QUANTITIES = ['amounts', 'amount', 'rounding', 'doors', 'prizes', 'rounds', 'counterOffers'];
const WEIGHTS = ['prior', 'prefers', 'weight'];

/** The parser recurses, so a far deeper file would overflow the stack. */
const MAX_DEPTH = 100;
const HOW_TO_WRITE = 'write numbers as 2500 or 0.5';

const TOKEN_ERRORS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  UnexpectedEndOfString: 'the closing quote is missing from the text',
  InvalidCharacter: 'there is a tab or a control character in the text',
  InvalidEscapeCharacter: 'a backslash must be doubled in the text',
  InvalidUnicode: '\\u needs four hex digits in the text',
  UnexpectedEndOfNumber: 'digits are missing from the number',
};

/** A number that was probably meant as another. */
export interface SuspectNumber {
  readonly message: string;
  /** True where it is almost certainly a mistake. */
  readonly isError: boolean;
}

/** Throws at a syntax error. Returns the first suspect number that is an error, or else the first. */
export function checkJson(path: string, text: string): SuspectNumber | undefined {
  let error: string | undefined;
  let warning: string | undefined;
  let depth = 0;

  function enter(): void {
    if (++depth > MAX_DEPTH) throw new UsageError(`${path} is nested too deeply`);
  }

  function checkNumber(offset: number, end: number, key: string): void {
    const literal = text.slice(offset, end);
    // A program writes no trailing zero, so 12.125 is left alone.
    if (/^[1-9]\d{0,2}\.\d\d0$/.test(literal)) {
      const message = (): string =>
        `${quote(literal)} at ${positionIn(text, offset)} is read as ${Number(literal)}; ` +
        `if the dot is a thousands mark, write ${literal.replace('.', '')}`;
      if (QUANTITIES.includes(key)) error ??= message();
      if (WEIGHTS.includes(key)) warning ??= message();
    }
    // Numbers with only commas between them are checked together, at the first of them.
    if (warning || /\d,/.test(text.slice(offset - 2, offset))) return;
    const joined = /^[\d.]+,[\d.,]*\d/.exec(text.slice(offset))?.[0];
    if (!joined || !looksLikeOneNumber(text, offset, joined, key)) return;
    warning =
      `each comma in ${quote(joined)} at ${positionIn(text, offset)} starts a new number; ` +
      `if it is a thousands mark or a decimal comma, ${HOW_TO_WRITE}`;
  }

  visit(
    text,
    {
      onArrayBegin: enter,
      onObjectBegin: enter,
      onArrayEnd: () => depth--,
      onObjectEnd: () => depth--,
      onLiteralValue(value: unknown, offset, length, _line, _column, pathOf) {
        const key = pathOf().filter((step) => typeof step === 'string');
        if (typeof value === 'number') checkNumber(offset, offset + length, key.at(-1) ?? '');
      },
      onError(code, offset, length) {
        const cause = syntaxError(text, offset, length, TOKEN_ERRORS[printParseErrorCode(code)]);
        throw new UsageError(`${path} is not valid JSON: ${cause}`);
      },
    },
    { disallowComments: true },
  );
  const message = error ?? warning;
  return message === undefined ? undefined : { message, isError: error !== undefined };
}

function syntaxError(text: string, offset: number, length: number, inToken?: string): string {
  if (length === 0 || (inToken && offset + length === text.length)) {
    return `it ends too soon at ${positionIn(text, text.length)}`;
  }
  if (inToken) return `${inToken} at ${positionIn(text, offset)}`;
  const before = /\d[\d.,]*\s?$/.exec(text.slice(Math.max(offset - 40, 0), offset))?.[0] ?? '';
  const after = /^(?:[.,_'’\s]?\d)*/.exec(text.slice(offset, offset + 40))![0];
  if (before && after && /\d,\d+$|\d[.,_'’ \u00a0\u2009\u202f]\d{3}/.test(before + after)) {
    const number = `${quote(before + after)} at ${positionIn(text, offset - before.length)}`;
    return `${number} has a thousands mark or a decimal comma; ${HOW_TO_WRITE}`;
  }
  const [character] = text.slice(offset, offset + 2);
  return `unexpected ${quote(character!)} at ${positionIn(text, offset)}`;
}

function looksLikeOneNumber(text: string, offset: number, joined: string, key: string): boolean {
  // If the neighbouring commas have a space after them, one without a space stands out.
  const end = offset + joined.length;
  const isSpaced =
    /,\s+$/.test(text.slice(Math.max(offset - 40, 0), offset)) ||
    /^,\s/.test(text.slice(end, end + 2));
  if (isSpaced) return /^\d{1,3}(,\d+|(,\d\d\d?)+(\.\d+)?)$/.test(joined);
  if (key !== 'amounts') return false;
  // With no spaces at all, look for a sudden fall in an otherwise ascending board: 750,2,500.
  const numbers = joined.split(',');
  const fallsAt = (index: number): boolean => Number(numbers[index]) < Number(numbers[index - 1]);
  const startsThousands = (index: number): boolean =>
    /^\d{1,3},\d{3}$/.test(numbers.slice(index, index + 2).join()) && !fallsAt(index + 1);
  const falls = [...numbers.keys()].filter(fallsAt);
  return falls.length > 0 && falls.every(startsThousands);
}

function positionIn(text: string, offset: number): string {
  const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
  return `line ${lines.length}, column ${lines.at(-1)!.length + 1}`;
}
