// `simulate --baseline`: each strategy against one other, on the same games.

import type { Difference } from 'door-or-deal/monty-hall';
import { LOCALE } from './format';
import { table } from './table';
import { printable, wrap } from './text';

/** `format` writes the size of a difference: a percentage, or an amount of money. */
export function comparisonTable(
  baseline: string,
  differences: Readonly<Record<string, Difference | null>>,
  format: (size: number) => string,
): string[] {
  const signed = (value: number): string =>
    ['-', '', '+'][Math.sign(value) + 1] + format(Math.abs(value));
  const row = (name: string, difference: Difference): string[] => [
    printable(name),
    signed(difference.mean),
    difference.interval?.map(signed).join(' to ') ?? 'too few games',
    difference.better.toLocaleString(LOCALE),
    difference.worse.toLocaleString(LOCALE),
    verdict(difference),
  ];
  return [
    wrap(`Each strategy minus ${printable(baseline)}, game by game:`),
    ...table(
      ['strategy', 'difference', '95% interval', 'better in', 'worse in', 'on average'],
      Object.entries(differences).flatMap(([name, one]) => (one ? [row(name, one)] : [])),
    ),
  ];
}

function verdict({ interval, better, worse }: Difference): string {
  if (better + worse === 0) return 'equal';
  const [low, high] = interval ?? [0, 0];
  return low > 0 ? 'better' : high < 0 ? 'worse' : 'unclear';
}
