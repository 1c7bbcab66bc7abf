import { createCipheriv } from 'node:crypto';
import { randomLcg } from 'd3-random';
import { cryptoRng, dealOrNoDeal, montyHall, seededRng } from 'door-or-deal';
import fc from 'fast-check';
import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { chachaRng } from '../../src/core/chacha';
import { hashText } from '../../src/core/hash';
import { anySeed } from '../support/arbitraries';
import { expectEven } from '../support/bounds';
import { expectError, range, walk } from '../support/play';

const draws = (rng, count) => range(count).map(() => rng());

describe('seededRng', () => {
  test('is xoshiro128** on the hashed seed', () => {
    // The published algorithm, on unsigned 32-bit words.
    const word = (value) => BigInt.asUintN(32, value);
    const rotate = (value, bits) => word((value << bits) | (value >> (32n - bits)));
    fc.assert(
      fc.property(anySeed, (seed) => {
        const s = hashText(String(seed)).map((part) => word(BigInt(part)));
        s[3] |= 1n;
        const expected = range(20).map(() => {
          const result = word(rotate(word(s[1] * 5n), 7n) * 9n);
          const t = word(s[1] << 9n);
          s[2] ^= s[0];
          s[3] ^= s[1];
          s[1] ^= s[2];
          s[0] ^= s[3];
          s[2] ^= t;
          s[3] = rotate(s[3], 11n);
          return Number(result) / 2 ** 32;
        });
        expect(draws(seededRng(seed), 20)).toEqual(expected);
      }),
    );
  });

  test('reads a number as its text', () => {
    expect(draws(seededRng(-1.5), 3)).toEqual(draws(seededRng('-1.5'), 3));
    expect(draws(seededRng(-0), 3)).toEqual(draws(seededRng('0'), 3));
  });

  test('gives neighbouring seeds unrelated first draws', () => {
    const first = range(40_000).map((seed) => Math.floor(seededRng(seed)() * 8));
    const pairs = range(20_000).map((i) => `${first[2 * i]} ${first[2 * i + 1]}`);
    expectEven(pairs, 64);
  });

  test.each([NaN, Infinity, undefined, null, 1n, {}])('rejects the seed %s', (seed) => {
    expectError(() => seededRng(seed), 'INVALID_OPTIONS', 'seed must be a finite number or');
  });
});

test('cryptoRng is even, also across refills of its buffer', () => {
  const sample = draws(cryptoRng, 20_000);
  expectEven(
    sample.map((draw) => Math.floor(draw * 16)),
    16,
  );
  expectEven(
    sample.map((draw) => Math.floor(draw * 2 ** 53) % 16),
    16,
  );
  expect(new Set(sample).size).toBeGreaterThan(19_998);
});

test("the house's stream is ChaCha20, with the move's number as the nonce", () => {
  const anyKey = fc.array(fc.nat(2 ** 32 - 1), { minLength: 8, maxLength: 8 });
  fc.assert(
    fc.property(anyKey, fc.nat(4000), (key, move) => {
      const bytes = (words) => new Uint8Array(Uint32Array.from(words).buffer);
      const cipher = createCipheriv('chacha20', bytes(key), bytes([0, move, 0, 0]));
      const stream = cipher.update(Buffer.alloc(4 * 50));
      const expected = range(50).map((i) => stream.readUInt32LE(4 * i) / 2 ** 32);
      expect(draws(chachaRng(key, move), 50)).toEqual(expected);
    }),
  );
});

describe.each(Object.entries({ montyHall, dealOrNoDeal }))('as the rng of %s', (_, entry) => {
  test.each(
    Object.entries({
      'Math.random': Math.random,
      seedrandom: seedrandom('a'),
      'd3.randomLcg': randomLcg(0.5),
      'a constant 0': () => 0,
      'a constant just under 1': () => 1 - 2 ** -53,
    }),
  )('%s plugs in', (_, rng) => {
    const game = entry.createGame({ rng });
    expect(game.view(walk(game, rng).at(-1)).result).not.toBeNull();
    expect(entry.simulate({ rng, trials: 50 })).toMatchObject({ trials: 50, seed: null });
  });

  test.each([1, -0.1, NaN, '0.5', undefined])('a draw of %s is rejected', (draw) => {
    const rng = () => draw;
    expectError(() => entry.createGame({ rng }).start(), 'INVALID_RNG', 'at least 0 and below 1');
    expectError(() => entry.simulate({ rng }), 'INVALID_RNG');
  });

  test('only start draws', () => {
    let count = 0;
    const game = entry.createGame({ rng: () => ++count / 1000 });
    expect(count).toBe(0);
    const state = game.start();
    const dealt = count;
    walk(game, seededRng(1), state);
    expect(count).toBe(dealt);
  });
});
