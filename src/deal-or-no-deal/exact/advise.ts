import { GameError } from '../../core/errors';
import { readOptions } from '../../core/options';
import { readRemaining } from '../calculate-offer';
import { readAmount } from '../prizes';
import { RULE_KEYS, type Rules } from '../rules';
import type { Decision } from '../strategies';
import { bestPlay, takes } from './best-play';
import { workBack } from './induction';
import { type Problem, readProblem, roundWith } from './problem';
import type { Utility } from './utility';

/** The rules, with an `edition` or a `banker` among them, and the call to advise on. */
export interface AdviceOptions extends Rules {
  /** The unopened amounts, the player's own included: as many as some round leaves. Required. */
  remaining: readonly number[];
  /** The offer on the table. @defaultValue the banker's own, also for `null` */
  offer?: number | null | undefined;
  /** What winnings are worth to the player. @defaultValue the winnings themselves */
  utility?: Utility | undefined;
}

/** The best answer to one call. */
export interface Advice {
  /** `deal` if the offer is at least `breakEven`. It can be handed to `play`. */
  action: Decision;
  /** The offer that was judged; `null` if a function banker makes none. */
  offer: number | null;
  /** The sure amount that is worth as much as refusing and then playing as well as possible. */
  breakEven: number;
}

/**
 * Whether to take an offer. It is not the offer against the mean: refusing also buys every later
 * offer. It solves only what is left, so late rounds are instant.
 *
 * @param options - The rules, what remains, the offer and the utility. The answer turns on the
 * banker, so the rules must name an `edition` or a `banker`; `game.rules(state)` does.
 * @throws {@link GameError} `INVALID_OPTIONS` for bad options, a banker with `noise`, or a utility
 * that is not finite on the board; `INVALID_CALLBACK` for a function that answers illegally or in
 * two ways, reads from `offers` or calls `rng`; `TOO_LARGE` past 28 remaining amounts.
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
  const fields = readOptions(options, [...RULE_KEYS, 'remaining', 'offer', 'utility']);
  if (fields.edition === undefined && fields.banker === undefined) {
    throw new GameError(
      'INVALID_OPTIONS',
      'advise needs an edition or a banker, because the best play turns on his later offers',
    );
  }
  const problem = readProblem(fields, readRemaining(fields.remaining));
  const { amounts, rules, oracle } = problem;
  const offer = fields.offer ?? null;
  return adviceOn(
    problem,
    offer === null
      ? oracle.offer(amounts, roundWith(rules, amounts.length))
      : readAmount('offer', offer),
  );
}

export function adviceOn(problem: Problem, offer: number | null): Advice {
  const { scale, amounts } = problem;
  const lowest = amounts[0]!;
  const refusing = workBack(problem, scale, bestPlay(scale));
  const breakEven = Math.max(refusing.amount, lowest);
  const deals =
    offer !== null &&
    (offer >= breakEven || takes(offer, scale.toUtility(offer), lowest, refusing.utility));
  if (!deals) return { action: { type: 'noDeal' }, offer, breakEven };
  // An offer that ties but for rounding is itself the break-even.
  return { action: { type: 'deal' }, offer, breakEven: Math.min(breakEven, offer) };
}
