import { LOCALE } from './format';

/** The ISO 4217 code for no currency, which here stands for points or ranks. */
export const POINTS = 'XXX';

const MAX_DECIMALS = 6;

const known = new Map<string, Money>();

/** A currency's names and formats. They are slow to make, so each currency's are made once. */
export function moneyOf(currency: string): Money {
  if (!known.has(currency)) known.set(currency, new Money(currency));
  return known.get(currency)!;
}

/** An amount with just the digits that are printed: 0.1 + 0.2 is 0.3. */
export function asPrinted(amount: number): number {
  // Past 15 digits, a large amount would show its floating-point error.
  return Number(Number(amount.toPrecision(15)).toFixed(MAX_DECIMALS));
}

/** One currency. Get it from `moneyOf`. */
export class Money {
  /** First what is printed before an amount, such as "CA$" or "HUF", and then "$" or "Ft". */
  readonly symbols: readonly string[];
  /** "Canadian dollars". */
  readonly plural: string;
  /** 2 for dollars, 0 for yen, 3 for Kuwaiti dinars. */
  readonly decimals: number;
  /** The smallest unit that a computed amount is shown in: 0.01 for dollars, 1 for yen. */
  readonly coin: number;
  private readonly whole: Intl.NumberFormat;
  private readonly fractional: Intl.NumberFormat;

  constructor(readonly currency: string) {
    const isPoints = currency === POINTS;
    const standard = (
      currencyDisplay: 'symbol' | 'narrowSymbol' | 'name',
      locale = LOCALE,
    ): Intl.NumberFormat =>
      new Intl.NumberFormat(locale, { style: 'currency', currency, currencyDisplay });
    const nameIn = (format: Intl.NumberFormat): string =>
      format.formatToParts(2).find(({ type }) => type === 'currency')!.value;
    // A currency's code starts with its country's, which gives the language that it is written in there.
    const { baseName } = new Intl.Locale(`und-${currency.slice(0, 2)}`).maximize();
    this.symbols = [standard('symbol'), standard('narrowSymbol'), standard('symbol', baseName)].map(
      nameIn,
    );
    this.plural = isPoints ? 'points' : nameIn(standard('name'));

    // Points get no thousands mark, because "1,125" points would be ambiguous when typed back.
    const style = isPoints ? { useGrouping: false } : ({ style: 'currency', currency } as const);
    const format = (minimumFractionDigits: number): Intl.NumberFormat =>
      new Intl.NumberFormat(LOCALE, {
        ...style,
        minimumFractionDigits,
        maximumFractionDigits: MAX_DECIMALS,
      });
    this.decimals = standard('symbol').resolvedOptions().maximumFractionDigits ?? 2;
    this.coin = 10 ** -this.decimals;
    this.whole = format(0);
    this.fractional = format(isPoints ? 0 : this.decimals);
  }

  /** Every digit, for an amount that somebody chose: $1,000,000, $0.50, $0.001. */
  exact(amount: number): string {
    const printed = asPrinted(amount);
    return (Number.isInteger(printed) ? this.whole : this.fractional).format(printed);
  }

  /** To the nearest coin, for a computed amount: $198.54, ¥199. */
  rounded(amount: number): string {
    // Less than a coin keeps two digits, so that it is not shown as 0.
    const isTiny = amount < this.coin;
    return this.exact(Number(isTiny ? amount.toPrecision(2) : amount.toFixed(this.decimals)));
  }

  /** For an average: like `rounded`, but with no decimals from 1,000 up. */
  rough(amount: number): string {
    return this.rounded(amount >= 1000 ? Math.round(amount) : amount);
  }

  /** For an average that is compared with another amount. It keeps its decimals if the two are close. */
  beside(amount: number, other: number): string {
    return Math.abs(amount - other) < 1 ? this.rounded(amount) : this.rough(amount);
  }
}
