// Reads the amounts that a person types. Countries differ on which of "." and "," marks thousands,
// so both may do either job, and a text that could mean two numbers is rejected.
//
// The hard case is one mark before exactly three digits. After a lone 0 it is a decimal mark, and after
// one to three digits it is a thousands mark. Anything else of that shape is ambiguous: "38933.333",
// ".500", "1.250m", and "1.125" or "1,125" in points or in a currency with three decimals.

import { moneyOf, POINTS } from './money';
import { normalise, quote } from './text';

/** How far each suffix moves the decimal point. */
// prettier-ignore
const SUFFIXES = new Map([
  ['', 0], ['k', 3], ['thousand', 3], ['grand', 3], ['m', 6], ['million', 6], ['bn', 9], ['billion', 9],
  ['p', -2], ['pence', -2], ['c', -2], ['¢', -2], ['cent', -2], ['cents', -2],
]);

/** "75000", "75,000" or India's "10,00,000". The mark between groups is the same throughout. */
const WHOLE_PART =
  /^(?:0|[1-9]\d*|[1-9]\d{0,2}([,._'’ ])\d{3}(?:\1\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})$/;

/** The dash of "125.000,-" or "500/-", which stands for no cents. */
export const NO_CENTS = /(?<=\d)[.,:/][-–—=]{1,2}(?!\d)/g;

/** Signs in everyday use that `Intl` does not know. */
// prettier-ignore
const EVERYDAY_SIGNS: Readonly<Record<string, string>> = {
  AED: 'dh dhs', BDT: 'tk', BHD: 'bd', BYN: 'руб р', CHF: 'fr', CNY: '元 rmb', CZK: 'kc', EGP: 'le',
  HKD: '元', ILS: 'nis', INR: 'rs re रु', JOD: 'jd', JPY: '円', KES: 'sh kshs', KRW: '원', KWD: 'kd',
  MAD: 'dh', MWK: 'k', NGN: 'n', PEN: 's/', PGK: 'k', PHP: 'p',
  PLN: 'zl', QAR: 'qr', RSD: 'din дин', RUB: 'руб р', SAR: 'sr', THB: 'บาท', TRY: 'tl',
  TWD: '元 nt', UAH: 'грн', VND: 'đ', XAF: 'cfa', XOF: 'cfa', ZMW: 'k',
};

/** A currency's own signs, in lower case and without a closing dot: "huf" and "ft". */
function signsOf(currency: string): string[] {
  return [
    currency,
    ...moneyOf(currency).symbols,
    ...(EVERYDAY_SIGNS[currency]?.split(' ') ?? []),
  ].map((sign) => normalise(sign).replace(/\.$/, ''));
}

/** A pattern for the currency beside a number. A dot straight after a letter is a part of it: "kr.". */
export function currencySign(currency: string): string {
  const own = signsOf(currency).map((sign) =>
    // The kyat's "K" is also a suffix, unless a number follows it.
    SUFFIXES.has(sign)
      ? `${sign}(?=\\.?\\d)`
      : sign.replace(/[.$()]/g, '\\$&').replace(/[. ]/g, '$&?'),
  );
  return `(?:(?!¢)\\p{Sc}|${own.join('|')}|(?:euro|dollar|pound|point)s?)(?:(?<!\\p{Sc})\\.)?`;
}

/** The signs that are read beside an amount of any currency: "£", "us$", "euro", or the "p" of "50p". */
const ANY_SIGN =
  /(?:(?<!\d ?|[a-z])[a-z]{1,2})?\p{Sc}|euro|dollar|pound|point|(?<=\d ?)(?:p|pence|c|cents?)\b/gu;

/** A sign in some typed amounts that belongs to another currency, if there is one. */
export function foreignSign(typed: string, currency: string): string | undefined {
  const { symbols, plural, decimals } = moneyOf(currency);
  const isPounds = plural.includes('pound');
  return normalise(typed)
    .match(ANY_SIGN)
    ?.find((sign) => {
      if (/^(p|pence)$/.test(sign)) return !isPounds;
      if (/^(c|cents?|¢)$/.test(sign)) return isPounds || currency === POINTS || decimals === 0;
      if (/^[a-z]+$/.test(sign)) return !plural.includes(sign);
      const isOwnCountry = currency.toLowerCase().startsWith(sign.slice(0, -1));
      return !symbols.some(
        (own) => normalise(own) === sign || (isOwnCountry && own.endsWith(sign.at(-1)!)),
      );
    });
}

/**
 * The amount that a text stands for, or else a message that says why it cannot be read. `board` has
 * the amounts that were printed for the user, if the text may be one of them.
 */
export function readAmount(
  typed: string,
  currency: string,
  board: readonly number[] = [],
): number | string {
  const unreadable = `${quote(typed.trim())} is not an amount, such as 75000, 75k or 0.50`;
  const text = normalise(typed)
    .replace(/[０-９，．]/g, (fullWidth) => fullWidth.normalize('NFKC'))
    .replace(NO_CENTS, '');
  const unsigned = text.replace(/^([^\d–−-]*)[–−-] ?(?=[^–−-]*$)/, '$1');
  if (unsigned !== text && typeof readAmount(unsigned, currency) === 'number')
    return `${quote(typed.trim())} has a minus sign, but an amount cannot be negative`;
  const sign = currencySign(currency);
  // The longest suffix comes first, or "cents" could be "cent" and a currency's sign "S".
  const suffixes = [...SUFFIXES.keys()].sort((a, b) => b.length - a.length).join('|');
  // Letters may come before a leading sign, as in "US$5". After the number they are a suffix, as in
  // "5m$", but "kr" is not a thousand of the rand's "R".
  const pattern = new RegExp(
    `^([a-z]{0,2}${sign})? ?([.,]?\\d+(?:[.,_'’ ]\\d+)*) ?` +
      `((?=${sign}$)|(?:${suffixes})(?![a-z]\\.?$)|e\\+?\\d\\d?) ?(${sign})?$`,
    'u',
  );
  const [, before, digits, suffix = '', after] = (text.length <= 100 && pattern.exec(text)) || [];
  const shift = SUFFIXES.get(suffix) ?? Number(suffix.slice(1));
  if (!digits) return unreadable;
  // People write "£0.50p" for 50 pence, so hundredths are accepted only as a bare whole number.
  if (shift === -2 && (before || after || /\D/.test(digits))) return unreadable;

  // The last "." or "," is a decimal mark, unless it comes twice.
  const [, whole = digits, mark = '', fraction = ''] = /^(.*)([.,])(\d+)$/.exec(digits) ?? [];
  // The suffix becomes an exponent, because multiplying would add floating-point error.
  const valueOf = (whole: string, fraction = ''): number | string =>
    WHOLE_PART.test(whole)
      ? Number(`${whole.replace(/\D/g, '')}.${fraction}e${shift}`)
      : unreadable;
  const ambiguous = (...readings: unknown[]): string =>
    `${quote(typed.trim())} is ambiguous: write ${readings.join(' or ')}`;
  if (!before && !after && signsOf(currency).includes(suffix)) {
    const bare = readAmount(digits, currency);
    return typeof bare === 'string' ? bare : ambiguous(bare, Number(`${bare}e${shift}`));
  }
  if (!mark || whole.includes(mark)) return valueOf(digits);
  // "400,0000" is a typing slip, and "5000,10000" is two amounts.
  if (mark === ',' && fraction.length > 3 && whole !== '0') return unreadable;
  const asThousands = Number(`${whole}${fraction}e${shift}`);
  const asDecimals = `${Number(`${whole}.${fraction}e${shift}`)}`.replace(/\.\d{3}$/, '$&0');
  // "$.50" is fifty cents, but in Italy "€.50" is fifty euros.
  if (before && !whole && !/\$\.\d\d?(?!\d)/.test(text)) return ambiguous(asThousands, asDecimals);
  if (fraction.length !== 3 || !/^([1-9]\d*)?$/.test(whole)) return valueOf(whole || '0', fraction);

  // What is left has one mark, before exactly three digits.
  if (shift === 0 && board.some((amount) => `${amount}` === digits)) return Number(digits);
  const hasThousandths = currency === POINTS || moneyOf(currency).decimals >= 3;
  if (WHOLE_PART.test(digits) && shift === 0 && !hasThousandths) return valueOf(digits);
  // The command's own notation, such as "KWD 75,000", means what it does in the command's output.
  const inOwnNotation = Number(digits.replace(',', ''));
  const printed = normalise(moneyOf(currency).exact(inOwnNotation));
  if (before && printed.replace(' ', '') === text.replace(' ', '')) return inOwnNotation;
  return ambiguous(asThousands, asDecimals);
}
