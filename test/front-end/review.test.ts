import {
  advise,
  createGame,
  editions,
  estimateRiskAversion,
  seededRng,
} from 'door-or-deal/deal-or-no-deal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { moneyOf } from '../../src/front-end/money';
import { callsToJudge, review, riskAversionRange, riskOfLess } from '../../src/front-end/review';
import { sum } from '../support/play';
import { runs } from '../support/sizes';

const RISKS = [-1, 0, 1, 2, 5];

const playerOf = (rules, riskAversion, wealth) => ({
  rules,
  utility: { riskAversion, wealth },
  money: moneyOf('USD'),
});
const rangeOf = (calls, player) => riskAversionRange(review(calls, player), player);

/** Small boards of the editions' amounts. Those of pennies and of round sums are full of near ties. */
const anyGame = fc.record({
  amounts: fc.oneof(
    ...[
      editions.us.amounts,
      editions.uk.amounts.slice(0, 7),
      [1000, 2000, 3000, 5000, 7000, 9000],
    ].map((amounts) => fc.subarray([...amounts], { minLength: 4, maxLength: 6 })),
  ),
  banker: fc.constantFrom('fair', ...Object.keys(editions)),
  seed: fc.nat(),
  riskAversion: fc.constantFrom(...RISKS),
  wealth: fc.constantFrom(100, 25_000),
  answers: fc.array(fc.constantFrom('best', 'best', 'deal', 'noDeal', 1.01, 2), {
    minLength: 4,
    maxLength: 4,
  }),
});

/** An answer is a decision, the advised one, or a counter-offer of so many times the offer. */
function playOut({ rules, utility }, seed, answers) {
  const game = createGame({ ...rules, rng: seededRng(seed) });
  let state = game.start();
  for (let view; (view = game.view(state)).phase !== 'over';) {
    const answer = answers[view.round - 1];
    let action = game.legalActions(state)[0];
    if (view.phase === 'decide') {
      if (answer === 'best') action = advise({ ...rules, ...view, utility }).action;
      else if (typeof answer === 'string') action = { type: answer };
      else action = { type: 'counter', amount: Math.floor(answer * view.offer) + 1 };
    }
    state = game.play(state, action);
  }
  return game.view(state);
}

test('a review never contradicts itself or advise', () => {
  fc.assert(
    fc.property(anyGame, ({ amounts, banker, seed, riskAversion, wealth, answers }) => {
      const rules = { amounts, banker, counterOffers: 4 };
      const player = playerOf(rules, riskAversion, wealth);
      const view = playOut(player, seed, answers);
      const findings = review(callsToJudge(view), player);
      const decided = findings.verdicts.filter(({ decision }) => decision);
      const rejected = view.history.filter(({ type }) => type === 'rejectCounter');
      expect(decided).toHaveLength(view.offers.length - rejected.length);
      if (view.deal)
        expect(decided.at(-1)).toMatchObject({ decision: 'deal', offer: view.deal.amount });

      const costsAt = (riskAversion, verdicts = decided) =>
        verdicts.map(({ remaining, offer, decision }) => {
          const utility = { riskAversion, wealth };
          return advise({ ...rules, remaining, offer, decision, utility }).cost;
        });
      const lossesAt = (riskAversion) => costsAt(riskAversion).filter((cost) => cost > 0.01 - 1e-8);
      expect(costsAt(riskAversion, findings.mistakes)).toEqual(
        lossesAt(riskAversion).sort((a, b) => b - a),
      );

      const range = riskAversionRange(findings, player);
      const allows = (value, margin = 0) =>
        range !== null && (range[0] ?? -10) - margin <= value && value <= (range[1] ?? 10) + margin;
      expect(allows(riskAversion)).toBe(findings.mistakes.length === 0);
      if (range)
        for (const end of [range[0] ?? -10, range[1] ?? 10]) expect(lossesAt(end)).toEqual([]);
      // A value at which every choice costs nothing is ruled out only by rounding, or by a tie.
      for (const other of RISKS) {
        const explains = [other, other + 0.001].every((value) => !costsAt(value).some(Boolean));
        if (explains) expect(allows(other, 0.01), `${other} in ${range}`).toBe(true);
      }
    }),
    { numRuns: runs(400) },
  );
});

test('leaving early calls out of the estimate does not change the range', () => {
  const rules = { edition: 'uk' };
  const player = playerOf(rules, 0, 25_000);
  const boundedBy = new Set();
  const anyBoard = fc.shuffledSubarray([...editions.uk.amounts], { minLength: 14, maxLength: 14 });
  const anyShares = fc.array(fc.integer({ min: 10, max: 70 }), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(anyBoard, anyShares, (board, shares) => {
      const calls = [14, 11, 8, 5].map((count, index) => {
        const remaining = board.slice(0, count);
        const offer = Math.round((shares[index] / 100) * (sum(remaining) / count));
        return { remaining, offer, decision: 'noDeal' };
      });
      const { high, indifference } = estimateRiskAversion({ ...rules, calls, wealth: 25_000 });
      fc.pre(high > 0);
      boundedBy.add(indifference.indexOf(high) < 2 ? 'early' : 'late');
      expect(rangeOf(calls, player)).toEqual([null, Math.floor(100 * high - 0.0005) / 100]);
    }),
    { numRuns: runs(60) },
  );
  expect(boundedBy).toEqual(new Set(['early', 'late']));
});

test("the range of the guide's episode is rounded inwards from 0.95975 and 2.63766", () => {
  const calls = [
    { remaining: [5, 100, 750, 10_000, 75_000, 400_000], offer: 52_000, decision: 'noDeal' },
    { remaining: [5, 750, 10_000, 75_000, 400_000], offer: 68_000, decision: 'noDeal' },
    { remaining: [5, 750, 75_000, 400_000], offer: 101_000, decision: 'deal' },
  ];
  for (const riskAversion of RISKS)
    expect(rangeOf(calls, playerOf({ edition: 'us' }, riskAversion, 50_000))).toEqual([0.96, 2.63]);
});

test.each([0, 2])('declining one tie and taking another is risk-neutral, judged at %i', (risk) => {
  const calls = [
    { remaining: [1, 100, 1000], offer: 367, decision: 'noDeal' },
    { remaining: [1, 1000], offer: 500.5, decision: 'deal' },
  ];
  expect(rangeOf(calls, playerOf({ amounts: [1, 10, 100, 1000] }, risk, 278))).toEqual([0, 0]);
});

test('no risk aversion explains a deal for nothing', () => {
  const calls = [{ remaining: [5, 750], offer: 0, decision: 'deal' }];
  expect(rangeOf(calls, playerOf({ edition: 'us' }, 1, 1000))).toBeNull();
});

test.each([
  // One of three amounts is opened, and the best play then keeps its case against so mean a banker.
  [[10, 20, 90], 15, 1 / 3],
  [[10, 20, 90], 20, 1 / 3],
  [[10, 20, 90], 20.01, 2 / 3],
  [[10, 20, 90], 10, 0],
  [[10, 20, 90], 91, 1],
  [[10, 12_340, 12_360], 12_350, 2 / 3],
])('with %j left, ending with less than %d has a probability of %d', (remaining, offer, risk) => {
  const player = playerOf({ amounts: [0, ...remaining], banker: { shares: 0.01 } }, 0, 0);
  expect(riskOfLess({ remaining, offer }, player)).toEqual([
    expect.closeTo(risk, 12),
    expect.closeTo(risk, 12),
  ]);
});
