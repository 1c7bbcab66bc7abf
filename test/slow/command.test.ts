// A million rows from the built command, under a heap too small to hold them.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { montyHall } from 'door-or-deal';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { ROOT, run, scratch } from '../support/processes';

const { write } = scratch();

test('a slow reader gets a million rows, which add up to the tallies', async () => {
  const args = 'dist/cli.js simulate monty-hall --csv --seed 1 --trials 500000'.split(' ');
  const child = spawn(process.execPath, ['--max-old-space-size=16', ...args], { cwd: ROOT });
  const closed = once(child, 'close');
  await sleep(5000);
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
