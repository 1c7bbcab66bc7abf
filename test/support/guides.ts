import { readFileSync } from 'node:fs';

/** The rows of the guide's table that has this heading. */
export function tableIn(guide, heading) {
  const text = readFileSync(new URL(`../../docs/${guide}.md`, import.meta.url), 'utf8');
  const table = text.split('\n\n').find((part) => part[0] === '|' && part.includes(heading));
  const cellsOf = (row) => row.split('|').slice(1, -1);
  const rows = table.trim().split('\n').slice(2);
  return rows.map((row) => cellsOf(row).map((cell) => cell.trim().replaceAll('`', '')));
}
