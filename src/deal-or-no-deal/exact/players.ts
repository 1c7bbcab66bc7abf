// A strategy as the exact functions see it: at each call, which of the possible offers it takes.

import { NO_OFFER } from '../offer';
import {
  isEnough,
  type ResolvedStrategy,
  type ResolvedThreshold,
  type StrategyFunction,
} from '../strategies';
import type { CallRow } from './call-row';
import type { OfferRange } from './offer-range';
import { DEALS, DECLINES, OPEN, type Plan, planRows, settleRows, type Verdicts } from './plan';
import type { Problem } from './problem';
import { hasFewOffers, sampleOffers } from './sample-offers';

/** Told that the offers from index `first` to index `last` of the range are taken with a `probability`. */
export type Take = (first: number, last: number, probability: number) => void;

export interface Player {
  readonly plan: Plan;
  /**
   * Answers call `index` of an open row. It leaves that call's offers in `calls.range`, tells `take`
   * which of them it takes, and returns the probability that it declines.
   */
  answer(calls: CallRow, index: number, take: Take): number;
}

export function playerOf(strategy: ResolvedStrategy, problem: Problem, calls: CallRow): Player {
  if (typeof strategy !== 'function') return thresholdPlayer(strategy, problem, calls);
  problem.callbacks.probe(problem.amounts, strategy);
  return functionPlayer(strategy, problem);
}

/** Takes every offer from index `cutOff` up, and returns the probability of a lower one. */
export function takeFrom(cutOff: number, range: OfferRange, take: Take): number {
  if (cutOff <= range.last) take(cutOff, range.last, 1);
  return range.probability(range.first, cutOff - 1);
}

/** A row's ends have its extreme offers and means, exactly as a game computes them, so no margin is needed. */
function settleThreshold(threshold: ResolvedThreshold, problem: Problem, calls: CallRow): Verdicts {
  const { banker, rounds } = problem.rules;
  const { fromRound } = threshold;
  return settleRows(problem, (row, round) => {
    // A function is asked at the earlier calls too, or state that it keeps from them would go unseen.
    if (typeof banker === 'function') return fromRound > rounds.length ? DECLINES : OPEN;
    if (round < fromRound) return DECLINES;
    calls.moveTo(row, round);
    if (!isEnough(threshold, calls.offerAt(calls.length - 1, 1), calls.meanAt(0))) return DECLINES;
    return isEnough(threshold, calls.offerAt(0, 0), calls.meanAt(calls.length - 1)) ? DEALS : OPEN;
  });
}

function thresholdPlayer(threshold: ResolvedThreshold, problem: Problem, calls: CallRow): Player {
  const { atLeast, shareOfMean, fromRound } = threshold;
  return {
    plan: planRows(problem, settleThreshold(threshold, problem, calls)),
    answer(calls, index, take) {
      const top = calls.topOffers[index]!;
      const mean = shareOfMean > 0 ? calls.meanAt(index) : 0;
      if (top === NO_OFFER || calls.round < fromRound || !isEnough(threshold, top, mean)) return 1;
      const range = calls.rangeAt(index);
      const guess = Math.max(atLeast, shareOfMean * mean);
      return takeFrom(
        range.cutOff((offer) => isEnough(threshold, offer, mean), guess),
        range,
        take,
      );
    },
  };
}

function functionPlayer(strategy: StrategyFunction, problem: Problem): Player {
  const { callbacks } = problem;
  const asksAll = hasFewOffers(problem);
  return {
    plan: planRows(
      problem,
      settleRows(problem, () => OPEN),
    ),
    answer(calls, index, take) {
      if (calls.topOffers[index] === NO_OFFER) return 1;
      const range = calls.rangeAt(index);
      const remaining = calls.remaining(index);
      const ask = (at: number): number =>
        callbacks.dealProbability(strategy, remaining, calls.round, range.offerAt(at));
      let declined = 0;
      sampleOffers(range, asksAll, ask, (first, last, probability) => {
        if (probability > 0) take(first, last, probability);
        declined += (1 - probability) * range.probability(first, last);
      });
      return declined;
    },
  };
}
