import { dealOrNoDeal, montyHall } from 'door-or-deal';
import { expect, test } from 'vitest';
import { scratch } from '../support/processes';
import { json, printed, transcript } from './command';

const { write } = scratch();

test.each([
  ['monty-hall', ''],
  ['monty-hall-ignorant', '--host ignorant'],
  ['deal-or-no-deal', '--edition nl'],
])('the table of %s is as in its transcript', async (name, flags) => {
  const output = await printed(`simulate ${name.replace('-ignorant', '')} --seed 1 ${flags}`);
  await expect(output).toMatchFileSnapshot(transcript(`simulate-${name}`));
});

test('--json prints just what simulate returns', async () => {
  expect(
    await json('simulate monty-hall --seed -5 --doors 7 --host crawl --strategy random'),
  ).toEqual(montyHall.simulate({ seed: -5, doors: 7, host: 'crawl', strategies: ['random'] }));
  expect(await json('simulate deal-or-no-deal --seed=lesson --edition uk --banker fair')).toEqual(
    dealOrNoDeal.simulate({ seed: 'lesson', edition: 'uk', banker: 'fair' }),
  );
});

test('the seed that a run prints repeats it', async () => {
  const output = await printed('simulate monty-hall');
  expect(await printed(`simulate monty-hall --seed ${/seed (\d+)/.exec(output)[1]}`)).toBe(output);
});

test.each(['007', '1e3', '\x9b2J\u202e'])('the seed %j is kept as typed', async (seed) => {
  const output = await printed(['simulate', 'monty-hall', '--seed', seed, '--json']);
  expect(JSON.parse(output).seed).toBe(seed);
  expect(output).toMatch(/^[\n -~]+$/);
});

test.each(['10000', '1e4', '1.0E4', '10,000', '10_000'])(
  '--trials %s is 10,000',
  async (trials) => {
    expect((await json(`simulate monty-hall --trials ${trials}`)).trials).toBe(10_000);
  },
);

test('--strategy takes a list, or comes again', async () => {
  const { strategies } = await json(
    'simulate monty-hall --strategy random,stay --strategy switchLast',
  );
  expect(Object.keys(strategies)).toEqual(['random', 'stay', 'switchLast']);
});

test('a rate with no exact answer, or no games, still gets its row', async () => {
  const large = write('large.json', '{"doors":1000,"prizes":5,"host":"ignorant","rounds":[3]}');
  expect(await printed(`simulate monty-hall --trials 100 --rules ${large}`)).toMatch(
    /stay .* too large/,
  );
  const mute = write('mute.json', '{"host":{"offerIfRight":0,"offerIfWrong":0}}');
  expect(await printed(`simulate monty-hall --rules ${mute}`)).toMatch(/switch +no games/);
  const zeros = write('zeros.json', '{"amounts":[0,0,0]}');
  expect(await printed(`simulate deal-or-no-deal --trials 1 --rules ${zeros}`)).toMatch(
    /noDeal +\$0 +too few games/,
  );
});

test('a chance near 0 or 1 is not rounded to it', async () => {
  const output = await printed('simulate monty-hall --doors 1e6 --trials 10');
  expect(output).toContain(' 1/1000000 (0.0001%)');
  expect(output).toContain(' 999999/1000000\n');
});
