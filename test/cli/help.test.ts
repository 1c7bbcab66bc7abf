import { expect, test } from 'vitest';
import { command, printed } from './command';

const VERBS = ['play', 'simulate', 'explain', 'advise'];

test.each(['', '--help', '-h', 'help'])('"%s" names every command', async (line) => {
  const help = await printed(line);
  for (const verb of VERBS) expect(help).toContain(`door-or-deal ${verb} `);
});

test.each(VERBS)('%s has its own help, however it is asked for', async (verb) => {
  const help = await printed(`${verb} --help`);
  expect(help).toMatch(new RegExp(`^Usage: door-or-deal ${verb} `));
  expect(await printed(`help ${verb}`)).toBe(help);
  expect(await printed(`${verb} monty-hall -h`)).toBe(help);
});

test('a flag that changes no simulation is accepted, and not listed', async () => {
  expect(await printed('simulate --help')).not.toMatch(/--counter-offers|--play-on/);
  const line = 'simulate deal-or-no-deal --seed 1 --trials 9';
  expect(await printed(`${line} --counter-offers 1 --play-on`)).toBe(await printed(line));
});

test.each(['', ...VERBS])('the help of "%s" fits one screen, and is true', async (verb) => {
  const help = await printed(`${verb} --help`);
  const lines = help.trimEnd().split('\n');
  expect(lines.length).toBeLessThan(24);
  expect(lines.filter(({ length }) => length >= 80)).toEqual([]);
  for (const [flag] of help.matchAll(/--[a-z-]+/g)) {
    expect((await command(`${flag} 1`)).stderr).not.toContain('unknown option');
  }
  for (const [, example] of help.matchAll(/^ {2}door-or-deal (.* --.*)/gm)) await printed(example);
});
