// The proof, in three steps: a law of every game, a count of all games, and samples of many, which show
// that the prize is hidden evenly.

import { createGame, seededRng, simulate } from 'door-or-deal/monty-hall';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyRng, anySeed } from './support/arbitraries';
import { sized } from './support/sizes';

const DOORS = [1, 2, 3];
const anyDoor = fc.constantFrom(...DOORS);

function pickAndSwitch(game, door, setup) {
  const offered = game.play(game.start(setup), { type: 'pick', door });
  return game.view(game.play(offered, { type: 'switch' }));
}

test('switching wins exactly when the first pick was wrong', () => {
  fc.assert(
    fc.property(anyRng, anyDoor, (rng, door) => {
      const { won, prizeDoors } = pickAndSwitch(createGame({ rng }), door).result;
      expect(won).toBe(!prizeDoors.includes(door));
    }),
  );
});

test('the host opens one door, and neither the held door nor the prize', () => {
  fc.assert(
    fc.property(anyRng, anyDoor, (rng, door) => {
      const opened = pickAndSwitch(createGame({ rng }), door).doors.filter(({ open }) => open);
      expect(opened).toHaveLength(1);
      expect(opened[0].number).not.toBe(door);
      expect(opened[0].prize).toBe(false);
    }),
  );
});

test('over all prize doors and all picks, switching wins 6 games of 9', () => {
  fc.assert(
    fc.property(anyRng, (rng) => {
      const games = DOORS.flatMap((prize) =>
        DOORS.map((pick) => pickAndSwitch(createGame({ rng }), pick, { prizeDoors: [prize] })),
      );
      expect(games.filter(({ result }) => result.won)).toHaveLength(6);
    }),
  );
});

/** Checks that, for any seed, `winRate` over so many games is 2/3 but for sampling error. */
function expectTwoThirds(games, winRate) {
  // By Hoeffding's inequality, the rate of n fair games is off by t or more with a probability of at
  // most 2 exp(−2 n t²). This tolerance makes a false alarm, in any run, rarer than one in 10^9.
  const numRuns = sized(1, 2);
  const tolerance = Math.sqrt(Math.log((2 * numRuns) / 1e-9) / (2 * games));
  // A true rate that is three points off fails just as surely.
  expect(2 * tolerance).toBeLessThan(0.03);

  fc.assert(
    fc.property(anySeed, (seed) => {
      expect(Math.abs(winRate(seed) - 2 / 3)).toBeLessThan(tolerance);
    }),
    { numRuns, endOnFailure: true },
  );
}

test.each(DOORS)('a player who always picks door %d and switches wins 2/3 of games', (door) => {
  const games = 50_000;
  expectTwoThirds(games, (seed) => {
    const game = createGame({ rng: seededRng(seed) });
    const wins = Array.from({ length: games }, () => pickAndSwitch(game, door).result.won);
    return wins.filter(Boolean).length / games;
  });
});

test.each(DOORS)('and so does the simulated player who picks door %d', (pick) => {
  const trials = sized(100_000, 4_000_000);
  expectTwoThirds(trials, (seed) => simulate({ seed, pick, trials }).strategies.switch.winRate);
});
