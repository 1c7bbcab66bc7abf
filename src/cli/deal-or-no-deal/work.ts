// Predicts whether an exact answer will come within a second or so. Nothing is timed, so the figures that
// are shown do not depend on the computer's speed.
//
// Under an edition's own rules the solver settles nearly every set of amounts by bounds. Under others it
// may have to compute them all, and then each amount left doubles the work.

import { isDeepStrictEqual } from 'node:util';
import { type BankerStyle, editions, type Rules } from 'door-or-deal/deal-or-no-deal';

const MOST_AMOUNTS = 24;

export function isQuick(
  task: 'solve' | 'estimate',
  remaining: readonly number[],
  { amounts, rounds, banker }: Rules,
): boolean {
  const isEdition = Object.values(editions).some((own) =>
    isDeepStrictEqual([own.amounts, own.rounds, own.banker], [amounts, rounds, banker]),
  );
  const { noise, rounding } = banker as BankerStyle;
  // A banker with noise can make many offers at a call if he rounds finely, and an estimate solves the
  // game several times.
  const slowdown = (noise && rounding !== 'show' ? 8 : 1) * (task === 'estimate' ? 4 : 1);
  return isEdition || slowdown * 2 ** remaining.length <= 2 ** MOST_AMOUNTS;
}
