import { invalidOption, mustBe } from '../../core/errors';
import { requireSolvableSize } from '../exact/problem';
import { hintsForAView, readRulesWithBanker } from '../call-options';
import { MAX_RISK_AVERSION } from '../exact/risk-aversion';
import { readAmount } from '../prizes';
import { type Rules, readRuleOptions } from '../rules';
import { indifferenceOf } from './indifference';
import { type FullCall, readCalls, type RecordedCall } from './recorded-call';

/**
 * The options of `estimateRiskAversion`: the rules, which must include an `edition`, a `banker` or
 * `amounts`, and what one player did.
 */
export interface EstimateOptions extends Rules {
  /** The player's calls, oldest first. Their `round` is ignored. Required. */
  calls: readonly RecordedCall[];
  /** What the player had already: above 0, and up to 10^12. Required. */
  wealth: number;
}

/** What a player's decisions show about their risk aversion. */
export interface Estimate {
  /**
   * The lower bound on the player's risk aversion: the highest `indifference` among the deals, or
   * 10 after a deal that no value explains. It is `null` if no deal bounds it.
   */
  low: number | null;
  /**
   * The exclusive upper bound on the player's risk aversion: the lowest `indifference` among the
   * declined offers, or `null` if none has one.
   */
  high: number | null;
  /**
   * Whether one value from −10 to 10 explains every decision. It is `false` if the bounds are less
   * than 0.0002 apart.
   */
  consistent: boolean;
  /**
   * Each call's indifference point: the lowest risk aversion at which {@link advise} deals, to five
   * decimals. It is −10 where every value deals, and `null` where none does.
   */
  indifference: (number | null)[];
}

/** Bounds that lie closer than this are taken to meet. */
const LEAST_GAP = 2e-4;

/**
 * The range of risk aversion that explains a player's decisions. It assumes a constant relative risk
 * aversion, and a player who expects the rules' banker and looks ahead as {@link advise} does.
 *
 * @param options - The rules, the calls and the player's wealth.
 * @throws {@link GameError} `INVALID_OPTIONS` for bad options, an invalid call, or a deal at 0 while every
 * amount left is above 0; `INVALID_CALLBACK` for a function banker who has no exact answer; `TOO_LARGE` for a call with
 * more than 28 amounts, or an option past its limit.
 * @see docs/episodes.md#from-the-calls-to-a-verdict
 * @example
 * ```ts
 * import { estimateRiskAversion } from 'door-or-deal/deal-or-no-deal';
 *
 * const { low, high, consistent } = estimateRiskAversion({
 *   edition: 'us',
 *   wealth: 50_000,
 *   calls: [
 *     { remaining: [10, 5000, 400_000], offer: 90_000, decision: 'noDeal' },
 *     { remaining: [10, 400_000], offer: 180_000, decision: 'deal' },
 *   ],
 * });
 * console.log(`from ${low} to ${high}`);
 * consistent; // true
 * ```
 */
export function estimateRiskAversion(options: EstimateOptions): Estimate {
  const hints = hintsForAView('pass calls: callsOf(view)');
  const fields = readRuleOptions(options, ['calls', 'wealth'], [], hints);
  const rules = readRulesWithBanker('estimateRiskAversion', fields);
  const wealth = readWealth(fields.wealth);
  const calls = readCalls('calls', fields.calls, rules, Infinity);
  calls.forEach((call, index) => {
    requireSolvableSize(`calls[${index}].remaining`, call.remaining);
    rejectClosingRow(`calls[${index}]`, call);
  });

  const indifference = calls.map((call) => indifferenceOf(rules, call, wealth));
  const deals = indifference.filter((_, index) => calls[index]!.decision === 'deal');
  const declined = indifference.filter((_, index) => calls[index]!.decision === 'noDeal');
  const floors = deals
    .map((value) => value ?? MAX_RISK_AVERSION)
    .filter((value) => value > -MAX_RISK_AVERSION);
  const ceilings = declined.filter((value) => value !== null);
  const low = floors.length > 0 ? Math.max(...floors) : null;
  const high = ceilings.length > 0 ? Math.min(...ceilings) : null;
  const consistent =
    !deals.includes(null) &&
    high !== -MAX_RISK_AVERSION &&
    (low === null || high === null || high - low >= LEAST_GAP);
  return { low, high, consistent, indifference };
}

/** Some data sets end each game with such a row. As a real decision, no risk aversion would explain it. */
function rejectClosingRow(field: string, { offer, decision, remaining }: FullCall): void {
  if (offer > 0 || decision !== 'deal' || remaining[0] === 0) return;
  throw invalidOption(
    field,
    `${field} takes an offer of 0 while every amount left is above 0, as a data set's closing row does; drop it`,
  );
}

function readWealth(given: unknown): number {
  if (typeof given === 'number' && given > 0) return readAmount('wealth', given);
  throw mustBe('wealth', 'an amount above 0', given);
}
