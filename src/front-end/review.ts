// Judges each of a player's decisions by what was known at the time, and not by how it turned out.
// Everything here returns data: the command and the playground put it into their own words.

import {
  type Advice,
  advise,
  callsOf,
  type Decision,
  type Estimate,
  estimateRiskAversion,
  type FullCall,
  outcomes,
  type RiskAversion,
  type Rules,
  type View,
} from 'door-or-deal/deal-or-no-deal';
import type { Money } from './money';

/** Who is judged, and under which rules. */
export interface Player {
  readonly rules: Rules;
  readonly utility: RiskAversion;
  /** The rules' currency. A decision that costs less than its smallest coin is no mistake. */
  readonly money: Money;
}

export interface Judgement {
  /** The certainty equivalent of playing on. */
  readonly breakEven: number;
  readonly best: Decision['type'] | 'either';
}

export interface Verdict extends FullCall, Judgement {}

export interface Review {
  /** One for each call, in the order of the game. */
  readonly verdicts: readonly Verdict[];
  /** The verdicts on the wrong decisions, the costliest first. */
  readonly mistakes: readonly Verdict[];
}

/** Both ends are included. An end is `null` where the decisions set no bound. */
export type RiskAversionRange = readonly [low: number | null, high: number | null];

/** `estimateRiskAversion` answers in multiples of this. */
const ESTIMATE_STEP = 1e-5;
const MAX_RISK_AVERSION = 10;
/** A call with at most this many amounts left is solved in no noticeable time. */
const FEW_AMOUNTS = 10;

/** Whether two amounts differ by too little to show in the figures. */
export function isTie(one: number, other: number, money: Money): boolean {
  // The margin is for a difference of one coin that floating-point error left just under it.
  const isUnderACoin = Math.abs(one - other) < 0.999_999 * money.coin;
  return isUnderACoin || money.rounded(one) === money.rounded(other);
}

export function judge({ action, offer, breakEven }: Advice, money: Money): Judgement {
  return { breakEven, best: isTie(offer!, breakEven, money) ? 'either' : action.type };
}

/**
 * A game's calls. An accepted counter-offer counts as a deal at its price. A call with a rejected one
 * has no decision.
 */
export function callsToJudge(view: View): FullCall[] {
  const { deal } = view;
  return callsOf(view).map((call) =>
    call.round === deal?.round ? { ...call, offer: deal.amount, decision: 'deal' } : call,
  );
}

export function review(calls: readonly FullCall[], { rules, utility, money }: Player): Review {
  const verdicts = calls.map(({ remaining, offer, decision, round }) => {
    const advice = advise({ ...rules, remaining, offer, utility });
    return { remaining, offer, decision, round, ...judge(advice, money) };
  });
  const cost = ({ offer, breakEven }: Verdict): number => Math.abs(offer - breakEven);
  const mistakes = verdicts
    .filter(({ decision, best }) => decision && best !== 'either' && decision !== best)
    .sort((a, b) => cost(b) - cost(a));
  return { verdicts, mistakes };
}

/**
 * The risk aversions at which a review would find no mistake, or `null` if there are none from -10 to
 * 10. It takes several times as long as the review itself. The player's wealth must be above 0.
 */
export function riskAversionRange(
  { verdicts, mistakes }: Review,
  player: Player,
): RiskAversionRange | null {
  const { riskAversion, wealth } = player.utility;
  // If every amount left equals the offer, either decision suits any player.
  const calls = verdicts
    .filter(({ remaining, offer, decision }) => decision && remaining.some((one) => one !== offer))
    .map(({ remaining, offer, decision, round }) => ({ remaining, offer, decision, round }));
  // A human banker may offer 0, but the estimate would reject that deal as a data set's closing row.
  const tookNothing = ({ remaining, offer, decision }: FullCall): boolean =>
    decision === 'deal' && offer === 0 && !remaining.includes(0);
  if (calls.some(tookNothing)) return null;
  const { low, high, consistent } = estimate(calls, player);

  // The estimate takes every tie as a reason to deal, and counts costs under a coin. A review does
  // neither, so the range is widened to the player's own risk aversion, and to 0, if those fit.
  const fitting = mistakes.length === 0 ? [riskAversion] : [];
  const riskNeutral = { ...player, utility: { riskAversion: 0, wealth } };
  if (riskAversion !== 0 && review(calls, riskNeutral).mistakes.length === 0) fitting.push(0);
  return consistent || fitting.length > 0 ? roundInwards(low, high, fitting) : null;
}

/**
 * An estimate solves each call about seven times, and the early calls are by far the slowest. So an early
 * offer that was declined is left out if one solve shows that it cannot lower the later calls' bound.
 */
function estimate(calls: readonly FullCall[], { rules, utility: { wealth } }: Player): Estimate {
  const late = calls.filter(({ remaining }) => remaining.length <= FEW_AMOUNTS);
  const { high } = estimateRiskAversion({ ...rules, calls: late, wealth });
  const utility = { riskAversion: high ?? MAX_RISK_AVERSION, wealth };
  const matters = (call: FullCall): boolean =>
    call.decision === 'deal' || advise({ ...rules, ...call, utility }).action.type === 'deal';
  return estimateRiskAversion({ ...rules, calls: calls.filter(matters), wealth });
}

/**
 * Rounds the range from `low` to just below `high` inwards, so that every value shown explains the
 * play, and extends it to the `fitting` values. A narrow range gets more decimals.
 */
function roundInwards(
  low: number | null,
  high: number | null,
  fitting: readonly number[],
  decimals = 2,
): RiskAversionRange {
  const from = low === null ? null : Math.min(roundUp(low, decimals), ...fitting);
  const to =
    high === null ? null : Math.max(0 - roundUp(ESTIMATE_STEP - high, decimals), ...fitting);
  const isEmpty = from !== null && to !== null && from > to;
  return isEmpty ? roundInwards(low, high, fitting, decimals + 1) : [from, to];
}

/** Rounds up an estimated risk aversion. Adding 0 turns -0 into 0. */
export function roundUp(riskAversion: number, decimals = 2): number {
  const steps = Math.round(riskAversion / ESTIMATE_STEP);
  return Math.ceil(steps / 10 ** (5 - decimals)) / 10 ** decimals + 0;
}

/**
 * The probability that declining, and then playing as well as possible, wins less than the offer. It is
 * a range only where `outcomes` has so many amounts that it groups them, and the offer is inside a group.
 */
export function riskOfLess(
  { remaining, offer }: Pick<FullCall, 'remaining' | 'offer'>,
  { rules, utility }: Player,
): [lowest: number, highest: number] {
  const { distribution } = outcomes({ ...rules, remaining, utility });
  const below = (end: 'from' | 'to'): number =>
    1 - (distribution.find((row) => row[end] >= offer)?.atLeast ?? 0);
  return [below('to'), below('from')];
}
