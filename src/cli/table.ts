import { paint } from './terminal';
import { alignLeft, alignRight, widthOf } from './text';

const EIGHTHS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];

/** A bar that fills `share` of `width` columns. */
export function bar(share: number, width: number): string {
  const eighths = Math.round(8 * share * width);
  return paint('cyan', alignLeft('█'.repeat(eighths >> 3) + EIGHTHS[eighths & 7]!, width));
}

/** Lines up rows under their headings: the first column to the left, and the rest to the right. */
export function table(headings: readonly string[], rows: readonly (readonly string[])[]): string[] {
  const widths = headings.map((heading, column) =>
    Math.max(heading.length, ...rows.map((row) => widthOf(row[column]!))),
  );
  const line = (cells: readonly string[]): string =>
    cells
      .map((cell, column) => (column ? alignRight : alignLeft)(cell, widths[column]!))
      .join('  ');
  return [paint('dim', line(headings)), ...rows.map(line)];
}
