import { invalidOption, mustBe, recode } from './errors';
import { type Fields, readRecord } from './options';
import { DEFAULT_CONFIDENCE, readConfidence } from './simulate';
import { zScore } from './statistics';

/** A game's running totals over finished views. */
export interface Counter<Tally> {
  /** A field that only this game's results have. */
  readonly resultField: string;
  /** Checks the fields that it counts, and counts them. */
  add(view: Fields, result: Fields): void;
  toTally(z: number): Tally;
}

export const TALLY_KEYS = ['games', 'confidence'];

/** The z-score for the `confidence` option of `tally`. */
export function readZScore({ confidence = DEFAULT_CONFIDENCE }: Fields): number {
  return zScore(readConfidence('confidence', confidence));
}

/** Counts the `games` of the options one at a time, and keeps none of them. */
export function tallyGames<Tally>(options: Fields, counter: Counter<Tally>): Tally | null {
  const { games } = options;
  const z = readZScore(options);
  if (!isIterable(games))
    throw mustBe('games', 'a list or other iterable of finished views', games);
  let count = 0;
  for (const game of games) {
    recode('INVALID_OPTIONS', `games[${count++}]`, () => addGame(game, counter));
  }
  return count > 0 ? counter.toTally(z) : null;
}

function isIterable(value: unknown): value is Iterable<unknown> {
  if (typeof value !== 'object' || value === null) return false;
  return typeof (value as Partial<Iterable<unknown>>)[Symbol.iterator] === 'function';
}

function addGame(game: unknown, counter: Counter<unknown>): void {
  const view = readRecord('a game', game);
  if ('layout' in view) throw invalidOption(null, 'it is a state; pass game.view(state)');
  if (view.phase !== 'over') throw mustBe('phase', '"over", as in a finished game', view.phase);
  const result = readRecord('result', view.result);
  if (!(counter.resultField in result)) {
    throw invalidOption(
      null,
      `it is not a view of this game: its result has no ${counter.resultField}`,
    );
  }
  counter.add(view, result);
}
