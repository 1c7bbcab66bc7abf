import { mustBe } from '../../core/errors';
import { readOptions } from '../../core/options';
import { readRemaining, readRound, readRulesWithBanker, usualRound } from '../call-options';
import { offerAt, powerMean, raisedMeanOf, shareIn } from '../offer';
import { RULE_KEYS, type Rules } from '../rules';
import type { ResolvedStyle } from '../styles';
import { type FullCall, readCalls, type RecordedCall } from './recorded-call';

/** The rules, with an `edition` or a `banker` among them, and the game so far. */
export interface ForecastOptions extends Rules {
  /** The unopened amounts now, the player's own included: 2 or more, in any order. Required. */
  remaining: readonly number[];
  /**
   * The round of the offer to guess, from 1.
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
 * The best guess at a real banker's next offer. One who has been more generous than his style, or
 * less, tends to stay so. With no earlier calls, it is the style's own offer, without noise. The
 * formula is not frozen: a later release may guess better.
 *
 * @param options - The rules, the amounts that remain, and the earlier calls.
 * @returns An amount, rounded and bounded as the style's offers are.
 * @throws {@link GameError} `INVALID_OPTIONS` or `TOO_LARGE` for bad options, a call that makes no
 * sense, or a banker who is a function.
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
  const fields = readOptions(options, [...RULE_KEYS, 'remaining', 'round', 'calls']);
  const rules = readRulesWithBanker('forecastOffer', fields);
  const { banker, rounds } = rules;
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
    readRound('round', fields.round, rounds.length) ?? usualRound(rules, remaining.length);
  const { calls = [] } = fields;
  const last = latestOf(readCalls('calls', calls, rules));
  const share = shareIn(banker, round, rounds.length);
  if (!last) return offerAt(banker, share, remaining);
  const lean = leanOf(banker, shareIn(banker, last.round, rounds.length), last);
  return offerAt(banker, Math.max(share + lasting(lean, remaining.length), 0), remaining);
}

/** The call with the fewest amounts, and of several such, the last. */
function latestOf(calls: readonly FullCall[]): FullCall | undefined {
  const fewest = Math.min(...calls.map(({ remaining }) => remaining.length));
  return calls.filter(({ remaining }) => remaining.length === fewest).at(-1);
}

/** By how large a share a real offer was above the style's own, or below it. */
function leanOf(style: ResolvedStyle, share: number, { remaining, offer }: FullCall): number {
  const whole = powerMean(raisedMeanOf(remaining, style.power), style.power);
  return whole > 0 ? (offer - offerAt(style, share, remaining)) / whole : 0;
}

/**
 * How much of a lean is still there at the next call. In real games less of it lasts as the cases
 * run out, and stinginess lasts less than generosity. docs/episodes.md says how well this does.
 */
function lasting(lean: number, casesLeft: number): number {
  return ((lean > 0 ? lean : 0.75 * lean) * (casesLeft - 1)) / (casesLeft + 2);
}
