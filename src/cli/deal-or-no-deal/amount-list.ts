// A typed list of a board's amounts. Spaces and commas part its items, but they also come inside
// them: "2 500" may be one amount or two. So every way to read the list is tried against the board.

import { currencySign, readAmount, tidy } from '../amounts';
import { listed } from '../figures';
import type { Money } from '../money';
import { quote } from '../text';

/** An amount has at most this many groups of digits. */
const MOST_GROUPS = 5;
/** Two readings show that a list is ambiguous. A few more are kept, as one may yet be ruled out. */
const MOST_READINGS = 8;

/** An item, or a part of one. It has the mark that parts it from the piece before. */
interface Piece {
  readonly mark: string;
  readonly text: string;
}

/** The amounts of a list, each taken once from `board`; or else a message that says what is wrong. */
export function readAmountList(
  typed: string,
  board: readonly number[],
  money: Money,
): number[] | string {
  const { currency } = money;
  const pieces = piecesOf(typed, currency);
  if (pieces.length === 0) return 'the list has no amounts';

  /** The amounts of the board that can start at a piece, and the piece that follows each. */
  function itemsAt(start: number): { amount: number; next: number }[] {
    const items = [];
    let text = '';
    for (const [count, piece] of pieces.slice(start, start + MOST_GROUPS).entries()) {
      const next = start + count + 1;
      text += (count > 0 ? piece.mark : '') + piece.text;
      const amount = readAmount(text, currency);
      // Within a longer list, a comma or space inside an amount can only be a thousands mark.
      const mayJoin =
        count === 0 || /^\d{3}(?!\d)/.test(piece.text) || (start === 0 && next === pieces.length);
      if (mayJoin && typeof amount === 'number' && board.includes(amount))
        items.push({ amount, next });
    }
    return items;
  }

  // `readings[start]` has the ways to read the list from that piece on.
  const readings: number[][][] = [];
  readings[pieces.length] = [[]];
  for (let start = pieces.length - 1; start >= 0; start--) {
    readings[start] = itemsAt(start)
      .flatMap(({ amount, next }) =>
        readings[next]!.filter((rest) => countOf(amount, rest) < countOf(amount, board)).map(
          (rest) => [amount, ...rest],
        ),
      )
      .slice(0, MOST_READINGS);
  }
  const [reading, rival] = readings[0]!;
  if (reading && rival) return ambiguity(typed, reading, rival, money);
  if (reading) return reading;

  // No reading fits. Take the longest item each time, and blame the first that fails.
  const taken: number[] = [];
  for (let start = 0; ;) {
    const item = itemsAt(start).at(-1);
    if (!item) {
      const amount = readAmount(pieces[start]!.text, currency);
      return typeof amount === 'string' ? amount : notAmong(amount, board, money);
    }
    taken.push(item.amount);
    if (countOf(item.amount, taken) > countOf(item.amount, board)) {
      return tooOften(item.amount, money);
    }
    start = item.next;
  }
}

function piecesOf(typed: string, currency: string): Piece[] {
  // A currency sign that stands alone adds nothing, but it does lie between two items.
  const loneSign = new RegExp(`(?<=^|[ ;])${currencySign(currency)},?(?=$|[ ;])`, 'gu');
  const list = tidy(typed).replace(/[,;]$/, '');
  const hasOnlyCommas = !/[ ;]/.test(list);
  // Neither "000" nor a word such as "million" can start an item.
  const softMark = new RegExp(`(${hasOnlyCommas ? ',' : ' '})(?!0\\d|[^\\d ,]+(?:[ ,]|$))`);
  return list
    .replace(loneSign, ';')
    .split(/,? ?;|, /)
    .flatMap((part) => {
      const [first, ...rest] = part.trim().split(softMark);
      const pieces = first || rest.length > 0 ? [{ mark: ';', text: first! }] : [];
      for (let index = 0; index < rest.length; index += 2)
        pieces.push({ mark: rest[index]!, text: rest[index + 1]! });
      return pieces;
    });
}

function countOf(amount: number, amounts: readonly number[]): number {
  return amounts.filter((other) => other === amount).length;
}

function ambiguity(
  typed: string,
  one: readonly number[],
  other: readonly number[],
  money: Money,
): string {
  const own = (reading: readonly number[], rival: readonly number[]): string =>
    listed(without(reading, rival).map((amount) => money.exact(amount)));
  return (
    `${quote(typed)} can be read in two ways, with ${own(one, other)} or with ${own(other, one)}; ` +
    'put semicolons between amounts, and no marks inside them'
  );
}

/** What is left of `amounts` when each of `gone` is taken out once. */
export function without(amounts: readonly number[], gone: readonly number[]): number[] {
  const left = [...amounts];
  for (const amount of gone) if (left.includes(amount)) left.splice(left.indexOf(amount), 1);
  return left;
}

/** Says that an amount is not among the ascending `amounts`, and names its neighbours there. */
export function notAmong(
  amount: number,
  amounts: readonly number[],
  money: Money,
  place = 'on the board',
): string {
  const below = amounts.filter((other) => other < amount).slice(-1);
  const above = amounts.filter((other) => other > amount).slice(0, 1);
  const nearest = [...below, ...above].map((other) => money.exact(other));
  return `${money.exact(amount)} is not ${place}; the nearest ${nearest.length > 1 ? 'are' : 'is'} ${listed(nearest)}`;
}

export function tooOften(amount: number, money: Money): string {
  return `${money.exact(amount)} is named more often than the board has it`;
}
