// Puts the verdicts on a player's decisions into words.

import type { Estimate, RiskAversion } from 'door-or-deal/deal-or-no-deal';
import { percent } from '../../../src/cli/format';
import { money, moneyBeside } from '../figures';
import { isMistake, type Range, type Verdict } from './judge';

export const CHOICES = { deal: 'Deal', noDeal: 'No deal', either: 'Either' };

/** `estimateRiskAversion` searches from minus this to this. */
const LIMIT = 10;

export function hintText(
  { best, offer, breakEven }: Verdict,
  { riskAversion, wealth }: RiskAversion,
  currency: string,
): string {
  const advice = best === 'either' ? 'Either choice is right' : `${CHOICES[best]} is best`;
  const [forWhom, worth] =
    riskAversion === 0
      ? ['on average', 'worth']
      : [`for you, if you already have ${money(wealth, currency)}`, 'as good as a guaranteed'];
  return (
    `${advice} ${forWhom}: the offer is ${money(offer, currency)}, and playing on is ${worth} ` +
    `${moneyBeside(breakEven, offer, currency)}.`
  );
}

export function riskText(range: Range): string {
  const [lowest, highest] = range.map((end) => percent(end, 0));
  const probability = lowest === highest ? lowest : `${lowest} to ${highest}`;
  return `If you play on and follow the hints, the probability of ending with less than the offer is ${probability}.`;
}

export function scoreText(verdicts: Verdict[]): string {
  const judged = verdicts.filter(({ decision }) => decision);
  const right = judged.filter((verdict) => !isMistake(verdict));
  const rejected = verdicts.length - judged.length;
  const offers = judged.length > 1 ? 'offers' : 'offer';
  const score =
    judged.length === 0
      ? 'You neither took nor declined an offer, so there is nothing to judge.'
      : `You made the best choice at ${right.length} of ${judged.length} ${offers}.`;
  if (rejected === 0) return score;
  const counters =
    rejected > 1 ? `${rejected} rejected counter-offers are` : 'rejected counter-offer is';
  return `${score} Your ${counters} left out.`;
}

/** The risk aversion that the decisions show. It fits the chosen one exactly if none was a mistake. */
export function attitudeText(
  estimate: Estimate | null,
  verdicts: Verdict[],
  { riskAversion: chosen, wealth }: RiskAversion,
  currency: string,
): string {
  const premise = `Assuming that you already have ${money(wealth, currency)},`;
  const { low = null, high = null, consistent = true } = estimate ?? {};
  const fits = (value: number): string =>
    `${premise} your choices fit a risk aversion of about ${signed(value)}` +
    `${value === 0 ? ': you are about risk-neutral' : ''}.`;

  // A tie puts a bound on the chosen value itself, and two ties leave no range between the bounds.
  const isInside = consistent && (low ?? -LIMIT) < chosen && chosen < (high ?? LIMIT);
  if (!isInside && !verdicts.some(isMistake)) return fits(chosen);
  if (!consistent && low !== null && high !== null) {
    const [from, to] = [low, high].map((end) => Math.round(hundredths(end)) / 100);
    if (from === to && from !== chosen && Math.abs(from!) < LIMIT) return fits(from!);
  }

  if (low === LIMIT)
    return `${premise} no risk aversion up to ${LIMIT} explains the deal that you took.`;
  if (high === -LIMIT) {
    return `${premise} no risk aversion down to −${LIMIT} explains every offer that you declined.`;
  }
  if (!consistent) return `${premise} no single risk aversion explains all of your choices.`;
  if (low === null && high === null) return 'Your choices do not show your attitude to risk.';

  // Each bound is rounded outwards, so that it stays true. One that needs no rounding may be a tie.
  const bound = (exact: number, rounded: number, strict: string, inclusive: string): string =>
    `${rounded === exact && exact !== chosen ? inclusive : strict} ${signed(rounded)}`;
  const bounds = [
    low !== null && bound(low, Math.floor(hundredths(low)) / 100, 'above', 'of at least'),
    high !== null && bound(high, Math.ceil(hundredths(high)) / 100, 'below', 'of at most'),
  ];
  return `${premise} your choices show a risk aversion ${bounds.filter(Boolean).join(' and ')}.`;
}

/** An estimate has five decimals. This drops the floating-point error of multiplying it. */
function hundredths(value: number): number {
  return Math.round(value * 1e5) / 1000;
}

function signed(value: number): string {
  return `${value}`.replace('-', '−');
}
