// The built command as a process: its signals, pipes and exit status.

import { once } from 'node:events';
import { montyHall } from 'door-or-deal';
import { describe, expect, test } from 'vitest';
import { run, startNode } from '../support/processes';
import { CLI, ON_A_SCREEN, words } from './command';

const inShell = (line) => run('sh', ['-c', `"${process.execPath}" ${CLI} ${line}`]);

describe('a game ends', () => {
  test('on q, without waiting for the input to end', async () => {
    const { child, ended } = startNode([CLI, 'play', 'monty-hall']);
    child.stdin.write('q\n');
    expect(await ended).toMatchObject({ status: 0, stderr: '' });
  });

  test('when the reader closes the pipe', async () => {
    const { child, ended, until } = startNode([CLI, 'play', 'monty-hall']);
    await until('stdout', /Which/);
    child.stdout.destroy();
    child.stdin.write('1\n');
    expect(await ended).toMatchObject({ status: 0, stderr: '' });
  });

  test('on Ctrl-C', async () => {
    const { child, ended, until } = startNode([CLI, 'play', 'deal-or-no-deal']);
    await until('stdout', /Which/);
    child.kill('SIGINT');
    expect(await ended).toMatchObject({ status: 130, stderr: '' });
  });

  test('on Ctrl-C with status 130, though it has ended the input first', async () => {
    const { child, ended, until } = startNode([CLI, 'play', 'monty-hall']);
    await until('stdout', /Which/);
    child.kill('SIGSTOP');
    await once(child.stdin.destroy(), 'close');
    child.kill('SIGINT');
    child.kill('SIGCONT');
    expect((await ended).status).toBe(130);
  });

  test('when the reader has gone, though the answers never end', () => {
    const line = `yes 1 | "${process.execPath}" ${CLI} play monty-hall | head -2`;
    expect(run('sh', ['-c', line], { timeout: 60_000 }).stdout).toBe('\nMONTY HALL\n');
  });

  test('with a message and status 1 when the input cannot be read', () => {
    const { status, stderr } = inShell('play monty-hall 0>/dev/null');
    expect(status).toBe(1);
    expect(stderr).toMatch(/^door-or-deal: cannot read the answers: .*\n$/);
  });
});

test('a bad flag gives status 2', () => {
  expect(inShell('play chess')).toMatchObject({ status: 2, stdout: '' });
});

test('Ctrl-C during auto prints the result so far, and the game goes on', async () => {
  const args = [...ON_A_SCREEN, CLI, ...words('play monty-hall --trials 1e15')];
  const { child, ended, until } = startNode(args, { TERM: 'xterm', NO_COLOR: '1' });
  child.stdin.end('1\n1\nauto\nn\n');
  await until('stderr', /Ctrl-C shows the result so far/);
  child.kill('SIGINT');
  const { status, stdout } = await ended;
  expect(status).toBe(0);
  expect(stdout).toMatch(/games for each strategy[^]*Play again\?.*\nThanks for playing/);
});

test('a long run shows progress on a terminal, and Ctrl-C prints the result so far', async () => {
  const line = 'simulate monty-hall --seed 1 --trials 1e15 --json';
  const { child, ended, until } = startNode([...ON_A_SCREEN, CLI, ...words(line)], {
    TERM: 'xterm',
  });
  await until('stderr', /games, 0% done/);
  child.kill('SIGINT');
  const { status, stdout, stderr } = await ended;
  expect(status).toBe(130);
  expect(stderr).toContain('stopped after');
  const result = JSON.parse(stdout);
  expect(result).toEqual(montyHall.simulate({ seed: 1, trials: result.trials }));
});

test('Ctrl-C gives status 130 though it has stopped the reader too', async () => {
  const line = 'simulate monty-hall --trials 1e15 --json';
  const { child, ended, until } = startNode([...ON_A_SCREEN, CLI, ...words(line)], {
    TERM: 'xterm',
  });
  await until('stderr', /games, 0% done/);
  child.stdout.destroy();
  child.stderr.destroy();
  child.kill('SIGINT');
  expect((await ended).status).toBe(130);
});

describe('endless rows of CSV', () => {
  const start = () =>
    startNode([CLI, ...words('simulate deal-or-no-deal --csv --seed 1 --trials 1e15')]);

  test('end quietly when the reader has seen enough', async () => {
    const { child, ended, until } = start();
    await until('stdout', /noDeal/);
    child.stdout.destroy();
    expect(await ended).toMatchObject({ status: 0, stderr: '' });
  });

  test('end with status 130 when Ctrl-C stops the reader at the same moment', async () => {
    const { child, ended, until } = start();
    await until('stdout', /noDeal/);
    child.kill('SIGSTOP');
    await once(child.stdout.destroy(), 'close');
    child.kill('SIGINT');
    child.kill('SIGCONT');
    expect((await ended).status).toBe(130);
  });

  test('end on Ctrl-C, though the reader has stalled', async () => {
    const { child, until } = start();
    await until('stdout', /noDeal/);
    child.stdout.pause();
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([130, null]);
    child.stdout.destroy();
  });
});
