import { GameError, invalidOption, mustBe } from './errors';
import { hashText, rotate } from './hash';
import { readFunction } from './options';

/**
 * A pluggable random number generator (RNG): each call returns a number in [0, 1). Pass one as the
 * `rng` option of `createGame` or `simulate`. `Math.random`, `seedrandom(…)` and `d3.randomLcg(…)`
 * work as they are. A seeded generator must hash its seed, as {@link seededRng} does: with `pure-rand`'s
 * xoroshiro, small seeds all give the same first game.
 */
export type Rng = () => number;

/** How many values a 32-bit word has. */
export const WORD = 4294967296;

/**
 * A seeded, deterministic random number generator (xoshiro128**), for reproducible games: one seed
 * gives the same draws on every runtime and in every release. The seed is hashed, so 1, 2 and 3
 * give unrelated games. It is for tests, lessons and replays; where prizes are real, keep the
 * default {@link cryptoRng}. Players who share a seed get the same games, so give each a different
 * one if you will pool their results.
 *
 * @param seed - A string, or a finite number, which means `String(seed)`.
 * @throws {@link GameError} `INVALID_OPTIONS` for any other seed.
 * @see docs/randomness.md
 * @example
 * ```ts
 * import { createGame, seededRng } from 'door-or-deal/monty-hall';
 *
 * const game = createGame({ rng: seededRng('lesson 4, student 17') });
 * ```
 */
export function seededRng(seed: number | string): Rng {
  // This is what happens at the first draw from `rng: seededRng`.
  if (seed === undefined)
    throw invalidOption(
      'seed',
      'seed must be a finite number or a string; call seededRng with a seed, as in rng: seededRng(1)',
    );
  let [a, b, c, d] = hashText(String(readSeed(seed)));
  // An all-zero state would make xoshiro return 0 forever.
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
 * A cryptographically secure random number generator: 53 bits a draw, from Web Crypto. It is the
 * default of every machine, and the one to use where prizes are real.
 *
 * @throws {@link GameError} `INVALID_RNG` where there is no Web Crypto, as in React Native.
 * @see docs/randomness.md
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
  throw mustBe(field, 'a finite number or a string', seed);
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
