import { calculateOffer, createGame, seededRng, simulate } from 'door-or-deal/deal-or-no-deal';
import { describe, expect, test } from 'vitest';
import { chachaRng } from '../../src/core/chacha';
import { TrialStream } from '../../src/core/trial-stream';
import { meanTolerance } from '../support/bounds';
import { deal, keep, noOffer, offer, offerSwap, open, pick, swap } from '../support/moves';
import { expectError, playAll, range, stepAll } from '../support/play';

const layout = [100, 1, 10, 1000];
const rules = { amounts: layout, rounds: [1, 1], swapOffers: true };

function after(more, moves) {
  const game = createGame({ ...rules, ...more });
  const state = stepAll(game, game.start({ layout }), [pick(1), open(2), ...moves]);
  return { game, state, view: game.view(state) };
}

test('a swap offer is no entry of offers, and the player chooses among the other cases', () => {
  const { game, state, view } = after({}, [offerSwap]);
  expect(view).toMatchObject({ phase: 'swap', turn: 'player', offer: null, offers: [] });
  expect(game.legalActions(state)).toEqual([keep, swap(3), swap(4)]);
  expect(game.check(state, { type: 'swap' }).code).toBe('INVALID_TARGET');
  expect(game.check(state, deal).code).toBe('WRONG_PHASE');
});

test('the game goes on after it, and the case given up can be opened', () => {
  expect(after({}, [offerSwap, keep]).view).toMatchObject({ phase: 'open', round: 2, held: 1 });
  expect(after({}, [offerSwap, swap(4)]).view).toMatchObject({ held: 4, others: [1, 3] });
  const { result } = after({}, [offerSwap, swap(4), open(1), noOffer]).view;
  expect(result).toEqual({ winnings: 1000, label: null, caseAmount: 1000, winner: null });
});

test('only one at the last call stands for the final swap', () => {
  const phaseAfter = (...moves) => after({ swap: true }, moves).view.phase;
  expect(phaseAfter(noOffer, open(3), offerSwap, { type: 'swap' })).toBe('over');
  expect(phaseAfter(noOffer, open(3), offerSwap, keep)).toBe('over');
  expect(phaseAfter(offerSwap, keep, open(3), noOffer)).toBe('swap');
});

test('after a deal with playOn, it is only heard', () => {
  const { view } = after({ playOn: true }, [offer(5), deal, open(3), offerSwap]);
  expect(view).toMatchObject({ phase: 'over', held: 1, result: { winnings: 5 } });
});

describe.each([false, 0, undefined])('while swapOffers is %s', (swapOffers) => {
  test('the error names the rule, and a function may not answer with it', () => {
    const { game, state } = after({ swapOffers, banker: () => 'swap' }, []);
    expectError(
      () => game.step(state, offerSwap),
      'INVALID_ACTION',
      'needs a game with the rule swapOffers',
    );
    expectError(() => game.reply(state), 'INVALID_CALLBACK', 'swapOffers is off');
    expectError(() => simulate({ swapOffers, banker: () => 'swap' }), 'INVALID_CALLBACK');
  });

  test('the state has the rule too', () => {
    expect(after({ swapOffers }, []).state.rules).toHaveProperty('swapOffers', false);
  });
});

test('the chance does not apply to a function or a person', () => {
  const moveOf = (more) => {
    const { game, state } = after(more, []);
    return game.houseMove(state);
  };
  expect(moveOf({ swapOffers: 1 })).toEqual(offerSwap);
  expect(moveOf({ swapOffers: 1, banker: () => 7 })).toEqual(offer(7, null));
  expect(moveOf({ swapOffers: 1e-9, banker: () => 'swap' })).toEqual(offerSwap);
  expect(after({ swapOffers: 1 }, [offer(7)]).view.offer).toBe(7);
});

test('calculateOffer gives the money offer, and null for a swap', () => {
  const options = { swapOffers: 1, remaining: [1, 3] };
  expect(calculateOffer({ ...options, banker: 'fair' })).toBe(2);
  expect(calculateOffer({ ...options, banker: () => 'swap' })).toBeNull();
});

test('a machine draws the swap, and then the noise', () => {
  const banker = { shares: 1, noise: 0.5 };
  const game = createGame({ ...rules, banker, rng: seededRng(1) });
  const swaps = range(3000).filter(() => {
    const state = playAll(game, game.start({ layout }), [pick(1), open(2)]);
    const rng = chachaRng(state.key, 2);
    const isSwap = rng() < 1 / 3;
    const amount = calculateOffer({ banker, remaining: [10, 100, 1000], rng });
    expect(state.history[2]).toEqual(isSwap ? offerSwap : offer(amount, null));
    return isSwap;
  });
  expect(Math.abs(swaps.length / 3000 - 1 / 3)).toBeLessThan(meanTolerance(3000));
});

test('a simulation takes it from draw 3,072 + round, and the player keeps his case', () => {
  const stream = new TrialStream('1');
  const seen = [];
  function onTrial({ trial, view }) {
    stream.begin(trial);
    const withMoney = range(9, 1).filter((round) => stream.at(3072 + round) >= 1 / 3);
    expect(view.offers.map(({ round }) => round)).toEqual(withMoney);
    expect(view.history.filter(({ type }) => type === 'keep')).toHaveLength(9 - withMoney.length);
    seen.push(trial);
  }
  simulate({
    edition: 'it',
    swapOffers: true,
    seed: 1,
    trials: 50,
    strategies: ['noDeal'],
    onTrial,
  });
  expect(seen).toHaveLength(50);
});
