import { describe, mustBe } from '../../core/errors';
import {
  MAX_ITEMS,
  readInteger,
  readList,
  readName,
  readOptions,
  readRecord,
} from '../../core/options';
import { TALLY_KEYS, tallyGames } from '../../core/tally-games';
import { readAmount } from '../prizes';
import { readCurrency } from '../rules';
import type { View } from '../view';
import { Frequencies, medianOf } from './histogram';
import { type Reach, widest } from './intervals';
import { Score, type Tally } from './tally';

/** The options of `tally`. */
export interface TallyOptions {
  /**
   * The final views of the games: any iterable, also after a trip through JSON. They may have different
   * rules, but not different currencies. Required.
   */
  games: Iterable<View>;
  /** The confidence level of the intervals, above 0 and below 1. @defaultValue 0.95 */
  confidence?: number | undefined;
}

/**
 * Summarises games that people played, as {@link simulate} does its own: the mean winnings with a
 * confidence interval, and a histogram. The median is exact, `reach` spans all of the games' boards, and
 * `dealsByRound` is as long as the longest schedule.
 *
 * @param options - The finished games, and the confidence level.
 * @returns The tally, or `null` if there are no games.
 * @throws {@link GameError} `INVALID_OPTIONS` for bad options, and for an entry of `games` that is not
 * the view of a finished game or is in another currency. The error's `field` names the entry, such as `games[3]`.
 * @see docs/simulation.md#pooling-a-classs-games
 * @example
 * ```ts
 * import { createGame, tally } from 'door-or-deal/deal-or-no-deal';
 *
 * const game = createGame({ amounts: [10, 20, 90] });
 * const games = [2, 3].map((caseNumber) => {
 *   let state = game.play(game.start({ layout: [10, 20, 90] }), { type: 'pick', caseNumber: 1 });
 *   state = game.play(state, { type: 'open', caseNumber });
 *   return game.view(game.play(state, { type: 'deal' }));
 * });
 * tally({ games })?.mean; // 32.5
 * ```
 */
export function tally(options: TallyOptions): Tally | null {
  const score = new Score(MAX_ITEMS, null);
  const frequencies = new Frequencies();
  let currency: string | undefined;
  let mostRounds = 0;
  return tallyGames(readOptions(options, TALLY_KEYS), {
    resultField: 'winnings',
    add(view, { winnings, winner }) {
      currency ??= readCurrency(view.currency);
      if (view.currency !== currency) {
        throw mustBe('currency', `${describe(currency)}, as in the first game`, view.currency);
      }
      const roundCount = readInteger('roundCount', view.roundCount, 1, MAX_ITEMS);
      mostRounds = Math.max(mostRounds, roundCount);
      if ((view.board ?? null) !== null) {
        const reach = readReach(view.board);
        score.reach = widest(score.reach ?? reach, reach);
      }
      const amount = readAmount('result.winnings', winnings);
      frequencies.add(amount, 1);
      score.add(
        amount,
        winner !== null &&
          readName('result.winner', winner, ['player', 'banker', 'tie'], ['null']) === 'player',
        view.deal === null
          ? 0
          : readInteger('deal.round', readRecord('deal', view.deal).round, 1, roundCount),
      );
    },
    toTally(z) {
      const all = score.toTally(z);
      const median = medianOf(frequencies.toBins(), 0);
      return { ...all, median, dealsByRound: all.dealsByRound.slice(0, mostRounds) };
    },
  });
}

function readReach(board: unknown): Reach {
  const readEntry = (field: string, entry: unknown): number =>
    readAmount(`${field}.amount`, readRecord(field, entry).amount);
  const amounts = readList('board', board, readEntry, 3);
  return { low: Math.min(...amounts), high: Math.max(...amounts) };
}
