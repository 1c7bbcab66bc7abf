import { KEY_WORDS } from './chacha';
import { GameError, mustBe, recode } from './errors';
import { freezeDeep, sameJson, toJson } from './json';
import { judge } from './judge';
import { readInteger, readList, readRecord } from './options';
import { WORD } from './rng';
import type { Rulebook, Types } from './rulebook';

/** The format of a saved game. Raising it takes a migration in `replay`, and a new fixture. */
const VERSION = 1;

/** The inside of a `State`. It has nothing derived, so no part can disagree with another. */
export interface Saved<Move = unknown> {
  readonly game: string;
  readonly version: number;
  readonly rules: unknown;
  readonly layout: unknown;
  readonly key: readonly number[];
  readonly history: readonly Move[];
}

/** A state, and the position that its history leads to. */
export interface Game<T extends Types> {
  readonly state: Saved<T['move']>;
  readonly position: T['position'];
}

/** Resolved rules, with the frozen JSON form that states carry. */
export interface SealedRules<T extends Types> {
  readonly rules: T['rules'];
  readonly json: unknown;
}

export function sealRules<T extends Types>(rules: T['rules']): SealedRules<T> {
  return { rules, json: freezeDeep(toJson(rules)) };
}

export function newGame<T extends Types>(
  book: Rulebook<T>,
  { rules, json }: SealedRules<T>,
  layout: T['layout'],
  key: readonly number[],
): Game<T> {
  const state = {
    game: book.name,
    version: VERSION,
    rules: json,
    layout: freezeDeep(layout),
    key: Object.freeze(key),
    history: Object.freeze([]),
  };
  return { state: Object.freeze(state), position: book.begin(rules, layout) };
}

export function withHistory<Move>(state: Saved, history: Move[]): Saved<Move> {
  const { game, version, rules, layout, key } = state;
  return Object.freeze({ game, version, rules, layout, key, history: Object.freeze(history) });
}

export function parseSaved(text: string): unknown {
  let saved: unknown;
  try {
    saved = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    // The parser's own message quotes the text, which is secret.
    throw new GameError('INVALID_STATE', 'the state is not valid JSON; it may be cut short');
  }
  if (typeof saved !== 'string') return saved;
  throw new GameError(
    'INVALID_STATE',
    'the state was encoded twice; call JSON.stringify on it once',
  );
}

/** Rebuilds a game from an untrusted state, judging every move again. */
export function replay<T extends Types>(
  book: Rulebook<T>,
  own: SealedRules<T>,
  given: unknown,
): Game<T> {
  const rebuild = (): Game<T> => {
    if (typeof given === 'string') throw mustBe('a state', 'an object; restore reads text', given);
    const saved = readRecord('a state', given);
    if (typeof saved.game !== 'string') {
      throw new GameError(
        'INVALID_STATE',
        'phase' in saved
          ? 'it is a view, from which no game can go on'
          : 'the first argument must be the state itself, not an action or a wrapper such as a ref',
      );
    }
    if (saved.game !== book.name) throw mustBe('game', `"${book.name}"`, saved.game);
    if (saved.version !== VERSION) {
      throw mustBe('version', `${VERSION}, the newest that this release reads`, saved.version);
    }
    const sealed = readRules(book, own, saved.rules);
    const layout = book.readSavedLayout(saved.layout, sealed.rules);
    const key = readList('key', saved.key, readWord, KEY_WORDS, KEY_WORDS);
    const { state, position } = newGame(book, sealed, layout, key);
    const readMove = (_: string, entry: unknown): T['move'] => {
      const move = recode('INVALID_STATE', 'history', () => judge(book, position, entry), true);
      book.apply(position, move);
      return freezeDeep(move);
    };
    // The length needs no limit: the judge rejects the first entry past the end of the game.
    const history = readList('history', saved.history, readMove, 0, Infinity);
    return { state: withHistory(state, history), position };
  };
  return recode('INVALID_STATE', 'not a state of this game', rebuild, true);
}

function readWord(field: string, word: unknown): number {
  return readInteger(field, word, 0, WORD - 1);
}

function readRules<T extends Types>(
  book: Rulebook<T>,
  own: SealedRules<T>,
  given: unknown,
): SealedRules<T> {
  if (sameJson(own.json, given)) return own;
  const saved = { ...book.omissibleRules, ...readRecord('rules', given) };
  const sealed = sealRules<T>(book.readSavedRules(saved, own.rules));
  // A missing field must not get its default, or the game would go on under other rules.
  if (!sameJson(sealed.json, saved)) throw mustBe('rules', 'complete, as they were saved', saved);
  return sealed;
}
