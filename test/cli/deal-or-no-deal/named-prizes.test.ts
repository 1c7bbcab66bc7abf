// `advise` and `simulate` on a board of named prizes.

import { dealOrNoDeal } from 'door-or-deal';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { range } from '../../support/play';
import { expectUsageError, json, printed, rulesFiles, transcript, unwrapped } from '../command';

const rulesFlag = rulesFiles();
const board = (ranks, currency = 'XXX') => ({
  amounts: Object.entries(ranks).map(([label, amount]) => ({ amount, label })),
  currency,
});
const FAMILY = board({
  'a car wash': 1,
  'an ice cream': 2,
  'a card game': 2,
  'fish and chips': 3,
  'a pizza night': 4,
  'cinema tickets': 10,
  'a theme park, for two': 50,
});
const advise = (flags, rules = FAMILY) => `advise ${rulesFlag(rules)} ${flags}`;
const simulate = (flags) => `simulate deal-or-no-deal ${rulesFlag(FAMILY)} --seed 1 ${flags}`;

test('advice and a simulation are as in their transcripts, which have no rank', async () => {
  const advice = await printed(advise('--opened cinema card --offer pizza --risk-aversion 1'));
  await expect(advice).toMatchFileSnapshot(transcript('advise-names'));
  const run = await printed(
    simulate(
      '--strategy noDeal,firstOffer,atLeast=cinema,best --baseline noDeal --wealth pizza --risk-aversion 1',
    ),
  );
  await expect(run).toMatchFileSnapshot(transcript('simulate-names'));
  const others =
    /[\d.]+%|aversion\s+(of|up to)\s+-?[\d.]+|\(0 is.*|7 cases|.* seed 1|[\d,]+ +[\d,]+ +[a-z ]+$/gm;
  expect((advice + run).replace(others, '')).not.toMatch(/\d/);
});

test.each([
  'ice theme wash',
  'Ice Cream, THEME PARK and car wash',
  'an ice cream a theme park, for two a car wash',
  'the wash; the ice; the park',
  'ice,theme,wash',
  'ice 50 1',
])('--remaining %s names three prizes', async (list) => {
  const line = advise(`--remaining ${list} --offer pizza`);
  expect(await printed(line)).toContain('Left: a car wash; an ice cream; a theme park, for two\n');
  expect(await json(line)).toEqual(
    dealOrNoDeal.advise({ ...FAMILY, remaining: [1, 2, 50], offer: 4 }),
  );
});

test.each([
  [
    '--opened fish and chips and card',
    /Gone: a card game; fish and chips Left: a car wash; an ice cream; a pizza/,
  ],
  ['--opened cinema --offer ice', / offer an ice cream /],
  ['--opened cinema --offer 9.5', / offer a pizza night /],
  [
    '--opened cinema',
    /mean between cinema tickets and a theme park, for two likely offer cinema tickets /,
  ],
])('%s gives %s', async (flags, text) => {
  expect(unwrapped(await printed(advise(flags)))).toMatch(text);
});

test.each([
  ['--opened car', '--opened: "car" is ambiguous. Which one? Type "a car wash" or "a card game".'],
  ['--opened ice --offer c', /--offer: Which one\? Type "a car wash", .*"cinema tickets"/],
  ['--opened ice pony', '--opened: "pony" is not a prize on the board'],
  ['--opened ice --offer pony', '--offer: "pony" matches no prize on the board'],
  ['--opened ice, cream', 'an ice cream is named more often than the board has it'],
  ['--remaining ice cream', 'two prizes or more in play, not just an ice cream'],
])('%s is rejected', (flags, message) => expectUsageError(advise(flags), message));

test('a prize may be called "A", and two with one label are told apart as the error says', async () => {
  const letters = board({ A: 1, B: 2, C: 3, b: 4 });
  await expectUsageError(advise('--remaining a b', letters), 'Type "2 b" or "4 b"');
  expect(await printed(advise('--remaining a c; 4 b', letters))).toContain('Left: A; C; b\n');
});

test('on a board of money, a list may mix names and amounts, and amounts alone stay amounts', async () => {
  const { amounts } = board({ 'a mug': 5, 'a 5 star hotel': 2000 });
  const rules = { amounts: [0.5, 5, 1000, ...amounts], currency: 'GBP' };
  const left = async (list) =>
    /Left: (.*)/.exec(await printed(advise(`--remaining ${list}`, rules)))[1];
  expect(await left('1,000 mug 50p')).toBe('£0.50; a mug (£5); £1,000');
  expect(await left('5 2k')).toBe('£5; a 5 star hotel (£2,000)');
});

test('every row of the CSV names what was won, and what the case held', async () => {
  const csv = await printed(simulate('--trials 30 --csv'));
  const { data } = Papa.parse(csv.trim(), { header: true, dynamicTyping: true });
  expect(data).toHaveLength(90);
  for (const { winnings, label, caseAmount, caseLabel } of data) {
    expect(FAMILY.amounts).toContainEqual({ amount: winnings, label });
    expect(FAMILY.amounts).toContainEqual({ amount: caseAmount, label: caseLabel });
  }
});

test('an answer that fits a thousand prizes lists six', async () => {
  const amounts = range(1000, 1).map((amount) => ({
    amount,
    label: `${'a long name '.repeat(80)}${amount}`,
  }));
  const line = `play deal-or-no-deal --real-cases ${rulesFlag({ amounts, currency: 'XXX' })}`;
  const [choices] = /Which one\?.*?\. What/.exec(unwrapped(await printed(line, [1, 2, 'long'])));
  expect(choices.match(/"a long/g)).toHaveLength(6);
});
