import { type Choice, claimsOdds, type WeightedChoice, readChoice } from '../core/choice';
import { invalidOption, mustBe, recode } from '../core/errors';
import {
  isRecord,
  readFields,
  readInteger,
  readName,
  readNumber,
  STRATEGY_HINTS,
} from '../core/options';
import { nudgeUp } from './rounding';
import type { ResolvedRules } from './rules';
import { MAX_SHARE } from './styles';
import type { Call } from './house-view';

/** The player's answer to an offer. You can pass it to `play`. */
export type Decision =
  | {
      /** Takes the offer. */
      type: 'deal';
    }
  | {
      /** Declines the offer. */
      type: 'noDeal';
    };

/**
 * The simplest ways to play: `noDeal` declines every offer, `firstOffer` takes the first that is
 * made, and `lastOffer` takes only the final round's.
 */
export type StrategyName = 'noDeal' | 'firstOffer' | 'lastOffer';

/** A strategy as plain data. Give one condition or more; the player deals when all of them hold. */
export interface Threshold {
  /** Deals only in this round, which the rules must have, or a later one. @defaultValue 1 */
  fromRound?: number | undefined;
  /** Deals only if the offer is at least this amount. @defaultValue 0 */
  atLeast?: number | undefined;
  /**
   * Deals only if the offer is at least this share of the mean of the remaining amounts: from 0 to
   * 10, where 0.8 is 80%.
   * @defaultValue 0
   */
  shareOfMean?: number | undefined;
}

/**
 * A strategy of your own: a synchronous function that answers each offer with one decision or a
 * weighted choice.
 *
 * @example
 * ```ts
 * import { simulate, type StrategyFunction } from 'door-or-deal/deal-or-no-deal';
 *
 * const whenItFalls: StrategyFunction = ({ offer, offers }) => ({
 *   type: offer < (offers.at(-2)?.amount ?? 0) ? 'deal' : 'noDeal',
 * });
 * console.log(simulate({ strategies: { whenItFalls } }).strategies.whenItFalls.mean);
 * ```
 */
export type StrategyFunction = (call: Call) => Choice<Decision>;

/**
 * How a simulated or evaluated player answers offers: a name, a threshold or a function.
 *
 * @see docs/simulation.md
 */
export type Strategy = StrategyName | Threshold | StrategyFunction;

export interface ResolvedThreshold {
  readonly fromRound: number;
  readonly atLeast: number;
  readonly shareOfMean: number;
}

export type ResolvedStrategy = ResolvedThreshold | StrategyFunction;

export const STRATEGY_NAMES: readonly StrategyName[] = ['noDeal', 'firstOffer', 'lastOffer'];

/** Reads a strategy. Each name is a threshold on the round. */
export function readStrategy(
  field: string,
  given: unknown,
  { rounds }: ResolvedRules,
): ResolvedStrategy {
  if (typeof given === 'function') return given as StrategyFunction;
  if (isRecord(given)) return readThreshold(field, given, rounds.length);
  const name = readName(
    field,
    given,
    STRATEGY_NAMES,
    ['a threshold', 'a function'],
    STRATEGY_HINTS,
  );
  const fromRound = { noDeal: rounds.length + 1, firstOffer: 1, lastOffer: rounds.length }[name];
  return { fromRound, atLeast: 0, shareOfMean: 0 };
}

function readThreshold(field: string, given: unknown, lastRound: number): ResolvedThreshold {
  const keys = ['fromRound', 'atLeast', 'shareOfMean'];
  const fields = readFields(field, given, keys);
  if (keys.every((key) => fields[key] === undefined)) {
    throw invalidOption(field, `${field} needs fromRound, atLeast or shareOfMean`);
  }
  const { fromRound = 1, atLeast = 0, shareOfMean = 0 } = fields;
  const threshold = {
    fromRound: readInteger(`${field}.fromRound`, fromRound, 1),
    atLeast: readNumber(`${field}.atLeast`, atLeast, 0),
    shareOfMean: readNumber(`${field}.shareOfMean`, shareOfMean, 0),
  };
  if (threshold.fromRound > lastRound) {
    const allowed = `at most the last round, ${lastRound} (to never deal, use "noDeal")`;
    throw mustBe(`${field}.fromRound`, allowed, fromRound);
  }
  if (threshold.shareOfMean > MAX_SHARE) {
    const allowed = `a share of at most ${MAX_SHARE} (for 80%, write 0.8)`;
    throw mustBe(`${field}.shareOfMean`, allowed, shareOfMean);
  }
  return threshold;
}

/** Whether an offer meets a threshold's two conditions on money. The caller checks the round. */
export function isEnough(threshold: ResolvedThreshold, offer: number, mean: number): boolean {
  return offer >= threshold.atLeast && nudgeUp(offer) >= threshold.shareOfMean * mean;
}

/** The probability that a strategy function deals: 0 or 1, unless it returns a weighted choice. */
export function dealProbability(strategy: StrategyFunction, call: Call): number {
  const answer: unknown = strategy(call);
  if (isRecord(answer) && !claimsOdds(answer)) {
    if (answer.type === 'deal') return 1;
    if (answer.type === 'noDeal') return 0;
  }
  return shareOfDeals(
    recode('INVALID_CALLBACK', "the strategy's answer cannot be played", () =>
      readChoice(answer, readDecision, ['type: "deal"', 'type: "noDeal"']),
    ),
  );
}

function readDecision(given: unknown): Decision {
  if (!isRecord(given)) throw mustBe('a decision', 'an object such as { "type": "deal" }', given);
  const { type } = given;
  if (type === 'deal' || type === 'noDeal') return { type };
  throw mustBe("a decision's type", '"deal" or "noDeal"', type);
}

function shareOfDeals({ actions, weights }: WeightedChoice<Decision>): number {
  const largest = weights.reduce((a, b) => Math.max(a, b));
  const sums = { deal: 0, noDeal: 0 };
  actions.forEach(({ type }, index) => (sums[type] += weights[index]! / largest));
  return sums.deal / (sums.deal + sums.noDeal);
}
