// `simulate --baseline`: each strategy against one other, on the same games.

import type { Difference } from 'door-or-deal/monty-hall';
import { LOCALE } from './format';
import { table } from './table';
import { wrap } from './columns';
import { printable } from './text';

export interface ComparisonWording {
  /** Writes the size of a difference: a percentage, or an amount of money. */
  readonly format: (size: number) => string;
  /** What to call a strategy that wins more than the baseline, and one that wins less. */
  readonly verdicts: readonly [more: string, less: string];
}

export function comparisonTable(
  baseline: string,
  differences: Readonly<Record<string, Difference | null>>,
  { format, verdicts: [more, less] }: ComparisonWording,
): string[] {
  const signed = (value: number): string =>
    ['-', '', '+'][Math.sign(value) + 1] + format(Math.abs(value));

  function row(name: string, { mean, interval, better, worse }: Difference): string[] {
    const [low, high] = interval ?? [0, 0];
    const counts = [better, worse].map((games) => games.toLocaleString(LOCALE));
    const verdict = low > 0 ? more : high < 0 ? less : 'unclear';
    return [
      printable(name),
      signed(mean),
      interval?.map(signed).join(' to ') ?? 'too few games',
      ...(better + worse > 0 ? [...counts, verdict] : ['', '', '']),
    ];
  }

  const lines = table(
    ['strategy', 'difference', '95% interval', 'won more', 'won less', 'on average'],
    Object.entries(differences).flatMap(([name, one]) => (one ? [row(name, one)] : [])),
  );
  return [
    wrap(`What each strategy won, minus what ${printable(baseline)} won in the same game:`),
    // The words run across the three empty cells, since they would make one column too wide.
    ...lines.map((line) => line.replace(/ +$/, '  no game differed')),
  ];
}
