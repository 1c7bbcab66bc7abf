// A typed list of a board's prizes. Names are cut out of it first, and what is left is a list of amounts.

import { POINTS } from '../money';
import { quote, tidyAnswer } from '../text';
import { readAmountList } from './amount-list';
import { findPrize, fitOfLabel, fullName } from './find-prize';
import { type Board, hasLabels, type Prize, showsOnlyLabels } from './prizes';
import { warnOfForeignSign } from './slips';

/** Alone, these name no prize, though "the" would fit "a theme park". */
const FILLER = /^(?:an?|the|and) ?$/;

/** The prizes that a list names, or else a message. A prize that was typed as an amount has no label. */
export function readPrizeList(flag: string, typed: string, context: Board): Prize[] | string {
  const { opening, board, money, editionNote } = context;
  // Money is tried first. Points are hidden behind their labels, so there a name comes first.
  const isByName =
    hasLabels(opening) &&
    (money.currency === POINTS || typeof readAmountList(typed, board, money) === 'string');
  const { names, rest } = isByName ? cutNames(typed, opening.board) : { names: [], rest: typed };
  const prizes: Prize[] = [];
  for (const name of names) {
    const prize = findPrize(name, opening.board, [], context);
    if (typeof prize === 'string') return `${quote(name)} is ambiguous. ${prize}`;
    prizes.push(prize);
  }
  if (names.length > 0 && !/[^ ;,]/.test(rest)) return prizes;

  const amounts = readAmountList(rest, board, money, editionNote);
  if (typeof amounts === 'string') {
    const unknown = quote(rest.replace(/[ ;,]+/g, ' ').trim());
    const isName = isByName && (showsOnlyLabels(opening) || !/\d/.test(rest));
    return isName ? `${unknown} is not a prize on the board` : amounts;
  }
  warnOfForeignSign(flag, rest, money.currency);
  return [...prizes, ...amounts.map((amount) => ({ amount }))];
}

/** Each name is the longest run of words that fits one label. Only a label's own comma is inside one. */
function cutNames(typed: string, prizes: readonly Prize[]): { names: string[]; rest: string } {
  const fits = (run: string): boolean =>
    prizes.some(
      (prize) => fitOfLabel(prize, run) > 0 && (!/,\D/.test(run) || fullName(prize).includes(run)),
    );
  const names: string[] = [];
  let rest = '';
  for (const part of typed.split(';').map(tidyAnswer)) {
    const isFullName = prizes.some((prize) => fullName(prize) === part);
    const words = isFullName ? [] : part.split(/(?<= |\D,(?! )|,(?![\d ]))/);
    if (isFullName) names.push(part);
    for (let start = 0, end = 0; start < words.length; start = end = Math.max(end, start + 1)) {
      const runTo = (end: number): string =>
        words
          .slice(start, end)
          .join('')
          .replace(/[ ,]+$/, '');
      while (end < words.length && fits(runTo(end + 1))) end++;
      const isFiller = end <= start + 1 && FILLER.test(words[start]!);
      if (end > start && !isFiller) names.push(runTo(end));
      rest += end > start || isFiller ? ';' : words[start];
    }
    rest += ';';
  }
  return { names, rest };
}
