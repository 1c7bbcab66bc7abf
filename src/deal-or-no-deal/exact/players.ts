// A strategy as the exact functions see it: at each call, which of the possible offers it takes.

import { NO_OFFER, shareIn, styleOffer } from '../offer';
import { callsToCome, type ScheduledCall } from '../rules';
import {
  isCertainToDeal,
  isEnough,
  type ResolvedStrategy,
  type ResolvedThreshold,
  type StrategyFunction,
} from '../strategies';
import type { CallRow } from './call-row';
import type { Layers } from './layers';
import { staysBelow } from './offer-bound';
import type { OfferRange } from './offer-range';
import type { Problem } from './problem';
import { hasFewOffers, sampleOffers } from './sample-offers';

/** Told that the offers from index `first` to index `last` of the range are taken with a `probability`. */
export type Take = (first: number, last: number, probability: number) => void;

/** Where a player may deal. No other call needs to be visited. */
export interface DealCalls {
  /** The calls to come at which a deal is possible, in order. */
  readonly calls: readonly ScheduledCall[];
  /** Whether no game goes on past the last of them. */
  readonly endsInDeal: boolean;
}

export interface Player extends DealCalls {
  /**
   * Answers call `index` of a row. It leaves that call's offers in `calls.range`, tells `take` which of
   * them it takes, and returns the probability that it declines.
   */
  answer(calls: CallRow, index: number, take: Take): number;
}

export function playerOf(strategy: ResolvedStrategy, problem: Problem, layers: Layers): Player {
  if (typeof strategy !== 'function') return thresholdPlayer(strategy, problem);
  problem.callbacks.probe(problem.amounts, strategy);
  return functionPlayer(strategy, problem, hasFewOffers(problem, layers));
}

/** Takes every offer from index `cutOff` up, and returns the probability of a lower one. */
export function takeFrom(cutOff: number, range: OfferRange, take: Take): number {
  if (cutOff <= range.last) take(cutOff, range.last, 1);
  return range.probability(range.first, cutOff - 1);
}

function callsOfThreshold(threshold: ResolvedThreshold, problem: Problem): DealCalls {
  const { rules, amounts } = problem;
  const { banker } = rules;
  const allCalls = callsToCome(rules, amounts.length);
  const calls = allCalls.filter(({ round }) => round >= threshold.fromRound);
  if (calls.length === 0) return { calls, endsInDeal: false };
  // A function is asked at the earlier calls too, or state that it keeps from them would go unseen.
  if (typeof banker === 'function') return { calls: allCalls, endsInDeal: false };
  if (isCertainToDeal(threshold, rules)) return { calls: calls.slice(0, 1), endsInDeal: true };

  const highestOffer = ({ round, size }: ScheduledCall): number =>
    styleOffer(
      banker,
      rules.amounts,
      shareIn(banker, round, rules.rounds.length),
      amounts.slice(-size),
      () => 1,
    );
  const mayDeal = (call: ScheduledCall): boolean =>
    highestOffer(call) >= threshold.atLeast && !staysBelow(threshold.shareOfMean, problem, call);
  return { calls: calls.filter(mayDeal), endsInDeal: false };
}

function thresholdPlayer(threshold: ResolvedThreshold, problem: Problem): Player {
  const { atLeast, shareOfMean, fromRound } = threshold;
  return {
    ...callsOfThreshold(threshold, problem),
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

function functionPlayer(
  strategy: StrategyFunction,
  { rules, amounts, callbacks }: Problem,
  asksAll: boolean,
): Player {
  return {
    calls: callsToCome(rules, amounts.length),
    endsInDeal: false,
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
