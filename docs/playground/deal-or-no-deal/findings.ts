// Puts the verdicts on a player's decisions into words.

import { counted, percentRange, rangeText } from '../../../src/front-end/format';
import type { Judgement, Player, Review, RiskAversionRange } from '../../../src/front-end/review';

export const CHOICES = { deal: 'Deal', noDeal: 'No deal', either: 'Either' };

export function hintText(
  offer: number,
  { best, breakEven }: Judgement,
  risk: readonly number[],
  { utility, money }: Player,
): string {
  const advice = best === 'either' ? 'Either choice is right' : `${CHOICES[best]} is best`;
  const [forWhom, worth] =
    utility.riskAversion === 0
      ? ['on average', 'worth']
      : [`for you, if you already have ${money.rough(utility.wealth)}`, 'as good as a guaranteed'];
  return (
    `${advice} ${forWhom}: the offer is ${money.exact(offer)}, and playing on is ${worth} ` +
    `${money.beside(breakEven, offer)}. If you play on and follow the hints, the probability of ` +
    `ending with less than the offer is ${percentRange(risk)}.`
  );
}

export function scoreText({ verdicts, mistakes }: Review): string {
  const judged = verdicts.filter(({ decision }) => decision).length;
  const rejected = verdicts.length - judged;
  const score =
    judged === 0
      ? 'You neither took nor declined an offer, so there is nothing to judge.'
      : `You made the best choice at ${judged - mistakes.length} of ${counted(judged, 'offer')}.`;
  if (rejected === 0) return score;
  const counters =
    rejected > 1 ? `${rejected} rejected counter-offers are` : 'rejected counter-offer is';
  return `${score} Your ${counters} left out.`;
}

export function attitudeText(range: RiskAversionRange | null, { utility, money }: Player): string {
  const premise = `Assuming that you already have ${money.rough(utility.wealth)},`;
  if (!range) return `${premise} no single risk aversion from −10 to 10 explains your play.`;
  const [low, high] = range;
  if (low === null && high === null) return 'Your play shows nothing of your attitude to risk.';
  if (low === 0 && high === 0) return `${premise} your play is about risk-neutral.`;
  return `${premise} your play fits a risk aversion ${rangeText(low, high).replaceAll('-', '−')}.`;
}
