import type { Chance } from '../core/chance';
import { GameError, invalidOption, mustBe } from '../core/errors';
import { readFields, readInteger, readList, SETUP_HINTS } from '../core/options';
import { comparePrizes, type Prize, readPrize } from './prizes';
import type { ResolvedRules } from './rules';

/** The layout for `start`: a fixed one for tests, lessons and replays, or none for real cases. */
export interface Setup {
  /**
   * The prize in case 1, in case 2, and so on: all of the board's prizes, with their labels. For
   * real cases, whose layout nobody knows, it is `'unknown'`: then each prize is reported with
   * `reveal`.
   * @defaultValue shuffled
   */
  layout?: readonly Prize[] | 'unknown' | undefined;
}

/** For each case, the index of its prize on the board, counted from 0. */
export type Layout = readonly number[] | 'unknown';

export function layoutFor({ amounts }: ResolvedRules, setup: unknown, chance: Chance): Layout {
  const { layout } = readFields('setup', setup, ['layout'], [], SETUP_HINTS);
  if (layout === 'unknown') return layout;
  return layout === undefined ? shuffle(amounts.length, chance) : readFixedLayout(layout, amounts);
}

/** 0 … count − 1 in a uniformly random order, by Fisher–Yates from the front. */
export function shuffle(count: number, chance: Chance): number[] {
  const order = Array.from({ length: count }, (_, index) => index);
  for (let index = 0; index < count; index++) {
    const other = index + chance.below(count - index);
    [order[index], order[other]] = [order[other]!, order[index]!];
  }
  return order;
}

export function readSavedLayout(saved: unknown, { amounts }: ResolvedRules): Layout {
  if (saved === 'unknown') return saved;
  const taken: boolean[] = [];
  function readIndex(field: string, given: unknown): number {
    const index = readInteger(field, given, 0, amounts.length - 1);
    if (taken[index]) throw new GameError('INVALID_STATE', 'layout has a prize twice');
    taken[index] = true;
    return index;
  }
  return readList('layout', saved, readIndex, amounts.length, amounts.length);
}

function readFixedLayout(given: unknown, board: readonly Prize[]): Layout {
  if (!Array.isArray(given) || given.length !== board.length) {
    throw mustBe(
      'layout',
      `a list of ${board.length} prizes, one for each case, or "unknown"`,
      given,
    );
  }
  const cases = readList('layout', given, (field, prize, index) => ({
    index,
    prize: readPrize(field, prize),
  }));
  const layout = board.map(() => 0);
  cases.sort((a, b) => comparePrizes(a.prize, b.prize));
  cases.forEach(({ index, prize }, rank) => {
    if (comparePrizes(prize, board[rank]!) !== 0) {
      throw invalidOption(
        'layout',
        "layout must hold exactly the board's prizes, with their labels",
      );
    }
    layout[index] = rank;
  });
  return layout;
}
