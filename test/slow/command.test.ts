import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { montyHall } from 'door-or-deal';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { printed, unwrapped } from '../cli/command';
import { ROOT, run, scratch } from '../support/processes';

const { write } = scratch();

test('a million rows, from a heap too small to hold them, add up to the tallies', async () => {
  const args = 'dist/cli.js simulate monty-hall --csv --seed 1 --trials 500000'.split(' ');
  const child = spawn(process.execPath, ['--max-old-space-size=16', ...args], { cwd: ROOT });
  const closed = once(child, 'close');
  const tallies = { stay: { games: 0, wins: 0 }, switch: { games: 0, wins: 0 } };
  await new Promise((complete, error) => {
    function step({ data: { strategy, won }, errors }) {
      if (errors.length > 0) error(errors[0]);
      tallies[strategy].games++;
      tallies[strategy].wins += Number(won);
    }
    Papa.parse(child.stdout.setEncoding('utf8'), { header: true, step, complete, error });
  });
  expect(await closed).toEqual([0, null]);
  expect(montyHall.simulate({ seed: 1, trials: 500_000 }).strategies).toMatchObject(tallies);
});

test('rules too large for exact odds are simulated without that column', () => {
  const prior = Array.from({ length: 60_000 }, (_, index) => 1 / (index + 1));
  const args = [
    'simulate',
    'monty-hall',
    '--trials',
    '20',
    '--rules',
    write('prior.json', JSON.stringify({ doors: 60_000, prior })),
  ];
  const { status, stdout, stderr } = run(process.execPath, [
    '--max-old-space-size=400',
    'dist/cli.js',
    ...args,
  ]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toMatch(/interval\nstay .*\nswitch .*\n\nThe game is too large for exact odds/);
});

test('an exact probability always has its percentage', async () => {
  expect(await printed('explain --doors 9 --rounds 1,1,1,1,1,1,1')).toContain(
    '28673/45360 (63.2%)',
  );
  const output = await printed(
    'simulate monty-hall --doors 10 --rounds 1,1,1,1,1,1,1,1 --trials 9',
  );
  expect(output).toMatch(/^switch .* 28319\/44800 \(63\.2%\)$/m);
});

test('with an offer after each of seven doors, the best play is to switch last', async () => {
  const rules = '--doors 7 --rounds 1,1,1,1,1';
  expect(unwrapped(await printed(`explain ${rules}`))).toContain(
    'The best play wins 6/7 (85.7%): pick any door, and switch in the last round only.',
  );
  expect(await printed(`play monty-hall ${rules}`, [1, 'hint'])).toContain(
    'Hint: stay, counting the later',
  );
});

test('where the best play is out of reach, nothing points to switching early', async () => {
  const rules = '--doors 8 --prizes 2 --rounds 1,1,1,1,1';
  expect(await printed(`explain ${rules}`)).toContain(
    'Switching in the last round wins 7/8 (87.5%).\nThe game is too large to find the best play.',
  );
  expect(unwrapped(await printed(`play monty-hall ${rules}`, [1, 'hint']))).toMatch(
    /No hint: .* the likeliest door now need not be the best move/,
  );
});

test('a million doors take a few lines', async () => {
  const output = await printed('play monty-hall --seed 1 --doors 1e6', [500_000, 1, 'n']);
  expect(output).toContain('You win');
  expect(output.length).toBeLessThan(1000);
});

test('a rules file may be just 16 MB', async () => {
  const file = write('long.json', '{ "doors": 4 }'.padEnd(2 ** 24));
  expect(await printed(`explain --rules ${file}`)).toContain('Staying wins 1/4');
});
