// The playground's verdicts and their wording need no page, so many games are checked here in Node.

import { advise, createGame, editions, seededRng } from 'door-or-deal/deal-or-no-deal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  attitudeText,
  hintText,
  riskText,
  scoreText,
} from '../../../docs/playground/deal-or-no-deal/findings';
import { estimate, isMistake, judge } from '../../../docs/playground/deal-or-no-deal/judge';
import { callsToJudge, riskOfLess } from '../../../src/cli/deal-or-no-deal/judging';
import { amountsIn } from './player';

const RISKS = [-1, 0, 1, 2, 5];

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

/** Whether the sentence leaves room for this risk aversion; `null` if it says nothing either way. */
function allows(sentence, value) {
  if (sentence.includes('do not show')) return null;
  if (/no (single )?risk aversion/.test(sentence)) return false;
  const claims = [
    ...sentence.replaceAll('−', '-').matchAll(/(about|above|below|least|most) (-?\d+(?:\.\d+)?)/g),
  ];
  expect(claims.length, sentence).toBeGreaterThan(0);
  return claims.every(([, word, figure]) => {
    const gap = Math.sign(value - Number(figure));
    return { about: gap === 0, above: gap > 0, below: gap < 0, least: gap >= 0, most: gap <= 0 }[
      word
    ];
  });
}

test('an ending never contradicts itself or advise', () => {
  fc.assert(
    fc.property(anyGame, ({ amounts, banker, seed, riskAversion, wealth, answers }) => {
      const rules = { amounts, banker, counterOffers: 4 };
      const player = { rules, utility: { riskAversion, wealth } };
      const view = playOut(player, seed, answers);
      const verdicts = callsToJudge(view).map((call) => judge(player, call));
      const decided = verdicts.filter(({ decision }) => decision);
      const rejected = view.history.filter(({ type }) => type === 'rejectCounter');
      expect(decided).toHaveLength(view.offers.length - rejected.length);
      expect(scoreText(verdicts).includes('left out')).toBe(rejected.length > 0);
      if (view.deal)
        expect(decided.at(-1)).toMatchObject({ decision: 'deal', offer: view.deal.amount });
      if (decided.length === 0) return;

      const costAt = (riskAversion, { remaining, offer, decision }) =>
        advise({ ...rules, remaining, offer, decision, utility: { riskAversion, wealth } }).cost;
      for (const verdict of decided) {
        expect(isMistake(verdict)).toBe(costAt(riskAversion, verdict) >= 0.01);
        expect(isMistake(verdict)).toBe(![verdict.decision, 'either'].includes(verdict.best));
        const [offer, playingOn] = amountsIn(hintText(verdict, player.utility, 'USD')).slice(-2);
        if (verdict.best !== 'either')
          expect(Math.sign(offer - playingOn)).toBe(verdict.best === 'deal' ? 1 : -1);
      }
      const mistakes = decided.filter(isMistake).length;
      expect(scoreText(verdicts)).toContain(`${decided.length - mistakes} of ${decided.length}`);

      const attitude = attitudeText(estimate(player, verdicts), verdicts, player.utility, 'USD');
      expect(allows(attitude, riskAversion) ?? true, attitude).toBe(mistakes === 0);
      // A value at which advise makes every one of these choices is never ruled out.
      for (const other of RISKS.filter(() => !attitude.includes('about'))) {
        const explains = decided.every((verdict) => costAt(other, verdict) === 0);
        if (explains) expect(allows(attitude, other), `${other}: ${attitude}`).not.toBe(false);
      }
    }),
    { numRuns: Math.max(2000, Number(process.env.RUNS ?? 0)) },
  );
});

test.each([0, 2])(
  'declining one tie and taking another is about risk-neutral, judged at %i',
  (riskAversion) => {
    const player = {
      rules: { amounts: [1, 10, 100, 1000], banker: 'fair' },
      utility: { riskAversion, wealth: 278 },
    };
    const verdicts = [
      { remaining: [1, 100, 1000], offer: 367, decision: 'noDeal' },
      { remaining: [1, 1000], offer: 500.5, decision: 'deal' },
    ].map((call) => judge(player, call));
    expect(attitudeText(estimate(player, verdicts), verdicts, player.utility, 'USD')).toMatch(
      /about risk-neutral/,
    );
  },
);

test.each([
  // One of three amounts is opened, and the best play then keeps its case against so mean a banker.
  [[10, 20, 90], 15, '33%'],
  [[10, 20, 90], 20, '33%'],
  [[10, 20, 90], 20.01, '67%'],
  [[10, 20, 90], 10, '0%'],
  [[10, 20, 90], 91, '100%'],
  [[10, 12_340, 12_360], 12_350, '67%'],
])(
  'with %j left, ending with less than %d has a probability of %s',
  (remaining, offer, expected) => {
    const rules = { amounts: [0, ...remaining], banker: { shares: 0.01 } };
    const risk = riskOfLess(offer, { ...rules, remaining });
    expect(riskText(risk)).toMatch(new RegExp(` is ${expected}\\.$`));
  },
);

test('a probability that is known only within bounds is given as a range', () => {
  expect(riskText([0.31, 0.33])).toMatch(/is 31% to 33%\.$/);
  expect(riskText([0.311, 0.313])).toMatch(/is 31%\.$/);
});

test('a probability is never rounded to a certainty', () => {
  expect(riskText([0.004, 0.004])).toMatch(/is 0\.4%\.$/);
  expect(riskText([0.996, 0.996])).toMatch(/is 99\.6%\.$/);
});
