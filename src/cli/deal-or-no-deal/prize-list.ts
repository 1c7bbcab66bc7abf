// `--remaining` and `--opened`. Names are cut out of a list first, and what is left is a list of amounts.

import { asPrinted, POINTS } from '../../front-end/money';
import { quote, tidyAnswer } from '../../front-end/text';
import type { Command } from '../flags';
import { UsageError } from '../usage-error';
import { repeatedAmountError, readAmountList } from './amount-list';
import { findPrize, fitOfLabel, fullName } from './find-prize';
import { type Board, hasLabels, offerText, type Prize, showsOnlyLabels } from './prizes';
import { warnOfForeignSign } from './slips';

/** Alone, these name no prize that has more words, though "the" would fit "a theme park". */
const FILLER = /^(?:an?|the|and)$/;

/** The board's prizes that are in play and those that are gone, ascending. */
export function readPrizesInPlay(
  command: Command,
  context: Board,
): Record<'left' | 'gone', Prize[]> {
  const { opening } = context;
  const lists = command.remaining ?? command.opened;
  if (!lists) throw new UsageError('advise needs --remaining or --opened, with a list of prizes');
  const flag = command.remaining ? '--remaining' : '--opened';
  const typed = lists.flatMap((list) => readList(flag, list, context));
  const board = opening.board.map(({ amount, label }) => ({ amount, label, isNamed: false }));
  // Names come first. An amount can be any prize of that amount, so their labels are then not shown.
  for (const prize of typed.sort((a, b) => Number(!a.label) - Number(!b.label))) {
    const alike = board.filter((one) => asPrinted(one.amount) === asPrinted(prize.amount));
    const fits = alike.filter((one) => !one.isNamed && (!prize.label || one.label === prize.label));
    if (!fits[0])
      throw new UsageError(`${flag}: ${repeatedAmountError(offerText(opening, prize))}`);
    if (new Set(fits.map(({ label }) => label)).size > 1) for (const one of fits) one.label = null;
    fits[0].isNamed = true;
  }
  const left = board.filter(({ isNamed }) => isNamed === Boolean(command.remaining));
  if (left.length >= 2) return { left, gone: board.filter((prize) => !left.includes(prize)) };
  const found = left[0] ? `just ${offerText(opening, left[0])}` : 'none';
  throw new UsageError(`${flag} must leave two prizes or more in play, not ${found}`);
}

function readList(flag: string, typed: string, context: Board): Prize[] {
  const { opening, board, money, editionNote } = context;
  // Money is tried first. Points are hidden behind their labels, so there a name comes first.
  const isMoney = money.currency !== POINTS && Array.isArray(readAmountList(typed, board, money));
  const isByName = hasLabels(opening) && !isMoney;
  const { names, rest } = isByName ? cutNames(typed, opening.board) : { names: [], rest: typed };
  const prizes = names.map((name) => {
    const prize = findPrize(name, opening.board, [], context);
    if (typeof prize !== 'string') return prize;
    throw new UsageError(`${flag}: ${quote(name)} is ambiguous. ${prize}`);
  });
  const others = rest.replace(/[ ;,]+/g, ' ').trim();
  const amounts = isByName && !others ? [] : readAmountList(rest, board, money, editionNote);
  if (typeof amounts === 'string') {
    const isName = isByName && (showsOnlyLabels(opening) || !/\d/.test(rest));
    const problem = isName ? `${quote(others)} is not a prize on the board` : amounts;
    throw new UsageError(`${flag}: ${problem}`);
  }
  warnOfForeignSign(flag, rest, money.currency);
  return [...prizes, ...amounts.map((amount) => ({ amount }))];
}

/** Each name is the longest run of words that fits one label. Only a label's own comma is inside one. */
function cutNames(typed: string, prizes: readonly Prize[]): { names: string[]; rest: string } {
  const fullNames = prizes.map(fullName);
  const fits = (run: string): boolean =>
    prizes.some(
      (prize) => fitOfLabel(prize, run) > 0 && (!/,\D/.test(run) || fullName(prize).includes(run)),
    );
  const names: string[] = [];
  let rest = '';
  for (const part of typed.split(';').map(tidyAnswer)) {
    const words = fullNames.includes(part) ? [part] : part.split(/(?<= |\D,(?! )|,(?![\d ]))/);
    const runOf = (count: number): string =>
      words
        .slice(0, count)
        .join('')
        .replace(/[ ,]+$/, '');
    while (words.length > 0) {
      let count = 0;
      while (count < words.length && (fullNames.includes(part) || fits(runOf(count + 1)))) count++;
      const run = runOf(count || 1);
      const isFiller =
        FILLER.test(run) && !prizes.some(({ label }) => tidyAnswer(label ?? '') === run);
      if (count > 0 && !isFiller) names.push(run);
      rest += count > 0 || isFiller ? ';' : words[0];
      words.splice(0, count || 1);
    }
    rest += ';';
  }
  return { names, rest };
}
