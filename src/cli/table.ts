import { paint } from './terminal';
import { alignLeft, alignRight, LINE_WIDTH, truncate, widthOf, wrap } from './columns';

const EIGHTHS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];
const GAP = '  ';
/** The first column may always be this wide, even if the table then overflows. */
const FIRST_COLUMN = 14;

/** The line above a table: the game, and whichever of these rules it has. */
export function heading(game: string, rules: readonly (string | false | undefined)[]): string {
  const shown = rules.flatMap((rule) => (rule ? truncate(rule, LINE_WIDTH) : []));
  return wrap(`${paint('bold', game)}: ${shown.join(', ')}`);
}

/** A bar that fills `share` of `width` columns. */
export function bar(share: number, width: number): string {
  const eighths = Math.round(8 * share * width);
  return paint('cyan', alignLeft('█'.repeat(eighths >> 3) + EIGHTHS[eighths & 7]!, width));
}

/** A row's cells, under their headings. */
export type Row = Readonly<Record<string, string>>;

/**
 * Lines up rows under the first one's headings: the first column to the left, and the rest to the
 * right. A heading may have two lines. A first cell that would make the table too wide goes on a line
 * above the rest of its row.
 */
export function table(records: readonly Row[]): string[] {
  const headings = Object.keys(records[0]!).map((heading) => heading.split('\n').reverse());
  const rows = records.map((record) => Object.values(record));
  const widest = (column: number, limit = Infinity): number =>
    rows
      .map((row) => widthOf(row[column]!))
      .reduce(
        (most, width) => (width > most && width <= limit ? width : most),
        Math.max(...headings[column]!.map(({ length }) => length)),
      );
  const widths = headings.slice(1).map((_, column) => widest(column + 1));
  const room = widths.reduce((left, width) => left - width - GAP.length, LINE_WIDTH);
  const firstWidth = widest(0, Math.max(room, FIRST_COLUMN));

  function line([first = '', ...rest]: readonly string[]): string {
    const start =
      widthOf(first) > firstWidth
        ? `${first}\n${' '.repeat(firstWidth)}`
        : alignLeft(first, firstWidth);
    return [start, ...widths.map((width, column) => alignRight(rest[column]!, width))].join(GAP);
  }
  const top = [1, 0].map((level) => line(headings.map((lines) => lines[level] ?? '')));
  return [...top.flatMap((text) => (text.trim() ? paint('dim', text) : [])), ...rows.map(line)];
}
