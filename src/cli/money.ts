import { LOCALE } from './format';

/** The ISO 4217 code for no currency, which here stands for points or ranks. */
export const POINTS = 'XXX';

function standardFormat(currency: string): Intl.NumberFormat {
  return new Intl.NumberFormat(LOCALE, { style: 'currency', currency });
}

/** 2 for dollars, 0 for yen, 3 for Kuwaiti dinars. */
export function decimalsOf(currency: string): number {
  return standardFormat(currency).resolvedOptions().maximumFractionDigits ?? 2;
}

/** What is printed before an amount: "$", "KWD" or "FCFA". */
export function symbolOf(currency: string): string {
  return standardFormat(currency).formatToParts(0)[0]!.value;
}

/** Formats the amounts of one currency. */
export class Money {
  /** The smallest unit that a computed amount is shown in: 0.01 for dollars, 1 for yen. */
  readonly coin: number;
  private readonly decimals: number;
  private readonly whole: Intl.NumberFormat;
  private readonly fractional: Intl.NumberFormat;

  constructor(readonly currency: string) {
    const isPoints = currency === POINTS;
    // Points get no thousands mark, because "1,125" points would be ambiguous when typed back.
    const style = isPoints ? { useGrouping: false } : ({ style: 'currency', currency } as const);
    const format = (minimumFractionDigits: number): Intl.NumberFormat =>
      new Intl.NumberFormat(LOCALE, { ...style, minimumFractionDigits, maximumFractionDigits: 6 });
    this.decimals = decimalsOf(currency);
    this.coin = 10 ** -this.decimals;
    this.whole = format(0);
    this.fractional = format(isPoints ? 0 : this.decimals);
  }

  /** Every digit, for an amount that somebody chose: $1,000,000, $0.50, $0.001. */
  exact(amount: number): string {
    // Past 15 digits, a large amount would show its floating-point error.
    const format = Number.isInteger(amount) ? this.whole : this.fractional;
    return format.format(+amount.toPrecision(15));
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
}
