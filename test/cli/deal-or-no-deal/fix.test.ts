import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../support/play';
import { runs, sized } from '../../support/sizes';
import { command, count, printed, rulesFiles, unwrapped, warnings } from '../command';

const rulesFlag = rulesFiles();
const RULES = { amounts: [1, 10, 250, 1000, 5000, 250_000], rounds: [2, 1, 1], currency: 'GBP' };

const follow = async (answers, flags = '--banker human', rules = RULES) => {
  const typed = Array.isArray(answers) ? answers : answers.split('/');
  return (
    await command(`play deal-or-no-deal --real-cases --seed 1 ${rulesFlag(rules)} ${flags}`, typed)
  ).stdout;
};
const lastScreen = (output) => output.slice(output.lastIndexOf('DEAL OR NO DEAL'));
/** The status line and the board, and then the question. */
const standing = (output) => [
  ...lastScreen(output).split('\n\n').slice(0, 2),
  output.split('\n').at(-3),
];

const EPISODE = '1/2 3/250k/1/900/no/4/10/800/counter 900/n/5/1000/700/deal/5000'.split('/');
const FLAGS = '--banker human --counter-offers 1';

const ending = (output) => output.split('Your case, number').at(-1);

test.each([
  ['fix 2', 2, '250', 'Case 2 had £250,000, not £250.'],
  ['fix offer 1', 4, '90', 'The offer in round 1 was £900, not £90.'],
  ['fix offer 2', 8, '90', 'The offer in round 2 was £800, not £90.'],
  ['fix offer 3', 13, '90', 'The offer in round 3 was £700, not £90.'],
])(
  'at any later question, %s leaves the game as if there had been no slip',
  async (fix, index, slip, reply) => {
    const rightEnding = ending(await follow(EPISODE, FLAGS));
    const slipped = EPISODE.with(index, slip);
    const lengths = range(EPISODE.length - index, index + 1);
    for (const length of sized([lengths[0], lengths.at(-1)], lengths)) {
      const before = slipped.slice(0, length);
      const fixed = [...before, fix, EPISODE[index]];
      const output = await follow(fixed, FLAGS);
      expect(count(output, 'What was in case 2?')).toBe(fix === 'fix 2' ? 2 : 1);
      expect(lastScreen(output)).toContain(reply);
      expect(standing(output)).toEqual(standing(await follow(EPISODE.slice(0, length), FLAGS)));
      expect(ending(await follow([...fixed, ...EPISODE.slice(length)], FLAGS))).toBe(rightEnding);
      expect(standing(await follow([...fixed, 'undo'], FLAGS))).toEqual(
        standing(await follow(before, FLAGS)),
      );
    }
  },
);

test("the computer's unanswered offer is made again, and an answered one stays", async () => {
  const rules = { amounts: [1, 5, 20, 100, 1000] };
  const output = unwrapped(await follow('1/2/1/fix 2/1000/deal/5', '', rules));
  expect(output).toMatch(
    /offers \$281\.25\..*not \$1\. The banker offers \$31\.50\..*You win \$31\.50/,
  );
  expect(await follow('1/2/1/deal/fix 2/1000/5', '', rules)).toContain('You win $281.25');
  expect(await follow('1/2/1/fix 2/1000/undo/deal/5', '', rules)).toContain('You win $281.25');
});

test.each([
  ['900/counter 1k/n/fix offer 1/2k', 'must be below the counter-offer that followed it, £1,000.'],
  ['900/no/fix offer 1/none', '"none" is not an amount'],
  ['900/no/fix offer 2', 'not typed an offer for round 2'],
  ['none/fix offer 1', 'Only undo changes "swap" or "none"'],
  ['none/4/10/900/no/fix offer round 2/9k', 'The offer in round 2 was £9,000, not £900.'],
  ['900/fix offer 1/fix offer 1', 'already correcting offer 1'],
  ['900/fix offer 1/fix 2/1k/9k', 'The offer in round 1 was £9,000, not £900.'],
])('after the offer %s, the reply is: %s', async (answers, reply) => {
  expect(unwrapped(await follow(`1/2 3/250/1/${answers}`, FLAGS))).toContain(reply);
});

test('a corrected offer is compared with the amounts that were left in its round', async () => {
  const warningsAfter = (offer) =>
    warnings(
      `play deal-or-no-deal --real-cases --banker human ${rulesFlag(RULES)}`,
      `1/2 3/250/1/900/no/4/250k/fix offer 1/${offer}`.split('/'),
    );
  expect(await warningsAfter('90k')).toEqual([]);
  expect(await warningsAfter('900k')).toEqual([expect.stringContaining('highest is £250,000')]);
});

test('fix offer needs a human banker, and no real cases', async () => {
  expect(await follow('1/2 3/250/1/fix offer 1', '')).toContain(
    'only for games with --banker human',
  );
  const line = `play deal-or-no-deal --banker human ${rulesFlag(RULES)}`;
  expect(await printed(line, [1, '2 3', 9, 'deal', 'fix offer 1', 90])).toContain('You win £90.');
});

test('a prize that was already found names its case, and adds no question', async () => {
  const output = unwrapped(await follow('1/2 3/250/250/FIX box 2./250k/250'));
  expect(output).toMatch(/£250 has already been found, in case 2\. .*fix 2.* What was in case 3\?/);
  expect(output).toContain('Case 3 had £250.');
});

test('two cases that were mixed up can be put right', async () => {
  const output = await follow('1/2 3/250/1/fix 2/1/fix 3/250/1');
  expect(unwrapped(output)).toMatch(
    /found, in case 3.*Case 3 had £250, not £1\..*Case 2 had £1, not £250\./,
  );
  expect(standing(output)).toEqual(standing(await follow('1/2 3/1/250')));
});

test('it corrects the held case at the end, and returns to a follow-up question', async () => {
  expect(lastScreen(await follow('1/2 3/250/1/900/deal/10/fix 1/5k'))).toContain(
    'The banker got the best',
  );
  const swapping = await follow(
    '1/2 3/250/1/swap/swap/fix 2/250k/5',
    '--banker human --swap-offers',
  );
  expect(count(swapping, 'For which case?')).toBe(2);
  expect(swapping).toContain('You swap for case 5.');
});

test.each([
  ['fix', 'Name one case'],
  ['fix 2 3', 'Name one case'],
  ['fix offer', 'or one round, as in fix offer 2'],
  ['fix 9', 'Case 9 does not exist'],
  ['fix 1', 'not typed a prize for case 1'],
  ['fix 3', 'not typed a prize for case 3'],
  ['fix 2/fix 2', 'already correcting case 2'],
  ['fix 2/undo', 'Took back "fix 2"'],
])('%s is told: %s', async (answers, reply) => {
  const output = await follow(`1/2 3/250/${answers}`);
  expect(output).toContain(reply);
  expect(output).not.toContain('Case 3 had');
});

test('it needs real cases, and does not hide a prize that starts like it', async () => {
  expect(await printed('play deal-or-no-deal', [1, 2, 'fix 2'])).toContain(
    'only for games with --real-cases',
  );
  const amounts = [
    1,
    { amount: 2, label: 'a fixie' },
    { amount: 3, label: 'help at home' },
    4,
    5,
    6,
  ];
  const output = await follow('1/2 3/fix/help', '', { ...RULES, amounts });
  expect(output).toMatch(/Case 2 had a fixie[^]*Case 3 had help at home/);
});

test('no run of corrections and undos breaks a game', async () => {
  const anyAnswer = fc.constantFrom(
    ...'2/3/4/5/6/1/10/250/1k/5k/250k/no/deal/y/undo'.split('/'),
    ...[1, 2, 3, 4].map((n) => `fix ${n}`),
  );
  let corrections = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(anyAnswer, { minLength: 150, maxLength: 200 }), async (answers) => {
      const output = await printed(
        `play deal-or-no-deal --real-cases ${rulesFlag(RULES)}`,
        answers,
      );
      expect(output).not.toMatch(/undefined|null|NaN/);
      corrections += count(output, ', not £');
    }),
    { numRuns: runs(15) },
  );
  expect(corrections).toBeGreaterThan(sized(2, 10));
});
