import { invalidOption, mustBe } from '../../core/errors';
import { type Fields, isRecord, readName } from '../../core/options';
import { clamp } from '../../core/statistics';
import { SPREAD_KEYS } from '../call-options';
import { readAmount } from '../prizes';
import { casesLeft, type ResolvedRules, type Rules, readRuleOptions } from '../rules';
import type { Decision } from '../strategies';
import { findBestPlay } from './best-play';
import { type Problem, readRestOfGame, roundWith } from './problem';
import { type Utility, UTILITY_HINTS } from './utility';

/**
 * The options of `advise`: the rules, which must include an `edition`, a `banker` or `amounts`, and the
 * call to advise on. A whole {@link View} or {@link RecordedCall} may be spread in.
 */
export interface AdviceOptions extends Rules {
  /**
   * The unopened amounts, the player's own included: 2 to 28. Without an `offer`, there must be as many
   * as some round leaves. They are not checked against the board. Required.
   */
  remaining: readonly number[];
  /** The offer on the table. @defaultValue the banker's own offer without noise, also for `null` */
  offer?: number | null | undefined;
  /** The player's attitude to risk. @defaultValue risk-neutral */
  utility?: Utility | undefined;
  /** What the player chose, to get its `cost`: an action, or just its type. @defaultValue null */
  decision?: Decision | Decision['type'] | null | undefined;
}

/** The best answer to one offer. */
export interface Advice {
  /** The best action: `deal` if the offer is at least `breakEven`. You can pass it to `play`. */
  action: Decision;
  /** The offer that was judged; `null` if a function banker makes none. */
  offer: number | null;
  /**
   * The certainty equivalent of declining and then playing optimally. For a risk-neutral player, it is
   * the expected value of playing on.
   */
  breakEven: number;
  /**
   * What the `decision` gave up, as a certainty equivalent: `|breakEven − offer|`, or exactly 0 if it
   * is the advised action or both actions have the same utility. It is `null` without a decision, and
   * where the offer is not known: `offer` is `null`, or is left out and the banker has noise or makes none.
   */
  cost: number | null;
}

/**
 * Whether to take an offer, and what a decision cost. It compares the offer with the value of playing
 * on, which includes the later offers and so differs from the mean of the remaining amounts. It solves
 * only the rest of the game, so late rounds are fast. It assumes that the player never counters.
 *
 * @param options - The rules, the remaining amounts, the offer and the utility. The answer depends on
 * the banker, so the rules must include an `edition`, a `banker` or `amounts`; `game.rules(state)` does.
 * @throws {@link GameError} `INVALID_OPTIONS` for bad options, or a utility that is not finite on the
 * board; `INVALID_CALLBACK` for a function that answers illegally or inconsistently, reads from
 * `offers` or calls `rng`; `TOO_LARGE` past 28 remaining amounts, or for an option past its limit.
 * @see docs/best-play.md#one-offer
 * @example
 * ```ts
 * import { advise } from 'door-or-deal/deal-or-no-deal';
 *
 * const call = { edition: 'us', remaining: [1, 1_000_000], offer: 400_000 } as const;
 * advise(call).action.type; // 'noDeal'
 * advise({ ...call, utility: { riskAversion: 1, wealth: 50_000 } }).action.type; // 'deal'
 * ```
 */
export function advise(options: AdviceOptions): Advice {
  const keys = ['remaining', 'offer', 'utility', 'decision'];
  const fields = readRuleOptions(options, keys, SPREAD_KEYS, UTILITY_HINTS);
  const problem = readRestOfGame('advise', fields);
  const decision = readDecision(fields.decision);
  if ((fields.offer ?? null) !== null)
    return adviceOn(problem, readAmount('offer', fields.offer), decision);

  rejectMisnamedOffer(fields);
  const { rules, amounts, callbacks } = problem;
  const ownOffer = callbacks.offer(amounts, scheduledRound(rules, amounts.length, fields));
  // A decision has a cost only if this is the offer that the player was answering.
  const wasMade =
    fields.offer === undefined && (typeof rules.banker === 'function' || rules.banker.noise === 0);
  return adviceOn(problem, ownOffer, wasMade ? decision : null);
}

function readDecision(given: unknown = null): Decision['type'] | null {
  if (given === null) return null;
  const types = ['deal', 'noDeal'] as const;
  return isRecord(given)
    ? readName('decision.type', given.type, types)
    : readName('decision', given, types, ['null']);
}

/** These keys are accepted for the sake of a spread view, which never has a lone number under them. */
function rejectMisnamedOffer(fields: Fields): void {
  const suspects = ['offers', 'deal', ...(Array.isArray(fields.offers) ? [] : ['counter'])];
  const key = suspects.find((key) => typeof fields[key] === 'number');
  if (key)
    throw invalidOption(key, `${key} is a number, but there is no offer; did you mean "offer"?`);
}

export function adviceOn(
  problem: Problem,
  offer: number | null,
  decision: Decision['type'] | null = null,
): Advice {
  const [lowest, highest] = [problem.amounts[0]!, problem.amounts.at(-1)!];
  const { scale, utility, amount } = findBestPlay(problem, { keepsCounts: false });
  const declining = Math.max(amount, lowest);
  const deals =
    offer !== null &&
    offer >= lowest &&
    (offer >= declining || scale.isAtLeast(scale.toUtility(offer), utility, lowest, highest));
  const type = deals ? 'deal' : 'noDeal';
  // An offer that falls short only by floating-point error is a tie, and so is itself the break-even.
  const breakEven = deals ? Math.min(declining, offer) : declining;

  function tiesWithDeclining(winnings: number): boolean {
    const offered = scale.toUtility(winnings);
    return (
      scale.isAtLeast(offered, utility, lowest, highest) &&
      scale.isAtLeast(utility, offered, lowest, highest)
    );
  }

  function cost(): number | null {
    if (offer === null || decision === null) return null;
    if (decision === type) return 0;
    // A utility function need not be defined off the board, so the nearest amount on it is tried first.
    const onBoard = clamp(offer, lowest, Math.max(highest, breakEven));
    return tiesWithDeclining(onBoard) && tiesWithDeclining(offer) ? 0 : Math.abs(breakEven - offer);
  }

  return { action: { type }, offer, breakEven, cost: cost() };
}

/** The round in which the banker makes his own offer on this many amounts. */
function scheduledRound(rules: ResolvedRules, count: number, { phase }: Fields): number {
  const round = roundWith(rules, count);
  if (round !== null) return round;
  if (phase === 'pick' || phase === 'open')
    throw invalidOption(
      'remaining',
      `there is no offer to judge in phase "${phase}"; wait for phase "decide"`,
    );
  const counts = casesLeft(rules);
  const allowed = `${counts.slice(0, 12).join(', ')}${counts.length > 12 ? ', …' : ''}`;
  const subject = 'without an offer, the length of remaining';
  throw mustBe(
    subject,
    `as many as some round leaves (${allowed})`,
    count,
    'INVALID_OPTIONS',
    'remaining',
  );
}
