// `fix 7` and `fix offer 2`: the history of a game, with one case or one offer corrected.

import type { Move, View } from 'door-or-deal/deal-or-no-deal';
import type { Prize } from './prizes';

/** A correction that awaits its answer. */
export interface Fix {
  readonly of: 'case' | 'offer';
  /** The case's number, or the offer's round. */
  readonly number: number;
  readonly before: View;
}

/** A real case, with the prize that was typed for it. */
export interface Found extends Prize {
  readonly caseNumber: number;
  /** The index of its `reveal` in the history. */
  readonly index: number;
}

export function foundCases({ history, held }: View): Found[] {
  return history.flatMap((move, index) => {
    if (move.type !== 'reveal') return [];
    const before = history[index - 1]!;
    return { ...move, index, caseNumber: before.type === 'open' ? before.caseNumber : held! };
  });
}

/** The board's prizes, without those of these cases. */
export function prizesBeside(found: readonly Found[], { board }: View): Prize[] {
  const prizes = board.map(({ amount, label }) => ({ amount, label }));
  for (const one of found)
    prizes.splice(
      prizes.findIndex((prize) => isSame(prize, one)),
      1,
    );
  return prizes;
}

export function casesOf(fixes: readonly Fix[]): number[] {
  return fixes.flatMap(({ of, number }) => (of === 'case' ? number : []));
}

/**
 * The history, with this prize as the answer to the last of the `fixes`. If it has to come from another
 * case that is being fixed, the two exchange their prizes, so that a mixed-up pair can be put right.
 */
export function corrected(view: View, fixes: readonly Fix[], prize: Prize): Move[] {
  const { of, number } = fixes.at(-1)!;
  const moves = [...view.history];
  const typed = { amount: prize.amount, label: prize.label ?? null };
  if (of === 'offer') {
    moves[indexOfOffer(view, number)] = { type: 'offer', ...typed };
    return moves;
  }
  const found = foundCases(view);
  const own = found.find(({ caseNumber }) => caseNumber === number)!;
  const others = found.filter((one) => one !== own);
  if (!prizesBeside(others, view).some((spare) => isSame(spare, prize))) {
    const holder = others.find(
      (one) => casesOf(fixes).includes(one.caseNumber) && isSame(one, prize),
    )!;
    moves[holder.index] = moves[own.index]!;
  }
  moves[own.index] = { type: 'reveal', ...typed };
  return moves;
}

/** The index in the history of a round's offer. */
export function indexOfOffer({ history, offers }: View, round: number): number {
  const indexes = history.flatMap(({ type }, index) => (type === 'offer' ? index : []));
  return indexes[offers.findIndex((offer) => offer.round === round)]!;
}

function isSame(a: Prize, b: Prize): boolean {
  return a.amount === b.amount && a.label === b.label;
}
