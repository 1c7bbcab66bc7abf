import { GameError, mustBe } from './errors';
import { hashText, rotate } from './hash';
import { readFunction } from './options';

/**
 * A source of randomness: each call gives a number in [0, 1). `Math.random`, `seedrandom(…)` and
 * `d3.randomLcg(…)` fit as they are.
 */
export type Rng = () => number;

/** How many values a 32-bit word has. */
export const WORD = 4294967296;

/**
 * A repeatable generator (xoshiro128**): one seed gives the same draws on every runtime and in
 * every release. The seed is hashed, so 1, 2 and 3 give unrelated games. It is for tests, lessons
 * and replays; where prizes are real, keep the default {@link cryptoRng}.
 *
 * @param seed - A text, or a finite number, which means `String(seed)`.
 * @throws {@link GameError} `INVALID_OPTIONS` for any other seed.
 * @example
 * ```ts
 * import { createGame, seededRng } from 'door-or-deal/monty-hall';
 *
 * const game = createGame({ rng: seededRng('lesson 4') }); // the same games for the whole class
 * ```
 */
export function seededRng(seed: number | string): Rng {
  let [a, b, c, d] = hashText(String(readSeed(seed)));
  // The one state that xoshiro never leaves is all zeros.
  d |= 1;
  return () => {
    const word = Math.imul(rotate(Math.imul(b, 5), 7), 9);
    const shifted = b << 9;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = rotate(d, 11);
    return (word >>> 0) / WORD;
  };
}

let buffer: Uint32Array<ArrayBuffer> | undefined;
let unused = 0;

/**
 * Unpredictable draws from Web Crypto, 53 bits each. It is the default of every machine, and the
 * one to use where prizes are real.
 *
 * @throws {@link GameError} `INVALID_RNG` where there is no Web Crypto, as in React Native.
 * @example
 * ```ts
 * import { cryptoRng } from 'door-or-deal';
 *
 * console.log(cryptoRng() < 0.5 ? 'heads' : 'tails');
 * ```
 */
export const cryptoRng: Rng = () => {
  buffer ??= new Uint32Array(1024);
  if (unused === 0) unused = refill(buffer).length;
  return (buffer[--unused]! + (buffer[--unused]! >>> 11) / 2 ** 21) / WORD;
};

function refill(words: Uint32Array<ArrayBuffer>): Uint32Array {
  if (typeof crypto === 'object' && crypto?.getRandomValues) return crypto.getRandomValues(words);
  throw new GameError(
    'INVALID_RNG',
    'there is no Web Crypto here: pass an rng (or to simulate, a seed), or add a polyfill for crypto.getRandomValues',
  );
}

export function readSeed(seed: unknown, field = 'seed'): number | string {
  if (typeof seed === 'string') return seed;
  if (typeof seed === 'number' && Number.isFinite(seed)) return seed + 0;
  throw mustBe(field, 'a finite number or a text', seed);
}

/** The user's generator, with every draw checked. */
export function readRng(given: unknown = cryptoRng): Rng {
  const rng = readFunction<() => unknown>('rng', given);
  return () => {
    const draw = rng();
    if (typeof draw === 'number' && draw >= 0 && draw < 1) return draw + 0;
    throw mustBe('a draw from rng', 'at least 0 and below 1', draw, 'INVALID_RNG');
  };
}
