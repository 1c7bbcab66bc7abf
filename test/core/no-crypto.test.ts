import { afterEach, describe, expect, test, vi } from 'vitest';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.resetModules();
});

describe.each([[undefined], [null], [{}]])('where crypto is %j', (crypto) => {
  test.each(['montyHall', 'dealOrNoDeal'])(
    '%s rejects only the default generator',
    async (name) => {
      // A fresh copy of the library, whose `cryptoRng` has no draws in store.
      vi.resetModules();
      const { createGame, seededRng, simulate } = (await import('door-or-deal'))[name];
      vi.stubGlobal('crypto', crypto);
      for (const attempt of [createGame().start, simulate]) {
        expect(attempt).toThrow(
          expect.objectContaining({
            code: 'INVALID_RNG',
            message: expect.stringMatching(/pass an rng.*polyfill/),
          }),
        );
      }
      expect(createGame({ rng: seededRng(1) }).start().version).toBe(1);
      expect(simulate({ seed: 1, trials: 5 }).trials).toBe(5);
    },
  );
});
