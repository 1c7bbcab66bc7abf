/** `null` is an empty cell. */
export type Cell = string | number | null;

export function csvLine(cells: readonly Cell[]): string {
  return `${cells.map((cell) => (typeof cell === 'string' ? textCell(cell) : (cell ?? ''))).join()}\n`;
}

function textCell(text: string): string {
  if (/^\w*$/.test(text)) return text;
  // The rows may go to a terminal, so of the control characters only tabs and line breaks stay.
  const shown = text.replace(/(?![\t\n\r])[\p{Cc}\p{Bidi_C}]/gu, '');
  // A spreadsheet would run a cell that starts like a formula; an apostrophe keeps it text.
  const inert = /^([\t\n\r]|\s*[=+\-@＝＋－＠])/.test(shown) ? `'${shown}` : shown;
  return /[",\n\r]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
