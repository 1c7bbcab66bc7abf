// A strategy as the exact functions see it: at each call, which of the possible offers it takes.

import { NO_OFFER } from '../offer';
import {
  isEnough,
  type ResolvedStrategy,
  type ResolvedThreshold,
  type StrategyFunction,
} from '../strategies';
import type { CallRow } from './call-row';
import type { Layers } from './layers';
import type { OfferRange } from './offer-range';
import type { Problem } from './problem';
import { hasFewOffers, sampleOffers } from './sample-offers';

/** Told that the offers from index `first` to index `last` of the range are taken with a `probability`. */
export type Take = (first: number, last: number, probability: number) => void;

export interface Player {
  mayDealIn(round: number): boolean;
  /**
   * Answers call `index` of a row. It leaves that call's offers in `calls.range`, tells `take` which of
   * them it takes, and returns the probability that it declines.
   */
  answer(calls: CallRow, index: number, take: Take): number;
}

export function playerOf(strategy: ResolvedStrategy, problem: Problem, layers: Layers): Player {
  if (typeof strategy !== 'function') return thresholdPlayer(strategy);
  problem.callbacks.probe(problem.amounts, strategy);
  return functionPlayer(strategy, problem, hasFewOffers(problem, layers));
}

/** Takes every offer from index `cutOff` up, and returns the probability of a lower one. */
export function takeFrom(cutOff: number, range: OfferRange, take: Take): number {
  if (cutOff <= range.last) take(cutOff, range.last, 1);
  return range.probability(range.first, cutOff - 1);
}

function thresholdPlayer(threshold: ResolvedThreshold): Player {
  const { fromRound, atLeast, shareOfMean } = threshold;
  return {
    mayDealIn: (round) => round >= fromRound,
    answer(calls, index, take) {
      const top = calls.topOffers[index]!;
      const mean = shareOfMean > 0 ? calls.meanAt(index) : 0;
      if (top === NO_OFFER || !isEnough(threshold, top, mean)) return 1;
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
  { callbacks }: Problem,
  asksAll: boolean,
): Player {
  return {
    mayDealIn: () => true,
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
