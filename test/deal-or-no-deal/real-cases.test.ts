import { createGame, seededRng } from 'door-or-deal/deal-or-no-deal';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyDealRules, anySeed } from '../support/arbitraries';
import { deal, keep, noOffer, offer, open, pick, reveal, swap } from '../support/moves';
import { expectError, scripted, setupOf, stepAll, walk } from '../support/play';
import { runs } from '../support/sizes';

const [hat, cap] = ['a hat', 'a cap'].map((label) => ({ amount: 5, label }));
const car = { amount: 1000, label: 'a car' };
const rules = { amounts: [1, 5, hat, cap, cap, car], rounds: [2, 2] };

function after(more, moves) {
  const game = createGame({ ...rules, ...more });
  const state = stepAll(game, game.start({ layout: 'unknown' }), [pick(1), open(2), ...moves]);
  return { game, state, view: game.view(state) };
}

test('told the truth, it has the offers and the result of the game on that layout', () => {
  fc.assert(
    fc.property(anyDealRules({ show: true }), anySeed, (rules, seed) => {
      const machine = () => createGame({ ...rules, rng: seededRng(seed) });
      const shuffled = machine();
      const setup = setupOf(shuffled.view(walk(shuffled, () => 0).at(-1)));
      const game = machine();
      const states = walk(game, seededRng(seed), game.start(setup));
      const known = game.view(states.at(-1));

      let state = machine().start({ layout: 'unknown' });
      for (const move of known.history.filter((_, at) => game.view(states[at]).turn === 'player')) {
        state = game.reply(game.step(state, move));
        for (let revealing; (revealing = game.view(state).revealing);) {
          state = game.reply(game.step(state, { type: 'reveal', ...setup.layout[revealing - 1] }));
        }
      }
      const real = game.view(state);
      const history = real.history.filter(({ type }) => type !== 'reveal');
      expect({ ...real, history, cases: known.cases }).toEqual(known);
      const isSeen = ({ open, number }) => open || number === real.held || real.others.length === 1;
      expect(real.cases).toEqual(
        known.cases.map((it) => (isSeen(it) ? it : { ...it, amount: null, label: null })),
      );
    }),
    { numRuns: runs(300) },
  );
});

test('until the reveal, the case counts as closed, and only a person can go on', () => {
  const { game, state, view } = after({}, []);
  const before = game.view(game.rewind(state));
  const changes = { phase: 'reveal', turn: 'house', revealing: 2, history: [pick(1), open(2)] };
  expect(view).toEqual({ ...before, ...changes });
  expect([game.houseMove(state), game.legalActions(state)]).toEqual([null, []]);
  expect(game.reply(state)).toBe(state);
  expectError(() => game.play(state, reveal(1)), 'INVALID_ACTION', "the house's action");
});

describe('a reveal', () => {
  test.each([
    [reveal(1), null],
    [reveal(1000), 'a car'],
    [reveal(5, null), null],
    [reveal(5, 'a cap'), 'a cap'],
  ])('%j has its label filled in', (move, label) => {
    const { view } = after({}, [move]);
    expect(view.history.at(-1)).toEqual({ ...move, label });
    expect(view.cases[1]).toEqual({ number: 2, open: true, amount: move.amount, label });
    expect(view.board.filter(({ inPlay }) => !inPlay)).toEqual([
      { amount: move.amount, label, inPlay: false },
    ]);
  });

  test('needs no label once those left of its amount are alike', () => {
    const moves = [reveal(5, null), open(3), reveal(5, 'a hat'), noOffer, open(4), reveal(5)];
    expect(after({}, moves).view.cases[3].label).toBe('a cap');
  });

  test.each([
    [[reveal(7)], 'no prize of 7 is in play; choose 1, 5 or 1000'],
    [[reveal(1), open(3), reveal(1)], 'no prize of 1 is in play; choose 5 or 1000'],
    [[reveal(5)], 'give the prize of 5 its label: null, "a cap" or "a hat"'],
    [[reveal(1000, null)], 'give the prize of 1000 its label: "a car"'],
    [[reveal(1, 'a pin')], 'give the prize of 1 its label: null'],
  ])('is rejected after %j', (moves, message) => {
    expectError(() => after({}, moves), 'INVALID_TARGET', message);
  });

  test('is unknown in a game whose layout is known', () => {
    const game = createGame();
    expect(game.check(game.start(), reveal(1), 'house').code).toBe('INVALID_ACTION');
  });
});

describe('the end', () => {
  const firstRound = [reveal(1), open(3), reveal(5, null)];

  test('waits for the held case, which stays closed; the others stay unknown', () => {
    const dealt = [...firstRound, offer(50), deal];
    expect(after({}, dealt).view).toMatchObject({ phase: 'reveal', revealing: 1, result: null });
    const { view } = after({}, [...dealt, reveal(1000)]);
    expect(view).toMatchObject({
      remaining: [5, 5, 5, 1000],
      result: { winnings: 50, caseAmount: 1000, winner: 'banker' },
    });
    expect(view.cases[0]).toEqual({ number: 1, open: false, ...car });
    expect(view.cases.slice(3).map(({ amount }) => amount)).toEqual([null, null, null]);
  });

  test.each([
    [keep, 1, 6],
    [swap(6), 6, 1],
  ])('after %j, asks about case %d, and knows case %d from it', (move, held, other) => {
    const secondRound = [
      noOffer,
      open(4),
      reveal(5, 'a cap'),
      open(5),
      reveal(5, 'a cap'),
      noOffer,
    ];
    const { view } = after({ swap: true }, [...firstRound, ...secondRound, move, reveal(1000)]);
    expect([view.cases[held - 1], view.cases[other - 1]]).toMatchObject([car, hat]);
  });
});

test('start draws only the key', () => {
  const rng = scripted(...new Array(8).fill(0.5));
  createGame({ rng }).start({ layout: 'unknown' });
  rng.done();
});
