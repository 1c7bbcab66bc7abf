import { dealOrNoDeal, seededRng } from 'door-or-deal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../support/play';
import { runs } from '../../support/sizes';
import { command, printed, rulesFiles, unwrapped } from '../command';

const rulesFlag = rulesFiles();
const RULES = { amounts: [0, 100, 1000, 10_000], rounds: [1, 1] };

/** What follows the line on who won. */
async function review(answers, flags = '--risk-aversion 0', rules = RULES) {
  const line = `play deal-or-no-deal --real-cases --banker human ${rulesFlag(rules)} ${flags}`;
  const { stdout } = await command(line, answers);
  return unwrapped(/You win .*\n([^]*)Play again/.exec(stdout)[1]).trim();
}

test('a lucky deal below the expected value of playing on is called a mistake', async () => {
  const calls = [{ remaining: [0, 1000, 10_000], offer: 1500, decision: 'deal' }];
  const { low } = dealOrNoDeal.estimateRiskAversion({
    ...RULES,
    banker: 'fair',
    calls,
    wealth: 2775,
  });
  expect(await review([1, 2, 100, 1500, 'deal', 0])).toBe(
    'You made the best choice at 0 of 1 offer, judging by average winnings. ' +
      'In round 1 you took $1,500, when playing on was worth $3,667. ' +
      `You played safe. Your play fits a risk aversion of ${Math.ceil(100 * low) / 100} or more, with wealth of $2,775.`,
  );
});

test('the verdict does not turn on what the case held', async () => {
  const answers = [1, 2, 100, 3000, 'no', 3, 1000, 5500, 'deal'];
  const verdict = await review([...answers, 0]);
  expect(verdict).toMatch(
    /^You made the best choice at 2 of 2 offers.*fits a risk aversion from -0\.\d+ to \d\.\d+/,
  );
  expect(await review([...answers, 10_000])).toBe(verdict);
});

test('the costliest mistake is named', async () => {
  expect(await review([1, 2, 100, 4000, 'no', 3, 1000, 7000, 'no', 0])).toMatch(
    /at 0 of 2 offers.*In round 2 you declined \$7,000, when playing on was worth \$5,000\. You took risks/,
  );
});

test('--risk-aversion and --wealth say whose best play it is', async () => {
  const answers = [1, 2, 100, 1500, 'deal', 0];
  expect(await review(answers, '--risk-aversion 3 --wealth 1k')).toMatch(
    /^You made the best choice at 1 of 1 offer, for a risk aversion of 3 and wealth of \$1,000\./,
  );
});

test('risk aversion and wealth appear only after one of their flags', async () => {
  const answers = [1, 2, 100, 1500, 'deal', 0];
  expect(await review(answers, '')).toMatch(/^You made .* was worth \$3,667\.$/);
  expect(await review(answers, '--wealth 1k')).toMatch(/risk aversion .* wealth of \$1,000/);
});

test('choices that contradict each other fit no risk aversion', async () => {
  expect(await review([1, 2, 100, 9000, 'no', 3, 1000, 500, 'deal', 0])).toContain(
    'No single risk aversion',
  );
});

test('against a banker with noise, playing on is worth more', async () => {
  const rules = { ...RULES, banker: { noise: 0.5 } };
  const { breakEven } = dealOrNoDeal.advise({
    ...rules,
    remaining: [0, 1000, 10_000],
    offer: 3700,
  });
  expect(await review([1, 2, 100, 3700, 'deal', 0], undefined, rules)).toContain(
    `playing on was worth $${Math.round(breakEven).toLocaleString('en-US')}. You played safe.`,
  );
});

test('where there was no decision, nothing is said', async () => {
  expect(await review([1, 2, 100, 'none', 3, 1000, 'none', 0])).toBe('');
});

test('calls that would take long to judge are left out', async () => {
  const rules = { amounts: range(28, 1), rounds: [1, 22] };
  const first = [1, 2, 2, 10];
  const second = [...range(22, 3).flatMap((number) => [number, number]), 10];
  expect(await review([...first, 'deal', 1], '', rules)).toBe('');
  expect(await review([...first, 'no', ...second, 'no', 1], '', rules)).toBe(
    'You made the best choice at the last offer, judging by average winnings.',
  );
});

/** The ending of a game with real cases against the rules' own banker. */
async function ending(amounts, answers) {
  const line = `play deal-or-no-deal --real-cases --risk-aversion 0 ${rulesFlag({ amounts })}`;
  return unwrapped(await printed(line, answers.split('/')));
}

test('a cost under a coin is no mistake', async () => {
  expect(await ending([1, 10, 50, 102], '1/2/50/no/3/1/no/10')).toContain('at 2 of 2 offers');
});

test('a cost of one coin is a mistake, and shows in the figures', async () => {
  expect(await review([1, 2, 100, 'none', 3, 1000, 4999.99, 'deal', 0])).toContain(
    'you took $4,999.99, when playing on was worth $5,000.',
  );
  expect(await review([1, 2, 100, 3666.5, 'deal', 0])).toContain('was worth $3,666.67.');
});

test('declining one tie and taking another is about risk-neutral', async () => {
  expect(await ending([1, 10, 100, 1000], '1/2/10/no/3/100/deal/1')).toMatch(
    /at 2 of 2 offers[^.]*\. Your play is about risk-neutral/,
  );
});

test('a hint says when either choice is right', async () => {
  expect(await ending([1, 10, 50, 102], '1/2/50/hint')).toContain('either choice is right');
});

test('an accepted counter-offer is a deal at its price, and a rejected one is left out', async () => {
  const flags = '--counter-offers 2';
  const rejected = [1, 2, 100, 1500, 'counter 9k', 'n', 3, 1000];
  expect(await review([...rejected, 1000, 'counter 1001', 'y', 0], flags)).toMatch(
    /^You made the best choice at 0 of 1 .*round 2 you took \$1,001,.*1 rejected counter-offer is left out/,
  );
  expect(await review([...rejected, 1000, 'counter 6k', 'y', 0], flags)).toMatch(
    /^You made the best choice at 1 of 1 /,
  );
});

test('a single decision that no risk aversion explains is not called a contradiction', async () => {
  expect(await review([1, 2, 0, 100, 'deal', 100])).toContain(
    'No risk aversion up to 10 explains your decision, with wealth of $2,775.',
  );
  expect(await review([1, 2, 0, 'none', 3, 100, '10k', 'no', 1000])).toContain(
    'No risk aversion down to -10 explains your decision',
  );
});

test('an ending never contradicts itself or advise', async () => {
  const anyAmount = fc.oneof(fc.nat(12), fc.nat(300), fc.nat(100_000));
  const anyGame = fc.record({
    layout: fc.array(anyAmount, { minLength: 3, maxLength: 7 }).filter((all) => all.some(Boolean)),
    banker: fc.constantFrom(
      'fair',
      'fair',
      'classic',
      'uk',
      'nl',
      { shares: 0.999 },
      { noise: 0.2 },
    ),
    currency: fc.constantFrom('USD', 'JPY'),
    riskAversion: fc.constantFrom(0, 0, 1, -0.5),
    dealRound: fc.integer({ min: 1, max: 6 }),
  });
  const numberIn = (text) => Number(text.replace(/[^\d.]/g, ''));
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(anyGame, async ({ layout, banker, currency, riskAversion, dealRound }) => {
      const rules = { amounts: layout, rounds: layout.slice(2).map(() => 1), banker, currency };
      const game = dealOrNoDeal.createGame({ ...rules, rng: seededRng(1) });
      let state = game.start({ layout: 'unknown' });
      const answers = [];
      for (let view; (view = game.view(state)).phase !== 'over';) {
        const { phase, round, revealing, others } = view;
        let action = { type: phase, caseNumber: others[0] };
        if (phase === 'reveal') action = { type: 'reveal', amount: layout[revealing - 1] };
        if (phase === 'decide') action = { type: round === dealRound ? 'deal' : 'noDeal' };
        answers.push(action.caseNumber ?? action.amount ?? action.type);
        state = game.reply(game.step(state, action));
      }
      const flags = `--seed 1 --real-cases --wealth 500 --risk-aversion ${riskAversion}`;
      const output = await printed(`play deal-or-no-deal ${rulesFlag(rules)} ${flags}`, answers);
      const text = unwrapped(output.slice(output.indexOf('You made the best')));

      const calls = dealOrNoDeal.callsOf(game.view(state));
      const coin = currency === 'JPY' ? 1 : 0.01;
      const mistakesAt = (riskAversion) =>
        calls.filter((call) => {
          const utility = { riskAversion, wealth: 500 };
          return dealOrNoDeal.advise({ ...rules, ...call, utility }).cost > coin - 1e-9;
        }).length;
      const mistakes = mistakesAt(riskAversion);
      const right = /at (\d) of/.exec(text)[1];
      expect(Number(right)).toBe(calls.length - mistakes);

      const figures = /you (took|declined) (\S+), when playing on was worth (\S+)\. /.exec(text);
      expect(Boolean(figures)).toBe(mistakes > 0);
      if (figures) {
        const gain = numberIn(figures[3]) - numberIn(figures[2]);
        expect(Math.sign(gain)).toBe(figures[1] === 'took' ? 1 : -1);
      }

      const [kind, bound, high = kind.endsWith('more') ? 10 : bound] =
        /(?<=fits a risk aversion )(?:of about|of|from) ([-\d.]+)(?: to ([-\d.]+)| or \w+)?|risk-neutral|shows nothing|No (?:single )?risk/.exec(
          text,
        );
      seen.add(kind.replace(/-?\d[\d.]*/g, 'R'));
      if (kind.startsWith('No')) {
        for (const value of [riskAversion, 0]) expect(mistakesAt(value)).toBeGreaterThan(0);
        return;
      }
      let range = [kind.endsWith('less') ? -10 : Number(bound), Number(high)];
      if (bound === undefined) range = kind === 'risk-neutral' ? [0, 0] : [-10, 10];
      for (const end of range) expect(mistakesAt(end)).toBe(0);
      expect(range[0] <= riskAversion && riskAversion <= range[1]).toBe(mistakes === 0);
    }),
    { numRuns: runs(80) },
  );
  expect([...seen]).toEqual(
    expect.arrayContaining(['of R or more', 'of R or less', 'risk-neutral']),
  );
});
