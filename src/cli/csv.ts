/** `null` is an empty cell. */
export type Cell = string | number | null;

export function csvLine(cells: readonly Cell[]): string {
  return `${cells.map((cell) => (typeof cell === 'string' ? textCell(cell) : (cell ?? ''))).join()}\n`;
}

function textCell(text: string): string {
  if (/^\w*$/.test(text)) return text;
  // The rows may go to a terminal, so of the control characters only tabs and line breaks stay.
  const shown = text.replace(/(?![\t\n\r])[\p{Cc}\p{Bidi_C}]/gu, '').replace(/\r(?!\n)/g, ' ');
  // An apostrophe stops a spreadsheet from running a formula. One that splits rows on semicolons or
  // tabs ignores these quotes, so a cell may also start after either of them, or after a line break.
  const inert = shown.replace(/^(?=[\t\n\r])|(?<=^|[;\t\n])(?=[\s"]*[=+\-@＝＋－＠])/g, "'");
  return /[",;\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
