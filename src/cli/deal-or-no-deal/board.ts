import type { BoardEntry, Case, View } from 'door-or-deal/deal-or-no-deal';
import { Money } from '../money';
import { paint } from '../terminal';
import { alignLeft, alignRight, cut, plain, widthOf } from '../text';

const CASES_A_ROW = 5;
const WIDEST_COLUMN = 22;

/** The cases in the middle, with the low amounts on their left and the high on their right. */
export function drawBoard(view: View): string[] {
  const { board } = view;
  const money = new Money(view.currency);
  const names = board.map(({ amount, label }) =>
    cut(label ? `${money.exact(amount)} ${plain(label)}` : money.exact(amount), WIDEST_COLUMN),
  );
  const width = Math.max(...names.map(widthOf));
  const half = Math.ceil(board.length / 2);
  const entry = (place: number, { inPlay }: BoardEntry): string =>
    inPlay ? paint(place < half ? 'cyan' : 'red', names[place]!) : '';
  const entries = board.map((prize, place) => alignRight(entry(place, prize), width));

  const cases = drawCases(view, half);
  const casesWidth = Math.max(...cases.map(widthOf));
  return cases.map(
    (row, index) =>
      `  ${entries[index]}    ${alignLeft(row, casesWidth)}  ${entries[half + index] ?? ''}`,
  );
}

/** `height` lines, with the rows of cases in their middle, and spaced out if there is room. */
function drawCases({ cases, held }: View, height: number): string[] {
  const width = `[${cases.length}]*`.length;
  const cells = cases.map((briefcase) => alignRight(drawCase(briefcase, held), width));
  const rowCount = Math.ceil(cells.length / CASES_A_ROW);
  const step = 2 * rowCount - 1 <= height ? 2 : 1;
  const top = (height - step * (rowCount - 1) - 1) >> 1;
  const lines = new Array<string>(height).fill('');
  for (let row = 0; row < rowCount; row++) {
    lines[top + step * row] = cells.slice(row * CASES_A_ROW, (row + 1) * CASES_A_ROW).join(' ');
  }
  return lines;
}

function drawCase({ number, open }: Case, held: number | null): string {
  if (open) return paint('dim', '--- ');
  return number === held ? paint('yellow', `[${number}]*`) : `[${number}] `;
}
