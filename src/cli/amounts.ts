// The one reader of the amounts that a person types. Countries differ on which of "." and "," marks
// thousands, so both may do either job, and a text that could mean two numbers is refused.

import { decimalsOf, POINTS } from './money';
import { quote, normalise } from './text';

/** How far each suffix moves the decimal point. */
// prettier-ignore
const SUFFIXES = new Map([
  ['', 0], ['k', 3], ['thousand', 3], ['grand', 3], ['m', 6], ['million', 6], ['bn', 9], ['billion', 9],
  ['p', -2], ['pence', -2], ['c', -2], ['¢', -2], ['cent', -2], ['cents', -2],
]);

/** "75000", "75,000" or India's "10,00,000". The mark between groups is the same throughout. */
const WHOLE_PART =
  /^(?:0|[1-9]\d*|[1-9]\d{0,2}([,._'’ ])\d{3}(?:\1\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})$/;

/** A pattern for what stands beside a number to name a currency: "$", "euros", or its code. */
export function currencySign(currency: string): string {
  return `(?:(?!¢)\\p{Sc}|${currency.toLowerCase()}|(?:euro|dollar|pound|point)s?)`;
}

/** The amount that a text stands for, or else a message that says why it cannot be read. */
export function readAmount(typed: string, currency: string): number | string {
  const unreadable = `${quote(typed.trim())} is not an amount, such as 75000, 75k or 0.50`;
  const parts = takeApart(normalise(typed), currency);
  if (!parts) return unreadable;
  const { digits, suffix, shift, hasSign } = parts;
  // People write "£0.50p" for 50 pence, so hundredths are taken only as a bare whole number.
  if (SUFFIXES.get(suffix) === -2 && (hasSign || /\D/.test(digits))) return unreadable;

  // The last "." or "," is a decimal mark, unless it comes twice.
  const [, whole = digits, mark = '', fraction = ''] = /^(.*)([.,])(\d+)$/.exec(digits) ?? [];
  // A number in JavaScript's own notation is parsed exactly; a product would leave dust.
  const valueOf = (whole: string, fraction = ''): number | string =>
    WHOLE_PART.test(whole)
      ? Number(`${whole.replace(/\D/g, '')}.${fraction}e${shift}`)
      : unreadable;
  if (!mark || whole.includes(mark)) return valueOf(digits);
  if (fraction.length !== 3 || !/^([1-9]\d*)?$/.test(whole)) return valueOf(whole || '0', fraction);

  // One mark, before exactly three digits.
  const hasThousandths = currency === POINTS || decimalsOf(currency) >= 3;
  if (WHOLE_PART.test(digits) && shift === 0 && !hasThousandths) return valueOf(digits);
  const asThousands = Number(`${whole}${fraction}e${shift}`);
  const asDecimals = `${Number(`${whole}.${fraction}e${shift}`)}`.replace(/\.\d{3}$/, '$&0');
  return `${quote(typed.trim())} is ambiguous: write ${asThousands} or ${asDecimals}`;
}

interface Parts {
  /** The number itself, with its marks. */
  readonly digits: string;
  readonly suffix: string;
  /** How far the suffix moves the decimal point. */
  readonly shift: number;
  readonly hasSign: boolean;
}

function takeApart(text: string, currency: string): Parts | null {
  const sign = currencySign(currency);
  const number = "[.,]?\\d+(?:[.,_'’ ]\\d+)*";
  // Letters may lead a sign in front, as in "US$5". Behind, as in "5m$", they are a suffix.
  const match = new RegExp(
    `^([a-z]{0,2}${sign})? ?(${number}) ?(e\\+?\\d\\d?|[a-z¢]*?) ?(${sign})?$`,
    'u',
  );
  const [, before, digits, suffix = '', after] = (text.length <= 100 && match.exec(text)) || [];
  const shift = /\d/.test(suffix) ? Number(suffix.slice(1)) : SUFFIXES.get(suffix);
  if (!digits || shift === undefined) return null;
  return { digits, suffix, shift, hasSign: Boolean(before ?? after) };
}
