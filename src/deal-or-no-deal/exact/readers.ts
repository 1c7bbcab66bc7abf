// The options that every function which judges a call has in common.

import { ascending } from '../../core/chance';
import { GameError } from '../../core/errors';
import { type Fields, readList } from '../../core/options';
import { readBoardAmount } from '../prizes';
import { readRules, type ResolvedRules } from '../rules';

/** Rules that name their banker. The default one overpays, and would mislead without a word. */
export function readRulesWithBanker(caller: string, options: Fields): ResolvedRules {
  if (options.edition !== undefined || options.banker !== undefined) return readRules(options);
  throw new GameError(
    'INVALID_OPTIONS',
    `${caller} needs an edition or a banker, because its answer turns on his offers`,
  );
}

/** The amounts left at a call, ascending. */
export function readAmountsLeft(field: string, given: unknown): number[] {
  const amounts = readList(field, given, readBoardAmount, 2);
  // Most come in order, and looking takes a fraction of the time of sorting.
  const isInOrder = amounts.every((amount, index) => index === 0 || amounts[index - 1]! <= amount);
  return isInOrder ? amounts : amounts.sort(ascending);
}
