export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

/** 1,500 as "1.5K". */
export function compact(number: number): string {
  return number.toLocaleString('en-US', { notation: 'compact' });
}

/** An amount in full, or shortened as "$1.5K". A whole amount has no cents. */
export function money(amount: number, currency: string, notation?: 'compact'): string {
  const cents = Number.isInteger(amount) ? 0 : 2;
  return amount.toLocaleString('en-US', {
    style: 'currency',
    currency,
    notation,
    minimumFractionDigits: cents,
    maximumFractionDigits: 2,
  });
}

/** An average or another computed amount. From 1,000 up, it is rounded to a whole one. */
export function roughMoney(amount: number, currency: string): string {
  return money(amount < 1000 ? amount : Math.round(amount), currency);
}

/** A computed amount that is compared with another. It keeps its cents if the two are close. */
export function moneyBeside(amount: number, other: number, currency: string): string {
  return (Math.abs(amount - other) < 1 ? money : roughMoney)(amount, currency);
}
