import { invalidOption } from '../../core/errors';
import { readList } from '../../core/options';
import { hintsForAView } from '../call-options';
import { readRules, type ResolvedRules, type Rules, readRuleOptions } from '../rules';
import type { BankerStyle, Rounding } from '../styles';
import { chooseMethod } from './model-selection';
import { OfferData } from './offer-data';
import { type FullCall, readCalls, type RecordedCall } from './recorded-call';
import { median } from './shares';

/**
 * The options of `fitBanker`: the rules, which must include an `edition` or `amounts`, and the
 * games. The rules' banker is ignored.
 */
export interface FitOptions extends Rules {
  /** Up to 100,000 games, each a list of calls. Required. */
  games: readonly (readonly RecordedCall[])[];
}

/** A style with its `power`, `shares`, `noise` and `rounding` filled in. */
export interface FittedStyle extends BankerStyle {
  /** The power of the mean that the banker starts from. */
  power: number;
  /** The banker's share of the power mean, for each round. */
  shares: number[];
  /** Always 0: the fit describes the typical offer, not the scatter around it. */
  noise: number;
  /** How the offers are rounded. */
  rounding: Rounding;
}

/** A banker fitted to real offers, with the errors of the fit. */
export interface Fit {
  /** The fitted style. You can pass it to any function as `banker`. */
  banker: FittedStyle;
  /** The median relative error, |fitted ÷ real − 1|, on the offers that were fitted: 0.1 is 10%. */
  error: number;
  /**
   * The median relative error on games that a fit has not seen, by cross-validation; `null` for a
   * single game.
   */
  unseenError: number | null;
}

const MAX_GAMES = 100_000;

/** Choosing the method takes hundreds of fits, so it uses a sample of about this many offers. */
const SAMPLE_SIZE = 5000;

/**
 * Fits a style to real offers. Calls whose offer or mean is 0 are left out. A round with no offers
 * is interpolated, or takes the nearest share, and a single game gets power 1. The same games
 * always give the same fit, but the method may change: a later release may fit better.
 *
 * @param options - The rules, which say how many rounds there are, and the games.
 * @throws {@link GameError} `INVALID_OPTIONS` for bad options, an invalid call, or no usable offer;
 * `TOO_LARGE` past 100,000 games, or for another option past its limit.
 * @see docs/fitting.md
 * @example
 * ```ts
 * import { fitBanker } from 'door-or-deal/deal-or-no-deal';
 *
 * const friday = [
 *   { remaining: [10, 50, 240], offer: 40 },
 *   { remaining: [10, 240], offer: 100 },
 * ];
 * const { banker } = fitBanker({ amounts: [1, 10, 50, 240], games: [friday] });
 * banker.shares; // [0.4, 0.8]
 * ```
 */
export function fitBanker(options: FitOptions): Fit {
  const fields = readRuleOptions(
    options,
    ['games'],
    [],
    hintsForAView('pass games: [callsOf(view)]'),
  );
  const rules = readRules(fields);
  if (fields.edition === undefined && fields.amounts === undefined) {
    throw invalidOption(null, 'fitBanker needs an edition or amounts, to know the rounds');
  }
  const games = readList('games', fields.games, (_, game) => game, 1, MAX_GAMES);
  const roundCount = rules.rounds.length;

  const { power, estimate, rounding } = chooseMethod(sampleOf(games, rules), roundCount);
  const data = new OfferData(readGames(games, rules), power, roundCount);
  const shares = data.shares(estimate);
  return {
    banker: { power, shares, noise: 0, rounding },
    error: median(data.errors(shares, rounding)),
    unseenError: data.gameCount > 1 ? data.unseenError(estimate, rounding) : null,
  };
}

/**
 * Yields each game's usable calls, if it has any. Every `stride`th game comes first, so that a
 * prefix is a systematic sample.
 */
function* readGames(
  games: readonly unknown[],
  rules: ResolvedRules,
  stride = 1,
): Generator<FullCall[]> {
  for (let first = 0; first < stride; first++) {
    for (let index = first; index < games.length; index += stride) {
      const calls = readCalls(`games[${index}]`, games[index], rules).filter(
        ({ offer, remaining }) => offer > 0 && remaining.at(-1)! > 0,
      );
      if (calls.length > 0) yield calls;
    }
  }
}

function sampleOf(games: readonly unknown[], rules: ResolvedRules): FullCall[][] {
  const sample: FullCall[][] = [];
  const stride = Math.ceil((games.length * rules.rounds.length) / SAMPLE_SIZE);
  let size = 0;
  for (const calls of readGames(games, rules, stride)) {
    sample.push(calls);
    if ((size += calls.length) >= SAMPLE_SIZE) break;
  }
  if (size > 0) return sample;
  throw invalidOption('games', 'games must have a call whose offer and mean are above 0');
}
