import { callsToCome, type ScheduledCall } from '../rules';
import { BestDecisions } from './best-decisions';
import type { CallRow } from './call-row';
import { ExpectedUtility } from './expected-utility';
import { type Policy, type Valuation, valueOfPlayingOn } from './induction';
import type { Layers } from './layers';
import { staysBelow } from './offer-bound';
import type { DealCalls } from './players';
import type { Problem } from './problem';
import { riskNeutral, type UtilityScale } from './utility-scale';

/**
 * The policy that maximises expected utility. It deals on a tie, but always declines an offer below the
 * lowest amount left, even if the utility is flat there. It writes its decisions to `record`, if given.
 */
function bestPlay(scale: UtilityScale, calls: CallRow, record?: BestDecisions): Policy {
  const { range } = calls;
  const expected = new ExpectedUtility(range, scale);

  /** Answers a noisy call whose top offer is worth taking, and returns how many offers are. */
  function answerNoisy(values: Float64Array, index: number): number {
    const rank = calls.start + index;
    const declining = values[rank]!;
    const lowest = calls.lowests[index]!;
    const highest = calls.highests[index]!;
    const { first, last } = calls.rangeAt(index);
    const cutOff = range.cutOff(
      (offer) => scale.isAtLeast(scale.toUtility(offer), declining, lowest, highest),
      scale.inverse?.(declining) ?? NaN,
    );
    values[rank] = range.probability(first, cutOff - 1) * declining + expected.over(cutOff, last);
    return last + 1 - cutOff;
  }

  return (values) => {
    const { start, length, round, topOffers, lowests, highests } = calls;
    const isNoisy = range.noise > 0;
    for (let index = 0; index < length; index++) {
      const offer = topOffers[index]!;
      const lowest = lowests[index]!;
      if (offer < lowest) continue;
      const rank = start + index;
      const offered = scale.toUtility(offer);
      if (!scale.isAtLeast(offered, values[rank]!, lowest, highests[index]!)) continue;
      let taken = 1;
      if (isNoisy) taken = answerNoisy(values, index);
      else values[rank] = offered;
      record?.set(round, rank, taken);
    }
  };
}

function callsOfBestPlay(problem: Problem): DealCalls {
  const mayDeal = (call: ScheduledCall): boolean =>
    problem.utility !== riskNeutral || !staysBelow(1, problem, call);
  return {
    calls: callsToCome(problem.rules, problem.amounts.length).filter(mayDeal),
    endsInDeal: false,
  };
}

export function valueOfBestPlay(problem: Problem): Valuation {
  return valueOfPlayingOn(problem, callsOfBestPlay(problem), bestPlay);
}

/** The value of the best play, with its decisions. */
export function findBestPlay(
  problem: Problem,
  layers?: Layers,
): Valuation & { decisions: BestDecisions } {
  let decisions: BestDecisions;
  const policyFor = (scale: UtilityScale, calls: CallRow): Policy =>
    bestPlay(scale, calls, (decisions = new BestDecisions(problem)));
  const value = valueOfPlayingOn(problem, callsOfBestPlay(problem), policyFor, layers);
  return { ...value, decisions: decisions! };
}
