// Three engines play exactly the same games: thresholds.ts, lazy.ts and plain.ts. This file chooses
// the fastest one that supports a run.

import { anyValue, type Conditions, meets } from '../../core/fast-path';
import type { Run } from '../../core/simulate';
import type { ResolvedRules } from '../rules';
import type { ResolvedStrategy } from '../strategies';
import type { ResolvedStyle } from '../styles';
import type { View } from '../view';
import { MAX_CASES_IN_A_WORD } from './thresholds';

const LAZY_RULES: Conditions<ResolvedRules> = {
  amounts: anyValue,
  rounds: anyValue,
  banker: anyValue,
  // These three change neither the winnings nor the winner: the simulated player never swaps.
  swap: anyValue,
  playOn: anyValue,
  currency: anyValue,
  swapOffers: anyValue,
  // Strategies never counter.
  counterOffers: anyValue,
};

const THRESHOLD_STYLE: Conditions<ResolvedStyle> = {
  power: anyValue,
  shares: anyValue,
  noise: anyValue,
  rounding: anyValue,
};

const THRESHOLD_RULES: Conditions<ResolvedRules> = {
  amounts: ({ amounts }) => amounts.length <= MAX_CASES_IN_A_WORD,
  rounds: anyValue,
  banker: ({ banker }) => typeof banker !== 'function' && meets(banker, THRESHOLD_STYLE),
  swap: anyValue,
  playOn: anyValue,
  currency: anyValue,
  swapOffers: anyValue,
  counterOffers: anyValue,
};

export function engineFor(
  rules: ResolvedRules,
  strategies: readonly ResolvedStrategy[],
  { stream, report }: Run<View>,
): 'thresholds' | 'lazy' | 'plain' {
  // Only the plain engine builds views.
  if (report) return 'plain';
  const isPlainData = stream.isSeeded && strategies.every((it) => typeof it !== 'function');
  if (isPlainData && meets(rules, THRESHOLD_RULES)) return 'thresholds';
  return meets(rules, LAZY_RULES) ? 'lazy' : 'plain';
}
