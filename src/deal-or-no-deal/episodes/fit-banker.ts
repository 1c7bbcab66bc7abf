import { invalidOption } from '../../core/errors';
import { readList, readOptions } from '../../core/options';
import { readRules, type ResolvedRules, RULE_KEYS, type Rules } from '../rules';
import type { BankerStyle, Rounding } from '../styles';
import { chooseMethod } from './method';
import { OfferTable } from './offer-table';
import { type FullCall, readCalls, type RecordedCall } from './recorded-call';
import { median } from './shares';

/** The rules, with an `edition` or `amounts` among them, and the games. Their banker is ignored. */
export interface FitOptions extends Rules {
  /** A list of calls for each game, of up to 100,000. Required. */
  games: readonly (readonly RecordedCall[])[];
}

/** A style with every field filled in. */
export interface FittedStyle extends BankerStyle {
  /** The power of the mean that he starts from. */
  power: number;
  /** His share of that mean, for each round. */
  shares: number[];
  /** Always 0, so that the exact functions take him. */
  noise: number;
  /** How he rounds his offers. */
  rounding: Rounding | number;
}

/** A banker who makes offers like some real ones. An error is a median of |fitted ÷ real − 1|. */
export interface Fit {
  /** The style. It can be handed to any function as `banker`. */
  banker: FittedStyle;
  /** The error on the offers that he was fitted to: 0.1 is 10%. */
  error: number;
  /** The error on games that a fit has not seen, by cross-validation; `null` for a single game. */
  unseenError: number | null;
}

const MAX_GAMES = 100_000;

/** Choosing the method takes hundreds of fits, so it goes by a sample of about this many offers. */
const SAMPLE_SIZE = 5000;

/**
 * Fits a style to real offers. Calls whose offer or mean is 0 are left out. A round with no offers
 * is interpolated, or takes the nearest share, and a single game gets power 1. The same games always
 * give the same fit, but the method is not frozen: a later release may fit better.
 *
 * @param options - The rules, which say how many rounds there are, and the games.
 * @throws {@link GameError} `INVALID_OPTIONS` for bad options, a call that makes no sense, or no
 * offer to go by; `TOO_LARGE` past 100,000 games.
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
  const fields = readOptions(options, [...RULE_KEYS, 'games']);
  if (fields.edition === undefined && fields.amounts === undefined) {
    throw invalidOption(null, 'fitBanker needs an edition or amounts, to know the rounds');
  }
  const rules = readRules(fields);
  const games = readList('games', fields.games, (_, game) => game, 1, MAX_GAMES);
  const roundCount = rules.rounds.length;

  const { power, estimate, rounding } = chooseMethod(sampleOf(games, rules), roundCount);
  const table = new OfferTable(readGames(games, rules), power, roundCount);
  const shares = table.shares(estimate);
  return {
    banker: { power, shares, noise: 0, rounding },
    error: median(table.errors(shares, rounding)),
    unseenError: table.gameCount > 1 ? table.unseenError(estimate, rounding) : null,
  };
}

/** The usable calls of each game that has some, a game at a time, taking every `stride`th first. */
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
