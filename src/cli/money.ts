// Amounts as people read them.

import { LOCALE } from './figures';

/** ISO's code for no currency, which stands for points or ranks. */
export const POINTS = 'XXX';

/** 2 for dollars, 0 for yen, 3 for Kuwaiti dinars. */
export function decimalsOf(currency: string): number {
  const format = new Intl.NumberFormat(LOCALE, { style: 'currency', currency });
  return format.resolvedOptions().maximumFractionDigits ?? 2;
}

/** Writes the amounts of one currency. */
export class Money {
  private readonly decimals: number;
  private readonly whole: Intl.NumberFormat;
  private readonly broken: Intl.NumberFormat;

  constructor(readonly currency: string) {
    const isPoints = currency === POINTS;
    // Points get no thousands mark, because "1,125" points would be ambiguous when typed back.
    const style = isPoints ? { useGrouping: false } : ({ style: 'currency', currency } as const);
    const format = (minimumFractionDigits: number): Intl.NumberFormat =>
      new Intl.NumberFormat(LOCALE, { ...style, minimumFractionDigits, maximumFractionDigits: 6 });
    this.decimals = decimalsOf(currency);
    this.whole = format(0);
    this.broken = format(isPoints ? 0 : this.decimals);
  }

  /** Every digit, for an amount that somebody chose: $1,000,000, $0.50, $0.001. */
  exact(amount: number): string {
    // Six decimals of a large amount would show the dust of its binary form.
    return (Number.isInteger(amount) ? this.whole : this.broken).format(+amount.toPrecision(15));
  }

  /** To the currency's smallest coin, for an amount that was worked out: $198.54, ¥199. */
  rounded(amount: number): string {
    // Less than a coin keeps two digits, so that it is not shown as nothing.
    const isTiny = amount < 10 ** -this.decimals;
    return this.exact(Number(isTiny ? amount.toPrecision(2) : amount.toFixed(this.decimals)));
  }

  /** An average, without the digits that nobody needs. */
  rough(amount: number): string {
    return this.rounded(amount >= 1000 ? Math.round(amount) : amount);
  }
}
