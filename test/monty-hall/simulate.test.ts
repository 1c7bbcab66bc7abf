import { evaluate, merge, seededRng, simulate } from 'door-or-deal/monty-hall';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyMontyRules, anyMontyStrategy, anySeed } from '../support/arbitraries';
import { meanTolerance } from '../support/bounds';
import { expectError, viaJson } from '../support/play';

test('a tally counts the very games that onTrial shows', () => {
  fc.assert(
    fc.property(anyMontyRules(), anyMontyStrategy, anySeed, (rules, strategy, seed) => {
      const views = [];
      const onTrial = ({ view }) => views.push(view);
      const run = simulate({ ...rules, seed, trials: 40, strategies: { strategy }, onTrial });
      const wins = (some) => some.filter(({ result }) => result.won).length;
      const ended = (ending) => views.filter(({ result }) => result.ending === ending).length;
      const offered = views.filter(({ history }) => history.length > 2);
      expect(run.strategies.strategy).toMatchObject({
        games: 40,
        wins: wins(views),
        winRate: wins(views) / 40,
        givenOffer: { games: offered.length, wins: wins(offered) },
        endings: { played: ended('played'), noOffer: ended('noOffer'), spoiled: ended('spoiled') },
      });
    }),
  );
});

test('the hot loop shows a strategy the same views as the plain one', () => {
  function viewsSeen(options) {
    const views = [];
    const spy = (view) => (views.push(view), { type: 'stay' });
    simulate({ doors: 6, seed: 1, trials: 200, strategies: { spy }, ...options });
    return views;
  }
  expect(viewsSeen()).toStrictEqual(viewsSeen({ onTrial() {} }));
});

test.each([
  ['nothing', () => undefined],
  ['null', () => null],
  ['a word', () => 'switch'],
  ['a promise', async () => ({ type: 'stay' })],
  ['a pick', () => ({ type: 'pick', door: 1 })],
  ["the host's action", () => ({ type: 'noOffer' })],
  ['the held door', ({ held }) => ({ type: 'switch', door: held })],
  ['a misspelt weight', () => [{ type: 'stay', wieght: 2 }, { type: 'switch' }]],
])('a strategy that answers %s is rejected alike on every path', (_, strategy) => {
  for (const attempt of [
    () => simulate({ strategies: { strategy } }),
    () => simulate({ strategies: { strategy }, rng: seededRng(1) }),
    () => evaluate({ strategy }),
  ]) {
    expectError(attempt, 'INVALID_CALLBACK', "the strategy's answer cannot be played");
  }
});

test.each([
  ['wins', (tally) => (tally.wins = 11)],
  ['givenOffer.wins', (tally) => (tally.givenOffer.wins = tally.wins + 1)],
  ['endings', (tally) => (tally.endings.spoiled = 1)],
])('merge rejects a tally with impossible %s', (field, damage) => {
  const shard = viaJson(simulate({ seed: 1, trials: 10 }));
  damage(shard.strategies.stay);
  expectError(() => merge([shard]), 'INVALID_OPTIONS', `shards[0].strategies["stay"].${field}`);
});

test.each([1, 2, 3])('switching from door %d wins 2/3, within a derived tolerance', (pick) => {
  const { winRate, games } = simulate({ seed: 1, pick }).strategies.switch;
  expect(Math.abs(winRate - 2 / 3)).toBeLessThan(meanTolerance(games));
});

test('with no offer in any game, the rate given one is null', () => {
  const host = { offerIfRight: 0, offerIfWrong: 0 };
  const { givenOffer } = simulate({ host, trials: 100 }).strategies.stay;
  expect(givenOffer).toEqual({ games: 0, wins: 0, winRate: null, interval: null });
  expect(evaluate({ host, strategy: 'stay' }).givenOffer).toBeNull();
});

test('against the ignorant host, switching wins 1/3 overall and 1/2 given an offer', () => {
  const { winRate, games, givenOffer } = simulate({ host: 'ignorant', seed: 1 }).strategies.switch;
  expect(Math.abs(winRate - 1 / 3)).toBeLessThan(meanTolerance(games));
  expect(Math.abs(givenOffer.winRate - 1 / 2)).toBeLessThan(meanTolerance(givenOffer.games));
});
