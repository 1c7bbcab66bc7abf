import { invalidOption, mustBe } from '../../core/errors';
import {
  type Fields,
  MAX_ITEMS,
  readBoolean,
  readCount,
  readInteger,
  readName,
  readOptions,
} from '../../core/options';
import { MAX_TRIALS } from '../../core/simulate';
import { readZScore, TALLY_KEYS, tallyGames } from '../../core/tally-games';
import type { View } from '../view';
import { ENDINGS, kindFrom, newScore, scoreKind, scorePlayed, type Tally, toTally } from './tally';

/** The options of `tally`, for games of which only two counts are known. */
export interface TallyCounts {
  /** How many games were played to the end, each with an offer to switch: up to 2^53 − 1. Required. */
  games: number;
  /** How many of the games were won. Count those who switched apart from those who stayed. Required. */
  wins: number;
  /** The confidence level of the intervals, above 0 and below 1. @defaultValue 0.95 */
  confidence?: number | undefined;
}

/** The options of `tally`, for games that were played on a machine. */
export interface TallyOptions {
  /**
   * The final views of the games: any iterable, also after a trip through JSON. They may have different
   * rules. Required.
   */
  games: Iterable<View>;
  /** The confidence level of the intervals, above 0 and below 1. @defaultValue 0.95 */
  confidence?: number | undefined;
}

/**
 * The win rate and its confidence interval, from two counts: for a class that played with cups and
 * paper. The result is that of the games' views.
 *
 * @param options - The numbers of games and of wins, and the confidence level.
 * @returns The tally, or `null` for 0 games.
 * @throws {@link GameError} `INVALID_OPTIONS` unless both counts are whole numbers, with `wins` at most
 * `games`; `TOO_LARGE` past 2^53 − 1 games.
 * @see docs/simulation.md#pooling-a-classs-games
 * @example
 * ```ts
 * import { tally } from 'door-or-deal/monty-hall';
 *
 * tally({ games: 60, wins: 41 })?.interval.map((end) => end.toFixed(2)); // ['0.56', '0.79']
 * ```
 */
export function tally(options: TallyCounts): Tally | null;
/**
 * Summarises games that people played, exactly as {@link simulate} does its own: the win rate, with its
 * confidence interval. Use it to pool a class's games, or for a player's record.
 *
 * @param options - The finished games, and the confidence level.
 * @returns The tally, or `null` if there are no games.
 * @throws {@link GameError} `INVALID_OPTIONS` for bad options, and for an entry of `games` that is not
 * the view of a finished game. The error's `field` names the entry, such as `games[3]`.
 * @see docs/simulation.md#pooling-a-classs-games
 * @example
 * ```ts
 * import { createGame, tally } from 'door-or-deal/monty-hall';
 *
 * const game = createGame();
 * const games = [1, 2, 3].map((door) => {
 *   const offered = game.play(game.start({ prizeDoors: [2] }), { type: 'pick', door });
 *   return game.view(game.play(offered, { type: 'switch' }));
 * });
 * tally({ games })?.wins; // 2
 * ```
 */
export function tally(options: TallyOptions): Tally | null;
export function tally(options: TallyCounts | TallyOptions): Tally | null {
  const fields = readOptions(options, [...TALLY_KEYS, 'wins']);
  const { games, wins } = fields;
  if (wins === undefined && typeof games !== 'number') return tallyViews(fields);
  if (wins === undefined)
    throw invalidOption('wins', 'a number of games needs wins: how many were won');
  if (typeof games === 'object' && games !== null) {
    throw invalidOption('wins', 'wins needs a number of games; views already say who won');
  }
  return tallyCounts(fields);
}

function tallyCounts(options: Fields): Tally | null {
  const score = newScore();
  const games = readCount('games', options.games, 0, MAX_TRIALS);
  scorePlayed(score, games, readInteger('wins', options.wins, 0, games));
  const z = readZScore(options);
  return games > 0 ? toTally(score, z) : null;
}

function tallyViews(options: Fields): Tally | null {
  const score = newScore();
  return tallyGames(options, {
    resultField: 'won',
    add(view, result) {
      const won = readBoolean('result.won', result.won);
      const ending = readName('result.ending', result.ending, ENDINGS);
      if (won && ending === 'spoiled') throw mustBe('result.won', 'false in a spoiled game', won);
      const round = readInteger('round', view.round, 1, MAX_ITEMS);
      scoreKind(score, kindFrom({ ending, round }, won), 1);
    },
    toTally: (z) => toTally(score, z),
  });
}
