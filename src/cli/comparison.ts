// `simulate --baseline`: each strategy against one other, on the same games.

import type { Difference } from 'door-or-deal/monty-hall';
import { LOCALE } from '../front-end/format';
import { printable } from '../front-end/text';
import { type Row, table } from './table';
import { wrap } from './columns';

export interface ComparisonWording {
  /** Writes the size of a difference: a percentage, or money. `null` where it is in hidden ranks. */
  readonly format: ((size: number) => string) | null;
  /** What to call a strategy that wins more than the baseline, and one that wins less. */
  readonly verdicts: readonly [more: string, less: string];
}

export function comparisonTable(
  baseline: string,
  differences: Readonly<Record<string, Difference | null>>,
  { format, verdicts: [more, less] }: ComparisonWording,
): string[] {
  const signed = (value: number): string =>
    ['-', '', '+'][Math.sign(value) + 1] + format!(Math.abs(value));

  function row(name: string, { mean, interval, better, worse }: Difference): Row {
    const [low, high] = interval!;
    const ifAny = (text: string): string => (better + worse > 0 ? text : '');
    return {
      strategy: printable(name),
      ...(format && {
        difference: signed(mean),
        '95% interval': `${signed(low)} to ${signed(high)}`,
      }),
      'won more': ifAny(better.toLocaleString(LOCALE)),
      'won less': ifAny(worse.toLocaleString(LOCALE)),
      'on average': ifAny(low > 0 ? more : high < 0 ? less : 'unclear'),
    };
  }

  const lines = table(
    Object.entries(differences).flatMap(([name, one]) => (one ? [row(name, one)] : [])),
  );
  const title = `What each strategy won, ${format ? 'minus' : 'against'} what ${printable(baseline)} won`;
  // The words run across the three empty cells, since they would make one column too wide.
  const shown = lines.map((line) => line.replace(/ +$/, '  no game differed'));
  return [wrap(`${title} in the same game:`), ...shown];
}
