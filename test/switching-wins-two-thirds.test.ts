// The proof, in three steps: a law of every game, a count of all games, and a sample of many.

import { createGame, simulate } from 'door-or-deal/monty-hall';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyRng, anySeed } from './support/arbitraries';

const DOORS = [1, 2, 3];
const anyDoor = fc.constantFrom(...DOORS);

function pickAndSwitch(rng, door, setup) {
  const game = createGame({ rng });
  const offered = game.play(game.start(setup), { type: 'pick', door });
  return game.view(game.play(offered, { type: 'switch' }));
}

test('switching wins exactly when the first pick was wrong', () => {
  fc.assert(
    fc.property(anyRng, anyDoor, (rng, door) => {
      const { won, prizeDoors } = pickAndSwitch(rng, door).result;
      expect(won).toBe(!prizeDoors.includes(door));
    }),
  );
});

test('the host opens one door, and neither the held door nor the prize', () => {
  fc.assert(
    fc.property(anyRng, anyDoor, (rng, door) => {
      const opened = pickAndSwitch(rng, door).doors.filter(({ open }) => open);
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
        DOORS.map((pick) => pickAndSwitch(rng, pick, { prizeDoors: [prize] })),
      );
      expect(games).toHaveLength(9);
      expect(games.filter(({ result }) => result.won)).toHaveLength(6);
    }),
  );
});

test('for any seed and any pick, the simulated rate is 2/3', () => {
  // By Hoeffding's inequality, the rate of n fair trials strays by t or more with a chance of at
  // most 2 exp(−2 n t²). Spread over all runs, the chance of a false alarm is at most 1e-10.
  const [trials, numRuns, falseAlarm] = [400_000, 30, 1e-10];
  const tolerance = Math.sqrt(Math.log((2 * numRuns) / falseAlarm) / (2 * trials));
  // A true rate of 0.65 would fail just as surely.
  expect(0.65 + tolerance).toBeLessThan(2 / 3 - tolerance);

  fc.assert(
    fc.property(anySeed, anyDoor, (seed, pick) => {
      const { winRate } = simulate({ seed, pick, trials }).strategies.switch;
      expect(Math.abs(winRate - 2 / 3)).toBeLessThan(tolerance);
    }),
    { numRuns },
  );
});
