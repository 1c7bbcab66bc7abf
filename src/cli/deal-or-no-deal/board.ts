import type { BoardEntry, Case, View } from 'door-or-deal/deal-or-no-deal';
import { type Money, moneyOf, POINTS } from '../../front-end/money';
import { printable } from '../../front-end/text';
import { paint, type Style } from '../terminal';
import { alignLeft, alignRight, truncate, LINE_WIDTH, widthOf } from '../columns';

const CASES_A_ROW = 5;
/** The spaces before, between and after the columns of a line. */
const MARGINS = 8;

/** The cases in the middle, with the low amounts on their left and the high on their right. */
export function drawBoard(view: View): string[] {
  const { board, currency } = view;
  const half = Math.ceil(board.length / 2);
  const cases = drawCases(view, half);
  const casesWidth = widest(cases);
  const names = entriesOf(board, moneyOf(currency));

  function column(start: number, room: number, style: Style): string[] {
    const own = names.slice(start, start + half).map((name) => truncate(name, room));
    const width = widest(own);
    return own.map((name, row) =>
      alignLeft(board[start + row]!.inPlay ? paint(style, name) : '', width),
    );
  }
  // Each column has half of the room, and whatever the other does not need.
  const room = LINE_WIDTH - MARGINS - casesWidth;
  const low = column(0, Math.max(room >> 1, room - widest(names.slice(half))), 'cyan');
  const high = column(half, room - widest(low), 'red');
  return cases.map(
    (row, index) => `  ${low[index]}    ${alignLeft(row, casesWidth)}  ${high[index] ?? ''}`,
  );
}

function widest(texts: readonly string[]): number {
  return Math.max(...texts.map((text) => widthOf(text)));
}

/** The amounts line up on their right, and labels start after them. A label replaces points. */
function entriesOf(board: readonly BoardEntry[], money: Money): string[] {
  const hidesAmounts = money.currency === POINTS && board.some(({ label }) => label);
  const amounts = board.map(({ amount }) => money.exact(amount));
  const width = widest(amounts);
  return board.map(({ label }, index) => {
    const name = printable(label ?? '');
    if (hidesAmounts) return name || amounts[index]!;
    return `${alignRight(amounts[index]!, width)} ${name}`.trimEnd();
  });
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
