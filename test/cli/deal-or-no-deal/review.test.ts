import { dealOrNoDeal } from 'door-or-deal';
import { expect, test } from 'vitest';
import { range } from '../../support/play';
import { printed, rulesFiles, unwrapped } from '../command';

const rulesFlag = rulesFiles();
const RULES = { amounts: [0, 100, 1000, 10_000], rounds: [1, 1] };

/** What follows the line on who won. */
async function review(answers, flags = '', rules = RULES) {
  const line = `play deal-or-no-deal --real-cases --banker human ${rulesFlag(rules)} ${flags}`;
  return unwrapped(/You win .*\n([^]*)Play again/.exec(await printed(line, answers))[1]).trim();
}

test('a lucky deal below the worth of playing on is called a mistake', async () => {
  const calls = [{ remaining: [0, 1000, 10_000], offer: 1500, decision: 'deal' }];
  const { low } = dealOrNoDeal.estimateRiskAversion({
    ...RULES,
    banker: 'fair',
    calls,
    wealth: 2775,
  });
  expect(await review([1, 2, 100, 1500, 'deal', 0])).toBe(
    'Luck aside, your decision was not the best for a player who minds no risk. ' +
      'In round 1 you took $1,500, when playing on was worth $3,667. ' +
      `You played safe: a risk aversion above ${Number(low.toFixed(2))}, with wealth of $2,775.`,
  );
});

test('the verdict does not turn on what the case held', async () => {
  const answers = [1, 2, 100, 3000, 'no', 3, 1000, 5500, 'deal'];
  const verdict = await review([...answers, 0]);
  expect(verdict).toMatch(
    /^Luck aside, 2 of your 2 decisions were the best.*fits a risk aversion above -0\.\d+ and below \d\.\d+/,
  );
  expect(await review([...answers, 10_000])).toBe(verdict);
});

test('the costliest mistake is named', async () => {
  expect(await review([1, 2, 100, 4000, 'no', 3, 1000, 7000, 'no', 0])).toMatch(
    /0 of your 2 decisions.*In round 2 you refused \$7,000, when playing on was worth \$5,000\. You sought risk/,
  );
});

test('--risk-aversion and --wealth say whose best play it is', async () => {
  const answers = [1, 2, 100, 1500, 'deal', 0];
  expect(await review(answers, '--risk-aversion 3 --wealth 1k')).toMatch(
    /^Luck aside, your decision was the best for a player with a risk aversion of 3 and wealth of \$1,000\./,
  );
});

test('choices that contradict each other show no taste for risk', async () => {
  expect(await review([1, 2, 100, 9000, 'no', 3, 1000, 500, 'deal', 0])).toContain(
    'No single risk aversion',
  );
});

test('where there is no exact answer, or no decision, nothing is said', async () => {
  expect(await review([1, 2, 100, 1500, 'deal', 0], '', { ...RULES, banker: { noise: 0.1 } })).toBe(
    '',
  );
  expect(await review([1, 2, 100, 'none', 3, 1000, 'none', 0])).toBe('');
});

test('calls that would take long to judge are left out', async () => {
  const rules = { amounts: range(28, 1), rounds: [1, 22] };
  const first = [1, 2, 2, 10];
  const second = [...range(22, 3).flatMap((number) => [number, number]), 10];
  expect(await review([...first, 'deal', 1], '', rules)).toBe('');
  expect(await review([...first, 'no', ...second, 'no', 1], '', rules)).toBe(
    'Luck aside, your last decision was the best for a player who minds no risk.',
  );
});
