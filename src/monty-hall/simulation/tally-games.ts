import { mustBe } from '../../core/errors';
import { MAX_ITEMS, readBoolean, readInteger, readName } from '../../core/options';
import { tallyGames } from '../../core/tally-games';
import type { View } from '../view';
import { ENDINGS, kindFrom, newScore, scoreKind, type Tally, toTally } from './tally';

/** The options of `tally`. */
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
 * Summarises games that people played, exactly as {@link simulate} does its own: the win rate, with its
 * confidence interval. Use it to pool a class's games, or for a player's record.
 *
 * @param options - The finished games, and the confidence level.
 * @returns The tally, or `null` if there are no games.
 * @throws {@link GameError} `INVALID_OPTIONS` for bad options, and for an entry of `games` that is not
 * the view of a finished game. The error's `field` names the entry, such as `games[3]`.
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
export function tally(options: TallyOptions): Tally | null {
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
