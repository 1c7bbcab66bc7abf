// The command's formats for a currency's code, and the short ones that only a case or an axis needs.

import { LOCALE } from '../../src/cli/format';
import { Money } from '../../src/cli/money';

const formats: Record<string, Money> = {};
const formatOf = (currency: string): Money => (formats[currency] ??= new Money(currency));

export function money(amount: number, currency: string): string {
  return formatOf(currency).exact(amount);
}

export function roughMoney(amount: number, currency: string): string {
  return formatOf(currency).rough(amount);
}

/** A computed amount that is compared with another. It keeps its cents if the two are close. */
export function moneyBeside(amount: number, other: number, currency: string): string {
  return formatOf(currency)[Math.abs(amount - other) < 1 ? 'rounded' : 'rough'](amount);
}

/** 1,500 as "1.5K", or with a currency as "$1.5K". */
export function compact(number: number, currency?: string): string {
  if (currency && number < 1000) return money(number, currency);
  const style = currency ? 'currency' : 'decimal';
  const digits = { minimumFractionDigits: 0, maximumFractionDigits: 2 };
  return number.toLocaleString(LOCALE, { notation: 'compact', style, currency, ...digits });
}
