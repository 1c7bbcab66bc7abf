import { readOptions } from '../../core/options';
import { NO_OFFER } from '../offer';
import { RULE_KEYS, type Rules } from '../rules';
import { isEnough, readStrategy, type ResolvedStrategy, type Strategy } from '../strategies';
import { type Policy, valueOfPlayingOn } from './induction';
import { type Problem, readWholeGame } from './problem';
import { riskNeutral, type UtilityScale } from './utility-scale';
import type { Utility } from './utility';

/** The rules, and the player to follow through them. */
export interface EvaluationOptions extends Rules {
  /** How the player answers offers. A function must not read `offers`. Required. */
  strategy: Strategy;
  /** What winnings are worth to the player. @defaultValue the winnings themselves */
  utility?: Utility | undefined;
}

/** What a strategy is worth. */
export interface Evaluation {
  /** What it pays on average. */
  mean: number;
  /** The sure amount that is worth as much to the player. */
  certaintyEquivalent: number;
}

/**
 * What a strategy pays, by exact backward induction over every set of amounts that can remain.
 *
 * @param options - The rules, the strategy and the utility.
 * @throws {@link GameError} `INVALID_OPTIONS` for bad options, a banker with `noise`, or a utility
 * that is not finite on the board; `INVALID_CALLBACK` for a function that answers illegally or in
 * two ways, reads from `offers` or calls `rng`; `TOO_LARGE` past 28 amounts.
 * @example
 * ```ts
 * import { evaluate } from 'door-or-deal/deal-or-no-deal';
 *
 * const rules = { amounts: [0, 100, 200, 500], rounds: [2], banker: { shares: 0.9 } };
 * evaluate({ ...rules, strategy: 'noDeal' }).mean; // 200
 * evaluate({ ...rules, strategy: 'firstOffer' }).mean < 200; // true
 * ```
 */
export function evaluate(options: EvaluationOptions): Evaluation {
  const fields = readOptions(options, [...RULE_KEYS, 'strategy', 'utility']);
  const problem = readWholeGame(fields);
  const strategy = readStrategy('strategy', fields.strategy, problem.rules);
  if (typeof strategy === 'function') problem.callbacks.probe(problem.amounts, strategy);
  const policyOn = (scale: UtilityScale): Policy => following(strategy, problem, scale);
  const certaintyEquivalent = valueOfPlayingOn(problem, policyOn).amount;
  if (problem.utility === riskNeutral) return { mean: certaintyEquivalent, certaintyEquivalent };
  const mean = valueOfPlayingOn({ ...problem, utility: riskNeutral }, policyOn).amount;
  return { mean, certaintyEquivalent };
}

function following(
  strategy: ResolvedStrategy,
  { callbacks }: Problem,
  scale: UtilityScale,
): Policy {
  if (typeof strategy === 'function') {
    return (calls, values) => {
      const { start, length, offers, round } = calls;
      for (let i = 0; i < length; i++) {
        const offer = offers[i]!;
        if (offer === NO_OFFER) continue;
        const chance = callbacks.dealProbability(strategy, calls.remaining(i), round, offer);
        if (chance === 0) continue;
        const refusing = chance === 1 ? 0 : (1 - chance) * values[start + i]!;
        values[start + i] = chance * scale.toUtility(offer) + refusing;
      }
    };
  }
  return (calls, values) => {
    if (calls.round < strategy.fromRound) return;
    const { start, length, offers } = calls;
    const means = calls.means();
    for (let i = 0; i < length; i++) {
      const offer = offers[i]!;
      if (offer === NO_OFFER || !isEnough(strategy, offer, means[i]!)) continue;
      values[start + i] = scale.toUtility(offer);
    }
  };
}
