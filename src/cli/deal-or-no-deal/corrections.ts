// `fix 7`: changes what an earlier real case held, and replays every other move as it was.

import type { Game, State, View } from 'door-or-deal/deal-or-no-deal';
import type { Prize } from './prizes';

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

/**
 * Gives the last of the `fixing` cases this prize. If it has to come from another of them, the two
 * exchange their prizes, so that a pair of cases that were mixed up can be put right.
 */
export function corrected(
  game: Game,
  state: State,
  fixing: readonly number[],
  prize: Prize,
): State {
  const view = game.view(state);
  const found = foundCases(view);
  const own = found.find(({ caseNumber }) => caseNumber === fixing.at(-1))!;
  const others = found.filter((one) => one !== own);
  const moves = [...view.history];
  if (!prizesBeside(others, view).some((spare) => isSame(spare, prize))) {
    const holder = others.find((one) => fixing.includes(one.caseNumber) && isSame(one, prize))!;
    moves[holder.index] = moves[own.index]!;
  }
  moves[own.index] = { type: 'reveal', amount: prize.amount, label: prize.label ?? null };
  return moves.reduce((replayed, move) => game.step(replayed, move), game.rewind(state, { to: 0 }));
}

function isSame(a: Prize, b: Prize): boolean {
  return a.amount === b.amount && a.label === b.label;
}
