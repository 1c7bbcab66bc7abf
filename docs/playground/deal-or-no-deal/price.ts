// Reads a typed price. Text that could mean two amounts, such as "75.000", is not read at all.

const CURRENCY = '[$£€]|us\\$|usd|gbp|eur|euros?|dollars?|pounds?';
/** The figure and its multiplier, without a currency on either side or a full stop after them. */
const PRICE = new RegExp(
  `^(?:${CURRENCY})? ?(\\d.*?) ?(k|thousand|m|million)? ?(?:${CURRENCY})?[.!]?$`,
);
/** Digits, and then perhaps the cents, or ",-" for none. */
const PLAIN_FIGURE = /^(?<whole>\d+)(?:[.,](?:(?<cents>\d\d?)|--?))?$/;
/** The same with the digits in threes, separated by a mark that is not also the decimal one. */
const GROUPED_FIGURE =
  /^(?<whole>[1-9]\d{0,2}(?<mark>[,. '’_])\d{3}(?:\k<mark>\d{3})*)(?:(?!\k<mark>)[.,](?:(?<cents>\d\d?)|--?))?$/;
/** A point before three digits may separate the thousands or start the decimals. */
const AMBIGUOUS = /^\d+\.\d{3}$/;

const EXPONENTS: Record<string, number> = { k: 3, thousand: 3, m: 6, million: 6 };

/** The amount that the text means, or `null` if it has no single meaning. */
export function readPrice(typed: string): number | null {
  const text = typed.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
  const [, figure = '', multiplier] = PRICE.exec(text) ?? [];
  const grouped = multiplier || AMBIGUOUS.test(figure) ? null : GROUPED_FIGURE.exec(figure);
  const { whole, cents = '0' } = (PLAIN_FIGURE.exec(figure) ?? grouped)?.groups ?? {};
  if (!whole) return null;
  return Number(`${whole.replace(/\D/g, '')}.${cents}e${multiplier ? EXPONENTS[multiplier] : 0}`);
}
