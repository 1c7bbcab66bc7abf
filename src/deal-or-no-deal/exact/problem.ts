import { GameError, invalidOption } from '../../core/errors';
import { anyValue, type Conditions, meets } from '../../core/fast-path';
import type { Fields } from '../../core/options';
import { readRemaining, readRulesWithBanker } from '../call-options';
import { amountOf } from '../prizes';
import { callsToCome, casesLeft, readRules, type ResolvedRules } from '../rules';
import type { ResolvedStyle } from '../styles';
import { CheckedCallbacks } from './callbacks';
import { readUtility } from './utility';
import type { ResolvedUtility } from './utility-scale';

const MAX_AMOUNTS = 28;

/**
 * call-row.ts, early-calls.ts, offer-range.ts and best-strategy.ts restate the arithmetic of a style's offer.
 * The bounds rely on an offer never falling when an amount is raised.
 */
const SOLVED_STYLE: Conditions<ResolvedStyle> = {
  power: anyValue,
  shares: anyValue,
  noise: anyValue,
  rounding: anyValue,
};

/** The bounds, the plan, the induction and the forward pass restate the flow of the game. */
const SOLVED_RULES: Conditions<ResolvedRules> = {
  amounts: anyValue,
  rounds: anyValue,
  banker: ({ banker }) => typeof banker === 'function' || meets(banker, SOLVED_STYLE),
  swapOffers: anyValue,
  // These three do not change the distribution of winnings.
  swap: anyValue,
  playOn: anyValue,
  currency: anyValue,
  // The answers are for a player who never counters.
  counterOffers: anyValue,
};

/** A game, or the rest of one, that can be solved exactly. */
export interface Problem {
  readonly rules: ResolvedRules;
  /** The amounts in play, ascending. */
  readonly amounts: readonly number[];
  readonly utility: ResolvedUtility;
  readonly callbacks: CheckedCallbacks;
}

/** Reads the rules and the utility, for the whole board. */
export function readWholeGame(options: Fields): Problem {
  const rules = readRules(options);
  const amounts = rules.amounts.map(amountOf);
  requireSolvableSize('amounts', amounts);
  return toProblem(rules, amounts, readUtility(options.utility, rules.amounts));
}

/** Reads the rules and the utility, for the game from the `remaining` amounts on. */
export function readRestOfGame(caller: string, options: Fields): Problem {
  const rules = readRulesWithBanker(caller, options);
  const remaining = readRemaining('remaining', options.remaining);
  requireSolvableSize('remaining', remaining);
  return toProblem(rules, remaining, readUtility(options.utility, rules.amounts));
}

export function toProblem(
  rules: ResolvedRules,
  amounts: readonly number[],
  utility: ResolvedUtility,
): Problem {
  if (!meets(rules, SOLVED_RULES)) throw invalidOption(null, 'these rules have no exact answer');
  const callbacks = new CheckedCallbacks(rules);
  if (typeof rules.banker === 'function') callbacks.probe(amounts);
  return { rules, amounts, utility, callbacks };
}

export function requireSolvableSize(field: string, { length }: readonly number[]): void {
  if (length <= MAX_AMOUNTS) return;
  throw new GameError(
    'TOO_LARGE',
    `for an exact answer, the length of ${field} must be at most ${MAX_AMOUNTS}, not ${length}; ` +
      'a larger game can be judged only from the call that leaves so few, with advise',
    { field },
  );
}

/** For each number of amounts up to those in play, the round of the call to come that leaves so many, or 0. */
export function roundsBySize({ rules, amounts }: Problem): number[] {
  const rounds = new Array<number>(amounts.length + 1).fill(0);
  for (const { round, size } of callsToCome(rules, amounts.length)) rounds[size] = round;
  return rounds;
}

/** The round whose call comes with this many amounts left, or `null` if none does. */
export function roundWith(rules: ResolvedRules, count: number): number | null {
  return casesLeft(rules).indexOf(count) + 1 || null;
}
