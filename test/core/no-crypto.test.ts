// In a file of its own, so that `cryptoRng` has no draws in store.

import { dealOrNoDeal, montyHall, seededRng } from 'door-or-deal';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { expectError } from '../support/play';

afterEach(() => vi.unstubAllGlobals());

describe.each([[undefined], [null], [{}]])('where crypto is %j', (crypto) => {
  test.each([montyHall, dealOrNoDeal])('only the default generator is rejected (%#)', (entry) => {
    vi.stubGlobal('crypto', crypto);
    for (const attempt of [entry.createGame().start, entry.simulate]) {
      expectError(attempt, 'INVALID_RNG', /pass an rng.*polyfill/);
    }
    expect(entry.createGame({ rng: seededRng(1) }).start().version).toBe(1);
    expect(entry.simulate({ seed: 1, trials: 5 }).trials).toBe(5);
  });
});
