// Predicts whether an exact answer will come within a second or so. It counts the work and does not
// time it, so that a game prints the same text on every computer.

import type { Context } from './context';

/** The sets of amounts that a risk-neutral `advise` gets through in that time. */
const MAX_SETS = 2 ** 22.5;

/** The work on one set of amounts, relative to a risk-neutral `advise`. */
export const WORK = {
  advice: ({ utility }: Context): number => (utility ? 4 : 1),
  estimate: (_: Context): number => 2,
};

export function isQuick(work: number, calls: readonly { remaining: readonly number[] }[]): boolean {
  return work * calls.reduce((sets, { remaining }) => sets + 2 ** remaining.length, 0) <= MAX_SETS;
}
