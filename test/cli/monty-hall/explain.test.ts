import { montyHall } from 'door-or-deal';
import { expect, test } from 'vitest';
import { sum } from '../../support/play';
import { expectUsageError, json, printed, rulesFiles, transcript, unwrapped } from '../command';

const rulesFlag = rulesFiles();
const explain = (flags) => printed(`explain monty-hall ${flags}`);
const valueOf = (fraction) => fraction.split('/').reduce((top, bottom) => top / bottom);

test.each([
  ['proof', ''],
  ['proof-ignorant', '--host ignorant'],
  ['bayes', '--pick 1 --opened 3'],
  ['bayes-100-doors', '--doors 100 --pick 1 --opened 2-41,43-100'],
])('%s is as in its transcript', async (name, flags) => {
  await expect(await explain(flags)).toMatchFileSnapshot(transcript(`explain-${name}`));
});

test('several hosts get a table of their own', async () => {
  const flag = rulesFlag({ host: [{ host: 'hell' }, { host: 'angelic' }] });
  await expect(await explain(`--pick 1 --opened 3 ${flag}`)).toMatchFileSnapshot(
    transcript('explain-bayes-hosts'),
  );
});

test.each([
  [{}],
  [{ host: 'ignorant' }],
  [{ host: 'hell' }],
  [{ host: 'angelic' }],
  [{ prior: [5, 3, 2], host: 'crawl' }],
  [{ doors: 4, rounds: [1, 1], host: 'crawl' }, 1],
  [{ doors: 4, prizes: 2 }, 2],
])('under %j, the chances of the winning rows add up to the exact odds', async (rules, pick) => {
  const output = await explain(`${rulesFlag(rules)} ${pick ? `--pick ${pick}` : ''}`);
  const rows = [...output.matchAll(/(\S+) +(wins|loses) +(wins|loses)$/gm)];
  const chanceOf = (rows) => sum(rows.map(([, fraction]) => Number(valueOf(fraction))));
  expect(chanceOf(rows)).toBeCloseTo(1, 12);
  for (const [column, strategy] of [
    [2, 'stay'],
    [3, 'switch'],
  ]) {
    const { win } = montyHall.evaluate({ ...rules, pick, strategy });
    expect(chanceOf(rows.filter((row) => row[column] === 'wins'))).toBeCloseTo(win.value, 12);
    expect(output.toLowerCase()).toContain(`${strategy}ing wins ${win.fraction} `);
  }
});

test('past a screenful of games, it gives the odds alone', async () => {
  expect(await explain('--doors 4')).toMatch(
    /^.*\n.*--pick 1 lists.*\n\nStaying wins 1\/4.*\n.*\n.*\n$/,
  );
  expect(await explain('--doors 1e6')).toMatch(
    /^.*\n.*to list\.\n\n.*\nSwitching wins 999999\/1000000/,
  );
});

test('the best play is put in words', async () => {
  expect(await explain('--doors 4 --rounds 1,1')).toContain(
    '3/4 (75.0%): pick any door, and switch in the last',
  );
  expect(await explain(rulesFlag({ prior: [5, 3, 2] }))).toContain(
    '4/5 (80.0%): pick door 3, and switch.',
  );
  expect(await explain('--host hell')).toContain('pick any door, and stay.');
});

test.each(['--host ignorant', '--rounds 0', '--host ignorant --doors 5 --rounds 1,1'])(
  'with %s, a tie is called a tie',
  async (flags) => {
    expect(unwrapped(await explain(flags))).toMatch(
      /any door\. It makes no difference whether you then stay or switch\. $/,
    );
  },
);

test('--json prints what the library returns', async () => {
  const { outcomes, posterior, solve } = montyHall;
  expect(await json('explain monty-hall')).toEqual(outcomes({ strategy: 'switch' }));
  expect(await json('explain --strategy random --pick 2 --doors 5')).toEqual(
    outcomes({ strategy: 'random', pick: 2, doors: 5 }),
  );
  const rules = { prior: [5, 3, 2] };
  const { pick, strategy } = solve(rules);
  expect(await json(`explain --strategy best ${rulesFlag(rules)}`)).toEqual(
    outcomes({ ...rules, pick, strategy }),
  );

  const picked = { type: 'pick', door: 1 };
  const open = (...doors) => ({ type: 'open', doors });
  expect(await json('explain --pick 1 --opened 5 2 3 --doors 6 --rounds 1,2,1')).toEqual(
    posterior({
      doors: 6,
      rounds: [1, 2, 1],
      history: [picked, open(5), { type: 'stay' }, open(2, 3)],
    }),
  );
  expect(await json('explain --pick 1 --opened none --host hell')).toEqual(
    posterior({ host: 'hell', history: [picked, { type: 'noOffer' }] }),
  );
});

test.each([
  ['--opened 3', '--opened needs --pick'],
  ['--pick 4', '--pick must be a whole number from 1 to 3'],
  ['--pick 4 --opened 3', '--pick: door 4 does not exist'],
  ['--pick 1 --opened 1', '--opened: door 1 is held'],
  ['--pick 1 --opened 2,3', '--opened: this round opens 1 door, not 2'],
  ['--pick 1 --opened 4', '--opened must be doors from 1 to 3'],
  ['--pick 1 --opened 3-2', '--opened must be doors'],
  ['--pick 1 --opened 1,000 --doors 2000', 'not "000"'],
  ['--pick 1 --opened none', '--opened: under these rules, the host never does that'],
  ['--pick 1 --opened 3 --strategy stay', '--strategy or --opened'],
  ['--strategy stay,switch', '--strategy takes just one name'],
])('%s is rejected', (flags, message) => expectUsageError(`explain monty-hall ${flags}`, message));
