import { mustBe } from '../../core/errors';
import { readOptions } from '../../core/options';
import { usualRound } from '../calculate-offer';
import { readAmountsLeft, readRulesWithBanker } from '../exact/readers';
import { shareIn, styleOffer } from '../offer';
import { RULE_KEYS, type Rules } from '../rules';
import { readCalls, readRound, type RecordedCall } from './recorded-call';

/** The rules, with an `edition` or a `banker` among them, and the game so far. */
export interface ForecastOptions extends Rules {
  /** The unopened amounts now, the player's own included: 2 or more, in any order. Required. */
  remaining: readonly number[];
  /**
   * The round of the offer to guess, from 1.
   * @defaultValue the first round that leaves at most that many cases, or else the last
   */
  round?: number | undefined;
  /** The banker's earlier calls in this game, oldest first. @defaultValue [] */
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
    throw mustBe('for a forecast, banker', 'a name or a style', banker);
  }
  const remaining = readAmountsLeft('remaining', fields.remaining);
  const round =
    readRound('round', fields.round, rounds.length) ?? usualRound(rules, remaining.length);
  const { calls = [] } = fields;
  const last = readCalls('calls', calls, rules).at(-1);
  const style = { ...banker, noise: 0 };
  const share = (round: number): number => shareIn(style, round, rounds.length);
  const usual = last ? styleOffer(style, last.remaining, share(last.round), () => 0) : 0;
  const factor = last && usual > 0 ? (1 + last.offer / usual) / 2 : 1;
  return styleOffer(style, remaining, share(round) * factor, () => 0);
}
