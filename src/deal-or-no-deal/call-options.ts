// Readers for the options that describe a call, which several functions share.

import { ascending } from '../core/chance';
import { invalidOption } from '../core/errors';
import { type Fields, type Hints, keysOf, readInteger, readList } from '../core/options';
import { readBoardAmount } from './prizes';
import { casesLeft, readRules, type ResolvedRules } from './rules';
import { isAdjustment } from './styles';
import type { View } from './view';

/** The keys of a view and of a recorded call, which may be spread into options that need only a few. */
export const SPREAD_KEYS = /* @__PURE__ */ keysOf<View & { decision: unknown }>({
  remaining: true,
  round: true,
  roundCount: true,
  mean: true,
  offer: true,
  offers: true,
  counter: true,
  countersLeft: true,
  revealing: true,
  phase: true,
  turn: true,
  held: true,
  others: true,
  currency: true,
  cases: true,
  board: true,
  toOpen: true,
  deal: true,
  history: true,
  result: true,
  decision: true,
});

/** The hints of a function into which no view can be spread, with what to write instead. */
export function hintsForAView(instead: string): Hints {
  const keys = /^(phase|turn|held|mean|offer|offers)$/;
  return [[keys, `in place of a whole view, ${instead}`]];
}

/** Rules that say who the banker is. A guess would give an answer about another game. */
export function readRulesWithBanker(caller: string, options: Fields): ResolvedRules {
  const rules = readRules(options);
  const { edition, banker, amounts } = options;
  const adjusts = isAdjustment(banker);
  if (edition !== undefined || amounts !== undefined) return rules;
  if (banker !== undefined && !adjusts) return rules;
  throw invalidOption(
    adjusts ? 'banker' : null,
    adjusts
      ? `${caller} needs to know which banker this style adjusts; add an edition, or give the style shares, such as shares: 1`
      : `${caller} needs an edition or a banker (or amounts, for the fair banker), because its answer depends on the offers`,
  );
}

/** The amounts left at a call, ascending. */
export function readRemaining(field: string, given: unknown, fewest = 2): number[] {
  const amounts = readList(field, given, readBoardAmount, fewest);
  // Most lists are already sorted, and checking is much faster than sorting.
  const isInOrder = amounts.every((amount, index) => index === 0 || amounts[index - 1]! <= amount);
  return isInOrder ? amounts : amounts.sort(ascending);
}

/** `null` if none is named. Round 0, which a view has before the pick, is none. */
export function readRound(field: string, given: unknown, lastRound: number): number | null {
  return given === undefined || given === 0 ? null : readInteger(field, given, 1, lastRound);
}

/** The first round that leaves at most this many cases, or else the last. */
export function defaultRound(rules: ResolvedRules, cases: number): number {
  return casesLeft(rules).findIndex((left) => left <= cases) + 1 || rules.rounds.length;
}
