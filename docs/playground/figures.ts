// The shared formats by a currency's code, and the short ones that only a case or an axis needs.

import { LOCALE } from '../../src/front-end/format';
import { moneyOf } from '../../src/front-end/money';

export function money(amount: number, currency: string): string {
  return moneyOf(currency).exact(amount);
}

export function roughMoney(amount: number, currency: string): string {
  return moneyOf(currency).rough(amount);
}

/** 1,500 as "1.5K", or with a currency as "$1.5K". */
export function compact(number: number, currency?: string): string {
  if (currency && number < 1000) return money(number, currency);
  const style = currency ? 'currency' : 'decimal';
  const digits = { minimumFractionDigits: 0, maximumFractionDigits: 2 };
  return number.toLocaleString(LOCALE, { notation: 'compact', style, currency, ...digits });
}
