import { expect } from 'vitest';
import { run } from '../support/processes';

export const CLI = 'dist/cli.js';

/** Node's arguments that make the command take its output for a terminal. */
export const ON_A_SCREEN = [
  '--import',
  'data:text/javascript,process.stdout.isTTY=process.stderr.isTTY=true',
];

export const words = (line) => (Array.isArray(line) ? line : line.split(' ').filter(Boolean));

/** Runs the built command, with one answer a line. */
export function command(line, answers = [], { node = [], ...options } = {}) {
  const input = answers.map((answer) => `${answer}\n`).join('');
  return run(process.execPath, [...node, CLI, ...words(line)], { input, ...options });
}

/** What the command prints, provided that it succeeds and has no complaint. */
export function printed(...args) {
  const { status, stdout, stderr } = command(...args);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}

export function expectUsageError(line, message) {
  const { status, stdout, stderr } = command(line);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/^door-or-deal: \P{Cc}+\n$/u);
  expect(stderr).toMatch(message);
}
