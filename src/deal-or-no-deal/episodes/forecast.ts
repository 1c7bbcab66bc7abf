import { mustBe } from '../../core/errors';
import {
  hintsForAView,
  readRemaining,
  readRound,
  readRulesWithBanker,
  defaultRound,
} from '../call-options';
import { styleOffer, powerMean, raisedMeanOf, shareIn } from '../offer';
import { type Rules, readRuleOptions } from '../rules';
import { type FullCall, readCalls, type RecordedCall } from './recorded-call';

/**
 * The options of `forecastOffer`: the rules, which must include an `edition`, a `banker` or
 * `amounts`, and the game so far.
 */
export interface ForecastOptions extends Rules {
  /** The unopened amounts now, the player's own included: 2 or more, in any order. Required. */
  remaining: readonly number[];
  /**
   * The round of the offer to forecast, from 1.
   * @defaultValue the first round that leaves at most that many cases, or else the last
   */
  round?: number | undefined;
  /**
   * The banker's earlier calls in this game, in any order. The forecast uses the latest: the one with
   * the fewest amounts, and of several such, the last.
   * @defaultValue []
   */
  calls?: readonly RecordedCall[] | undefined;
}

/**
 * Forecasts a real banker's next offer. A banker who has been more generous than his style, or
 * less, tends to stay so. With no earlier calls, it is the style's own offer, without noise. The
 * formula may change in a later release.
 *
 * @param options - The rules, the amounts that remain, and the earlier calls.
 * @returns An amount, rounded and clamped as the style's offers are.
 * @throws {@link GameError} `INVALID_OPTIONS` or `TOO_LARGE` for bad options, an invalid call, or a
 * banker who is a function.
 * @see docs/episodes.md#the-next-offer
 * @example
 * ```ts
 * import { forecastOffer } from 'door-or-deal/deal-or-no-deal';
 *
 * const now = { edition: 'us', remaining: [10, 5000, 400_000] } as const;
 * forecastOffer(now); // 127000
 *
 * const stingy = { remaining: [10, 750, 5000, 400_000], offer: 60_000 };
 * forecastOffer({ ...now, calls: [stingy] }) < 127_000; // true
 * ```
 */
export function forecastOffer(options: ForecastOptions): number {
  const hints = hintsForAView('pass remaining: view.remaining and calls: callsOf(view)');
  const fields = readRuleOptions(options, ['remaining', 'round', 'calls'], [], hints);
  const rules = readRulesWithBanker('forecastOffer', fields);
  const { amounts, banker, rounds } = rules;
  if (typeof banker === 'function') {
    throw mustBe(
      'for a forecast, banker',
      'a name or a style',
      banker,
      'INVALID_OPTIONS',
      'banker',
    );
  }
  const remaining = readRemaining('remaining', fields.remaining);
  const round =
    readRound('round', fields.round, rounds.length) ?? defaultRound(rules, remaining.length);
  const { calls = [] } = fields;
  const last = latestOf(readCalls('calls', calls, rules));
  const share = shareIn(banker, round, rounds.length);
  const offerOn = (left: readonly number[], at: number): number =>
    styleOffer(banker, amounts, at, left);
  if (!last) return offerOn(remaining, share);
  // How far the last real offer was from the style's own, as a share of the power mean.
  const expected = offerOn(last.remaining, shareIn(banker, last.round, rounds.length));
  const whole = powerMean(raisedMeanOf(last.remaining, banker.power), banker.power);
  const deviation = whole > 0 ? (last.offer - expected) / whole : 0;
  return offerOn(remaining, Math.max(share + carriedOver(deviation, remaining.length), 0));
}

/** The call with the fewest amounts, and of several such, the last. */
function latestOf(calls: readonly FullCall[]): FullCall | undefined {
  const fewest = Math.min(...calls.map(({ remaining }) => remaining.length));
  return calls.filter(({ remaining }) => remaining.length === fewest).at(-1);
}

/**
 * How much of a deviation is added to the next call's share. In real games, less carries over as the cases
 * run out, and less of a low offer than of a high one. The 2 and the 0.75 are shared by all editions;
 * docs/episodes.md has the forecast's errors.
 */
function carriedOver(deviation: number, casesLeft: number): number {
  return ((deviation > 0 ? deviation : 0.75 * deviation) * (casesLeft - 1)) / (casesLeft + 2);
}
