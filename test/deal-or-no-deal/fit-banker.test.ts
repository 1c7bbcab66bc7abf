import { calculateOffer, editions, fitBanker, seededRng } from 'door-or-deal/deal-or-no-deal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shuffleFolds } from '../../src/deal-or-no-deal/episodes/offer-data';
import { anyAmount, anySeededRng } from '../support/arbitraries';
import { expectEven } from '../support/bounds';
import { expectError, range, viaJson } from '../support/play';
import { runs } from '../support/sizes';

/** Games on a board with these rounds, each played to its end. */
function gamesOf(rules, count, rng = seededRng('games')) {
  return range(count).map(() => {
    const remaining = [...rules.amounts];
    return rules.rounds.map((opened) => {
      while (opened-- > 0) remaining.splice(Math.floor(rng() * remaining.length), 1);
      return { remaining: [...remaining], offer: calculateOffer({ ...rules, remaining, rng }) };
    });
  });
}

const toss = (offer, round) => ({ remaining: [0, 200], offer, round });

test('recovers a style from its own offers', () => {
  const anyShare = fc.integer({ min: 30, max: 110 }).map((percent) => percent / 100);
  const anyBanker = fc.record({
    power: fc.constantFrom(0.25, 0.5, 1, 1.7, 2, 4),
    shares: fc.array(anyShare, { minLength: 6, maxLength: 6 }),
    noise: fc.constant(0),
    rounding: fc.constantFrom('cents', 'whole'),
  });
  fc.assert(
    fc.property(anyBanker, anySeededRng, (banker, rng) => {
      const rules = { ...editions.uk, amounts: range(22, 1).map((n) => 1000 * n ** 3), banker };
      const fit = fitBanker({ ...rules, banker: 'fair', games: gamesOf(rules, 20, rng) });
      expect(fit).toEqual({ banker, error: 0, unseenError: 0 });
    }),
    { numRuns: runs(20) },
  );
});

test.each([
  ['the US show', editions.us],
  [
    'a pub',
    {
      amounts: [1, 2, 5, 10, 20, 50, 100, 200],
      rounds: [3, 2, 1],
      banker: { power: 1, shares: [0.5, 0.7, 0.9], rounding: 5 },
    },
  ],
  [
    'tiny amounts',
    {
      amounts: [0.001, 0.002, 0.005, 0.007, 0.013],
      rounds: [2],
      banker: { power: 2, shares: [0.9], rounding: 1e-5 },
    },
  ],
])('finds the rounding of %s', (_, rules) => {
  const { banker, error } = fitBanker({ ...rules, games: gamesOf(rules, 60) });
  const { power, shares, rounding } = rules.banker;
  expect([banker.power, banker.rounding, error]).toEqual([power, rounding, 0]);
  shares.forEach((share, index) => expect(banker.shares[index]).toBeCloseTo(share, 1));
});

test('of two roundings that both hit most offers, takes the one that hits all', () => {
  const tops = [200, 400, 600, 800, 2222, 4444, 3001];
  const games = tops.map((top) => [{ remaining: [0, top], offer: Math.floor(top / 2) }]);
  expect(fitBanker({ amounts: [0, 1, 200], games }).banker.rounding).toBe('whole');
});

test('the error is that of the style returned, and the fit is the same at every run', () => {
  const rules = { ...editions.de, banker: { ...editions.de.banker, noise: 0.3 } };
  const games = gamesOf(rules, 15);
  const fit = fitBanker({ ...rules, games });
  const errors = games
    .flat()
    .map((call) =>
      Math.abs(calculateOffer({ ...rules, ...call, banker: fit.banker }) / call.offer - 1),
    )
    .sort((a, b) => a - b);
  expect(fit.error).toBe(errors[67]);
  expect(fitBanker({ ...rules, games })).toEqual(fit);
});

test('the unseen error comes from fits that lack the whole game', () => {
  const games = [[toss(40), toss(40)], [toss(80)]];
  // A fit to the second game misses both offers of the first by 100%, and the first misses it by 50%.
  expect(fitBanker({ amounts: [0, 1, 200], games })).toMatchObject({ error: 0, unseenError: 1 });
});

test('a single game gets power 1; a round with no offers is interpolated or takes the nearest', () => {
  const games = [[], [toss(20, 2), toss(80, 5)], [toss(0, 3)], [{ remaining: [0, 0], offer: 5 }]];
  expect(fitBanker({ edition: 'uk', games })).toEqual({
    banker: { power: 1, shares: [0.2, 0.2, 0.4, 0.6, 0.8, 0.8], noise: 0, rounding: 'show' },
    error: 0,
    unseenError: null,
  });
});

test('a joke offer does not move the share', () => {
  const games = [50, 50, 1e12, 50, 0.01].map((offer) => [toss(offer)]);
  expect(fitBanker({ amounts: [0, 1, 200], games }).banker.shares).toEqual([0.5]);
});

test('games past the sample that chooses the method count too', () => {
  // The sample takes half of the games, and none of those with an offer in the last round.
  const games = range(10_000).map((index) => [index % 4 === 3 ? toss(90, 2) : toss(30, 1)]);
  expect(fitBanker({ amounts: range(4), games }).banker.shares).toEqual([0.3, 0.9]);
});

test('any offers give plain numbers, and a style that can be played', () => {
  const anyCall = fc.record({
    remaining: fc.array(anyAmount, { minLength: 2, maxLength: 4 }),
    offer: fc.oneof(anyAmount, fc.constantFrom(5e-324, 1e-9, 1e12)),
  });
  const anyGames = fc.array(fc.array(anyCall, { maxLength: 4 }), { maxLength: 5 });
  fc.assert(
    fc.property(anyGames, fc.constantFrom(5e-324, 7), (some, offer) => {
      const fit = fitBanker({ edition: 'us', games: [...some, [toss(offer)]] });
      expect(fit).toStrictEqual(viaJson(fit));
      expect(calculateOffer({ banker: fit.banker, remaining: [5, 5] })).toBe(5);
    }),
  );
});

test.each([
  [{ edition: undefined, banker: 'us' }, 'INVALID_OPTIONS', 'needs an edition or amounts'],
  [{ games: [] }, 'INVALID_OPTIONS', 'games must be a list of 1 or more'],
  [{ games: [[], [toss(0)]] }, 'INVALID_OPTIONS', 'whose offer and mean are above 0'],
  [{ games: [toss(1)] }, 'INVALID_OPTIONS', 'games[0] must be a list'],
  [{ games: new Array(100_001) }, 'TOO_LARGE', 'at most 100000'],
])('rejects (%#)', (options, code, message) => {
  expectError(() => fitBanker({ edition: 'us', games: [[toss(1)]], ...options }), code, message);
});

test('cross-validation deals the games into folds in every order equally often', () => {
  const rng = seededRng(1);
  const orders = range(5000).map(() => {
    const folds = Uint8Array.of(0, 1, 2, 3);
    shuffleFolds(folds, rng);
    return folds.join();
  });
  expectEven(orders, 24);
});
