import { calculateOffer, createGame, seededRng, simulate } from 'door-or-deal/deal-or-no-deal';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chachaRng } from '../../src/core/chacha';
import { amountsOf, anyDealRules, anySeed, anySeededRng, anyStyle } from '../support/arbitraries';
import {
  acceptCounter,
  counter,
  deal,
  noDeal,
  offer,
  open,
  pick,
  rejectCounter,
} from '../support/moves';
import { expectError, range, scripted, stepAll, walk } from '../support/play';
import { runs } from '../support/sizes';

const layout = [100, 1, 10, 1000];
const rules = { amounts: layout, rounds: [1, 1], counterOffers: 1 };

/** A game in which the banker has offered a hat that is worth 200. */
function after(more, moves) {
  const game = createGame({ ...rules, ...more });
  const opening = [pick(1), open(2), offer(200, 'a hat')];
  const state = stepAll(game, game.start({ layout }), [...opening, ...moves]);
  return { game, state, view: game.view(state) };
}

const HAT = { round: 1, amount: 200, label: 'a hat', mean: 370 };

test('the banker is asked about a price, with the offer still on the table', () => {
  const offered = after({}, []);
  expect(offered.view).toMatchObject({ countersLeft: 1, counter: null });
  expect(offered.game.legalActions(offered.state)).toEqual([deal, noDeal]);
  const { game, state, view } = after({}, [counter(230)]);
  expect(view).toMatchObject({
    phase: 'counter',
    turn: 'house',
    offer: 200,
    counter: 230,
    countersLeft: 0,
  });
  expect(game.houseView(state)).toMatchObject({ counter: 230, offers: [HAT] });
});

test('accepted, it is a deal at that price, and offers keeps his own', () => {
  expect(after({}, [counter(230), acceptCounter]).view).toMatchObject({
    deal: { round: 1, amount: 230, label: null, mean: 370 },
    offers: [HAT],
    counter: null,
    result: { winnings: 230, label: null, winner: 'player' },
  });
  const playingOn = after({ playOn: true }, [counter(230), acceptCounter]).view;
  expect(playingOn).toMatchObject({ phase: 'open', deal: { amount: 230 } });
});

test('rejected, it counts as a declined offer, and it is spent', () => {
  const rejected = [counter(230), rejectCounter];
  expect(after({}, rejected).view).toMatchObject({ phase: 'open', offer: null, deal: null });
  const again = [...rejected, open(3), offer(5), counter(6)];
  expectError(
    () => after({}, again),
    'WRONG_PHASE',
    'no counter-offer left; expected "deal" or "noDeal"',
  );
  expect(after({ counterOffers: 2, swap: true }, [...again, rejectCounter]).view.phase).toBe(
    'swap',
  );
});

test.each([
  [{}, counter(200), 'INVALID_TARGET', 'above the offer of 200, not 200'],
  [{}, counter(0), 'INVALID_TARGET', 'above the offer'],
  [{}, counter('300'), 'INVALID_ACTION', 'amount must be'],
  [{}, counter(1e13), 'TOO_LARGE', 'amount must be at most'],
  [{}, acceptCounter, 'WRONG_PHASE', 'expected "deal", "noDeal" or "counter"'],
  [
    { counterOffers: 0 },
    counter(300),
    'INVALID_ACTION',
    'needs a game with the rule counterOffers',
  ],
  [
    { counterOffers: 0 },
    acceptCounter,
    'INVALID_ACTION',
    'needs a game with the rule counterOffers',
  ],
  [{ counterOffers: 1001 }, deal, 'TOO_LARGE', 'counterOffers must be at most 1000'],
])('under %j, %j is rejected', (more, move, code, message) => {
  expectError(() => after(more, [move]), code, message);
});

describe('play rounds a price down to what the banker can pay', () => {
  const priceOf = (banker, price, more) => {
    const { game, state } = after({ banker, autoReply: false, ...more }, []);
    return game.view(game.play(state, counter(price))).history.at(-1).amount;
  };

  test.each([
    ['cents', 367.129, 367.12],
    ['cents', 200.29, 200.29],
    ['show', 12_345.678, 12_345.67],
    ['whole', 367.987, 367],
    ['whole', 0.57 * 100_000, 57_000],
    [50, 399.99, 350],
    [0.1, 200.39, 200.3],
    [300, 1000, 1000],
    [300, 1001, 900],
    ['whole', 5000.5, 5000],
    ['prize', 5000, 1000],
    [0.0007, 1e12, expect.closeTo(1e12 - 0.0005, 2)],
  ])('%s takes %d to %s', (rounding, price, expected) => {
    expect(priceOf({ rounding }, price)).toEqual(expected);
  });

  test('but not for a function banker, in step or in a save', () => {
    expect(priceOf(() => 200, 367.123456789)).toBe(367.123456789);
    const { game, state } = after({ banker: { rounding: 'whole' } }, [counter(200.5)]);
    expect(game.view(game.restore(JSON.stringify(state))).counter).toBe(200.5);
  });

  test('and a price that falls to the offer is too low, in check too', () => {
    const { game, state } = after({ banker: { rounding: 'whole' } }, []);
    const message = 'above the offer of 200, not 200.5, which rounds down to 200';
    expectError(() => game.play(state, counter(200.5)), 'INVALID_TARGET', message);
    expect(game.check(state, counter(200.5)).reason).toBe('priceTooLow');
  });

  test('to a price that it would keep, and that a save can hold', () => {
    const anyRules = anyDealRules({ functions: false, show: true });
    const anyRise = fc.double({ min: 0, max: 1e12, noNaN: true });
    fc.assert(
      fc.property(anyRules, anySeededRng, anyRise, (rules, rng, rise) => {
        const game = createGame({ ...rules, counterOffers: 1, rng, autoReply: false });
        const state = walk(game, rng).find((it) => game.view(it).phase === 'decide');
        const asked = Math.min(amountsOf(rules)[1] + rise, 1e12);
        if (!state || game.check(state, counter(asked))) return;
        const countered = game.play(state, counter(asked));
        const price = game.view(countered).counter;
        expect(price).toBeLessThanOrEqual(asked * (1 + 2e-15));
        expect(game.play(state, counter(price))).toEqual(countered);
        expect(game.restore(JSON.stringify(countered))).toEqual(countered);
      }),
      { numRuns: runs(300) },
    );
  });
});

describe("a style's limit", () => {
  test('is the offer × (1 + draw ÷ 4), to the last digit', () => {
    for (const seed of range(20)) {
      const { game, state } = after({ banker: { noise: 0.5 }, rng: seededRng(seed) }, []);
      const limit = 200 * (1 + chachaRng(state.key, 4)() / 4);
      const replyTo = (price) => game.houseMove(game.step(state, counter(price)));
      expect([replyTo(limit), replyTo(limit + 1e-9)]).toEqual([acceptCounter, rejectCounter]);
    }
  });

  test('shows in no view and no error', () => {
    const sights = range(20).map((seed) => {
      const { game, state, view } = after({ rng: seededRng(seed) }, [counter(225)]);
      const errors = [deal, counter(226), offer(1)].map((action) => game.check(state, action));
      const rejected = game.view(game.step(state, rejectCounter));
      return [
        game.houseMove(state).type,
        JSON.stringify([view, game.houseView(state), errors, rejected]),
      ];
    });
    expect(new Set(sights.map(([reply]) => reply)).size).toBe(2);
    expect(new Set(sights.map(([, seen]) => seen)).size).toBe(1);
  });

  test('is what calculateOffer gives for a counter, and never above the board', () => {
    const limit = (more, ...draws) => {
      const rng = scripted(...draws);
      const answer = calculateOffer({
        banker: { shares: 1, noise: 0.5 },
        remaining: [0, 400],
        counter: 1,
        ...more,
        rng,
      });
      rng.done();
      return answer;
    };
    expect(limit({ offers: [{ ...HAT, amount: 1 }, HAT] }, 0.5)).toBe(225);
    expect(limit({ offers: [{ ...HAT, amount: 390 }] }, 0.5)).toBe(400);
    expect(limit({}, 0, 0.5)).toBe(112.5);
  });

  test('is also that of a function which builds on the style', () => {
    const anyPrice = fc.integer({ min: 201, max: 260 });
    fc.assert(
      fc.property(anyStyle({ noise: true }), anySeed, anyPrice, (style, seed, price) => {
        const replyOf = (banker) => {
          const { game, state } = after({ banker, rng: seededRng(seed) }, [counter(price)]);
          return game.houseMove(state);
        };
        const own = (table, rng) => calculateOffer({ ...table, banker: style, rng });
        expect(replyOf(own)).toEqual(replyOf(style));
      }),
    );
  });
});

test.each([
  [230, acceptCounter],
  [{ amount: 5000, label: 'a car' }, acceptCounter],
  [229.99, rejectCounter],
  [null, rejectCounter],
  ['swap', rejectCounter],
])('a function that answers %j to a price of 230 plays %j', (answer, move) => {
  // What he does to his table counts for nothing.
  const banker = (table) => ((table.counter = 0), answer);
  const { game, state } = after({ banker }, [counter(230)]);
  expect(game.houseMove(state)).toEqual(move);
});

test('simulate answers as with none', () => {
  const run = (counterOffers) => simulate({ edition: 'us', counterOffers, seed: 1, trials: 500 });
  expect(run(3)).toEqual(run(0));
});
