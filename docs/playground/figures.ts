export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

/** 1,500 as "1.5K". */
export function compact(number: number): string {
  return number.toLocaleString('en-US', { notation: 'compact' });
}

export function money(amount: number, currency: string, notation?: 'compact'): string {
  const cents = amount < 1000 && !Number.isInteger(amount) ? 2 : 0;
  return amount.toLocaleString('en-US', {
    style: 'currency',
    currency,
    notation,
    minimumFractionDigits: cents,
    maximumFractionDigits: notation ? 2 : cents,
  });
}
