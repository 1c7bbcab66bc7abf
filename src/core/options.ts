import {
  describe,
  type ErrorCode,
  type GameError,
  invalidOption,
  joinWithOr,
  mustBe,
  pathOf,
} from './errors';

/** An object from the user, whose values have not been checked yet. */
export type Fields = Readonly<Record<string, unknown>>;

/** Words that belong somewhere else, each with what to write instead. There, `$&` stands for the word. */
export type Hints = readonly (readonly [words: RegExp, hint: string])[];

/** The optimal strategy has no name. */
export const STRATEGY_HINTS: Hints = [[/^(best|optimal)$/, 'use solve(rules).strategy']];

/** A machine's generator makes every draw, those of the house too. */
export const SETUP_HINTS: Hints = [
  [/^(seed|rng)$/, 'for each start, make a machine with rng: seededRng(seed)'],
];

/** The most cases, rounds, hosts or strategies. */
export const MAX_ITEMS = 1000;

/** True for an object with fields: not a list, a promise, a `Map` or the like. */
export function isRecord(value: unknown): value is Fields {
  return (
    typeof value === 'object' &&
    value !== null &&
    (value.constructor === Object || Object.prototype.toString.call(value) === '[object Object]')
  );
}

export function readRecord(field: string, value: unknown, code?: ErrorCode): Fields {
  if (!isRecord(value)) throw mustBe(field, 'an object', value, code);
  return value;
}

/**
 * An object with only `known` keys, and perhaps `ignored` ones, which error messages do not
 * suggest.
 */
export function readFields(
  field: string,
  value: unknown,
  known: readonly string[],
  ignored: readonly string[] = [],
  hints: Hints = [],
): Fields {
  const fields = readRecord(field, value);
  for (const key of Object.keys(fields)) {
    if (known.includes(key) || ignored.includes(key)) continue;
    const unknown = field === 'options' ? 'option' : `field of ${field}:`;
    const quoted = describe(key);
    throw invalidOption(
      (pathOf(field) ? `${field}.` : '') + quoted.slice(1, -1),
      `unknown ${unknown} ${quoted}; ${suggest(key, known, hints) ?? `use ${oneOf(known)}`}`,
      `${field} has an unknown field`,
    );
  }
  return fields;
}

/** The keys of a type. They are given as an object, so that the compiler finds one that is left out. */
export function keysOf<Type>(keys: Record<keyof Type, true>): string[] {
  return Object.keys(keys);
}

/** A public function's one argument, which may be left out. */
export function readOptions(
  value: unknown = {},
  known: readonly string[],
  ignored?: readonly string[],
  hints?: Hints,
): Fields {
  return readFields('options', value, known, ignored, hints);
}

export function tooLarge(
  subject: string,
  limit: number,
  value: number,
  field: string | null = subject,
): GameError {
  return mustBe(subject, `at most ${limit}`, value, 'TOO_LARGE', field);
}

/** A finite number from `min` to `max`. Here and below, -0 becomes 0, as it would in JSON. */
export function readNumber(field: string, value: unknown, min: number, max = Infinity): number {
  if (typeof value === 'number' && Number.isFinite(value) && value >= min && value <= max) {
    return value + 0;
  }
  throw mustBe(field, `a number ${range(min, max)}`, value);
}

export function readInteger(field: string, value: unknown, min: number, max = Infinity): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) {
    return value + 0;
  }
  throw mustBe(field, `a whole number ${range(min, max)}`, value);
}

/** A whole number. Past `limit` it is `TOO_LARGE` rather than invalid. */
export function readCount(field: string, value: unknown, min: number, limit: number): number {
  const count = readInteger(field, value, min);
  if (count > limit) throw tooLarge(field, limit, count);
  return count;
}

export function readBoolean(field: string, value: unknown): boolean {
  if (typeof value !== 'boolean') throw mustBe(field, 'true or false', value);
  return value;
}

export function readFunction<F>(field: string, value: unknown): F {
  if (typeof value !== 'function') throw mustBe(field, 'a function', value);
  return value as F;
}

/** One of `names`. `otherwise` tells the user what else the field takes. */
export function readName<Name extends string>(
  field: string,
  value: unknown,
  names: readonly Name[],
  otherwise: readonly string[] = [],
  hints: Hints = [],
): Name {
  const name = names.find((known) => known === value);
  if (name) return name;
  const redacted = `${field} must be ${oneOf(names, otherwise)}`;
  const hint = typeof value === 'string' && suggest(value, names, hints);
  const message = `${redacted}, not ${describe(value)}`;
  throw invalidOption(field, hint ? `${message}; ${hint}` : message, redacted);
}

/** A copy of a list of `min` to `limit` items, each read by `readItem`. A hole is `undefined`. */
export function readList<Item>(
  field: string,
  value: unknown,
  readItem: (field: string, item: unknown, index: number) => Item,
  min = 1,
  limit = MAX_ITEMS,
): Item[] {
  if (!Array.isArray(value) || value.length < min) {
    throw mustBe(field, min > 0 ? `a list of ${min} or more` : 'a list', value);
  }
  const { length } = value;
  if (length > limit) throw tooLarge(`the length of ${field}`, limit, length, field);
  const items: Item[] = [];
  for (let index = 0; index < length; index++) {
    items.push(readItem(`${field}[${index}]`, value[index], index));
  }
  return items;
}

export function readWeight(field: string, value: unknown): number {
  return readNumber(field, value, 0);
}

export function requireSomeWeight(field: string, weights: readonly number[]): void {
  if (weights.some((weight) => weight > 0)) return;
  throw invalidOption(field, `the weights of ${field} must not all be zero`);
}

function range(min: number, max: number): string {
  return max === Infinity ? `from ${min} up` : `from ${min} to ${max}`;
}

export function oneOf(names: readonly string[], otherwise: readonly string[] = []): string {
  return joinWithOr([...names.map((name) => `"${name}"`), ...otherwise]);
}

function suggest(word: string, known: readonly string[], hints: Hints): string | undefined {
  if (word.length > 30) return undefined;
  if (word === 'seed' && known.includes('rng')) return 'use rng: seededRng(seed)';
  for (const [words, hint] of hints) if (words.test(word)) return word.replace(words, hint);
  let hint: string | undefined;
  let nearest = word.length > 4 ? 3 : 2;
  for (const name of known) {
    const distance = editDistance(singular(word), singular(name));
    if (distance < nearest) [nearest, hint] = [distance, `did you mean "${name}"?`];
  }
  return hint;
}

function singular(word: string): string {
  return word.toLowerCase().replace(/ies$/, 'y');
}

function editDistance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (let i = 0; i < from.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < to.length; j++) {
      next.push(Math.min(row[j]! + (from[i] === to[j] ? 0 : 1), row[j + 1]! + 1, next[j]! + 1));
    }
    row = next;
  }
  return row[to.length]!;
}
