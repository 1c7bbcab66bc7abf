// A typed list of a board's amounts. Spaces and commas separate its items, but they also come inside
// them: "2 500" may be one amount or two. So every way to read the list is tried against the board.
// A comma with no space after it separates items only in a list that has no other separator.

import { currencySign, NO_CENTS, readAmount } from '../../front-end/amounts';
import { listed } from '../../front-end/format';
import type { Money } from '../../front-end/money';
import { quote, normalise } from '../../front-end/text';

/** An amount has at most this many groups of digits. */
const MAX_GROUPS = 5;
/** Two readings show that a list is ambiguous. A few more are kept, as some may be ruled out later. */
const MAX_READINGS = 8;

/** An item, or a part of one. `mark` is what separates it from the piece before. */
interface Piece {
  readonly mark: string;
  readonly text: string;
}

/** An amount that can start at a piece, and the index of the piece after it. */
interface Item {
  readonly amount: number;
  readonly next: number;
}

/**
 * The amounts of a list, or else a message that says what is wrong. Each is taken once from `board`, which
 * has the amounts as they are printed. `note` is added to the message about an amount that the board
 * does not have.
 */
export function readAmountList(
  typed: string,
  board: readonly number[],
  money: Money,
  note = '',
): number[] | string {
  const pieces = piecesOf(typed, money);
  if (pieces.length === 0) return 'the list has no amounts';
  const read = (text: string): number | string => readAmount(text, money.currency, board);
  const items = pieces.map((_, start) =>
    itemsAt(start, pieces, read).filter(({ amount }) => board.includes(amount)),
  );
  const [reading, ...others] = readingsOf(items, board);
  const rival = others.find(
    (other) => without(other, reading!).length + without(reading!, other).length > 0,
  );
  if (reading) return rival ? ambiguity(typed, reading, rival, money) : reading;

  // No reading fits. Take the longest item each time, and report the first that fails.
  const taken: number[] = [];
  for (let start = 0; ;) {
    const item = items[start]!.at(-1);
    if (!item) {
      const amount = read(pieces[start]!.text);
      return typeof amount === 'string' ? amount : notAmong(amount, board, money) + note;
    }
    if (!fitsBeside(taken, item.amount, board))
      return repeatedAmountError(money.exact(item.amount));
    taken.push(item.amount);
    start = item.next;
  }
}

/** The amounts that can start at a piece, from the shortest to the longest. */
function itemsAt(
  start: number,
  pieces: readonly Piece[],
  read: (text: string) => number | string,
): Item[] {
  let text = '';
  return pieces.slice(start, start + MAX_GROUPS).flatMap((piece, joins) => {
    const next = start + joins + 1;
    text += (joins > 0 ? piece.mark : '') + piece.text;
    // Unless an amount is the whole list, a separator inside it can only be a thousands mark.
    const isWholeList = start === 0 && next === pieces.length;
    if (joins > 0 && !isWholeList && !/^\d{3}(?!\d)/.test(piece.text)) return [];
    const amount = read(text);
    return typeof amount === 'number' ? { amount, next } : [];
  });
}

/** The ways to cover every piece with items, by dynamic programming from the end of the list. */
function readingsOf(items: readonly Item[][], board: readonly number[]): number[][] {
  const from: number[][][] = [];
  from[items.length] = [[]];
  for (let start = items.length - 1; start >= 0; start--) {
    const readings = items[start]!.flatMap(({ amount, next }) => {
      const rests = from[next]!.filter((rest) => fitsBeside(rest, amount, board));
      return rests.map((rest) => [amount, ...rest]);
    });
    from[start] = readings.slice(0, MAX_READINGS);
  }
  return from[0]!;
}

function piecesOf(typed: string, { currency, symbols, decimals }: Money): Piece[] {
  // "And" separates two items, and so does a currency sign that stands alone.
  const loneSign = new RegExp(`(?<=^|[ ;])${currencySign(currency)},?(?=$|[ ;])`, 'gu');
  let list = normalise(typed)
    .replace(NO_CENTS, '')
    .replace(/[,;.]$/, '')
    .replace(/,? (and|&) /g, ';');
  // In "KWD 75,000 KWD 1.500" each code stays with its number, as it tells how to read the marks.
  const code = `${normalise(symbols[0]!)} `;
  if (decimals >= 3 && list.startsWith(code)) list = list.replaceAll(code, `;${code.trim()}`);
  const hasOnlyCommas = !/[ ;]/.test(list);
  const mark = hasOnlyCommas ? ',' : ' ';
  // Neither "000" nor a word such as "million" can start an item.
  const separator = new RegExp(`${mark}(?!0\\d|[^\\d ,]+(?:[ ,]|$))`);
  return list
    .replace(loneSign, ';')
    .split(/,? ?;|, /)
    .map((part) => part.trim())
    .filter(Boolean)
    .flatMap((part) =>
      part.split(separator).map((text, index) => ({ mark: index > 0 ? mark : ';', text })),
    );
}

/** Whether the board still has `amount` once `taken` are gone. */
function fitsBeside(taken: readonly number[], amount: number, board: readonly number[]): boolean {
  const countIn = (amounts: readonly number[]): number =>
    amounts.filter((other) => other === amount).length;
  return countIn(taken) < countIn(board);
}

function ambiguity(
  typed: string,
  one: readonly number[],
  other: readonly number[],
  money: Money,
): string {
  const own = (reading: readonly number[], rival: readonly number[]): string =>
    listed(without(reading, rival).map((amount) => money.exact(amount)));
  const [first, second] = [own(one, other), own(other, one)];
  const ways =
    first && second ? `with ${first} or with ${second}` : `with or without ${first || second}`;
  return (
    `${quote(typed)} can be read in two ways, ${ways}; ` +
    'put semicolons between amounts, and no marks inside them'
  );
}

/** What is left of `amounts` when each of `gone` is taken out once. */
function without(amounts: readonly number[], gone: readonly number[]): number[] {
  const left = [...amounts];
  for (const amount of gone) if (left.includes(amount)) left.splice(left.indexOf(amount), 1);
  return left;
}

/** Says that an amount is not among the ascending `amounts`, and names its neighbours there. */
export function notAmong(
  amount: number,
  amounts: readonly number[],
  money: Money,
  where = 'on the board',
): string {
  const below = amounts.filter((other) => other < amount).slice(-1);
  const above = amounts.filter((other) => other > amount).slice(0, 1);
  const nearest = [...below, ...above].map((other) => money.exact(other));
  return `${money.exact(amount)} is not ${where}; the nearest ${nearest.length > 1 ? 'are' : 'is'} ${listed(nearest)}`;
}

export function repeatedAmountError(prize: string): string {
  return `${prize} is named more often than the board has it`;
}
