import { join } from 'node:path';
import { Readable } from 'node:stream';
import { expect, vi } from 'vitest';
import * as interrupt from '../../src/cli/interrupt';
import { run } from '../../src/cli/run';
import { ROOT, scratch } from '../support/processes';

/** The built command, for the tests of signals, pipes and sound. */
export const CLI = 'dist/cli.js';

/** Node's arguments that make the built command take its output for a terminal. */
export const ON_A_SCREEN = [
  '--import',
  'data:text/javascript,process.stdout.isTTY=process.stderr.isTTY=true',
];

const NO_SETTINGS = { FORCE_COLOR: undefined, NO_COLOR: undefined, NODE_DISABLE_COLORS: undefined };

export const words = (line) => (Array.isArray(line) ? line : line.split(' ').filter(Boolean));
export const transcript = (name) => join(ROOT, `test/fixtures/transcripts/${name}.txt`);
export const count = (text, part) => text.split(part).length - 1;
/** A text with its lines joined, so that a test need not know where they were wrapped. */
export const unwrapped = (text) => text.replace(/\s+/g, ' ');

/** Runs the command with one answer a line. It stays in this process, which is far quicker. */
export async function command(line, answers = [], { onScreen = false, env = {}, onWrite } = {}) {
  const output = { stdout: '', stderr: '' };
  const collect = (name) => ({
    isTTY: onScreen,
    async write(text, done) {
      output[name] += text;
      await onWrite?.(name, text);
      done?.();
    },
  });
  const stdin = Readable.from(answers.map((answer) => `${answer}\n`));
  const streams = { stdin, stdout: collect('stdout'), stderr: collect('stderr') };
  const spies = Object.entries(streams).map(([name, stream]) =>
    vi.spyOn(process, name, 'get').mockReturnValue(stream),
  );
  // No signal can come here, so the end of the input need not wait for one.
  spies.push(vi.spyOn(interrupt, 'awaitLateSignal').mockResolvedValue(false));
  for (const [name, value] of Object.entries({ ...NO_SETTINGS, TERM: 'xterm', ...env })) {
    vi.stubEnv(name, value);
  }
  try {
    const status = await run(words(line));
    return { status, ...output };
  } finally {
    for (const spy of spies) spy.mockRestore();
    vi.unstubAllEnvs();
  }
}

/** What the command prints, provided that it succeeds and has no complaint. */
export async function printed(...args) {
  const { status, stdout, stderr } = await command(...args);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}

/** The command's warnings, provided that it succeeds. */
export async function warnings(...args) {
  const { status, stderr } = await command(...args);
  expect(status, stderr).toBe(0);
  return stderr.split('\n').filter(Boolean);
}

export const json = async (line) => JSON.parse(await printed([...words(line), '--json']));

export async function expectUsageError(line, message) {
  const { status, stdout, stderr } = await command(line);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/^door-or-deal: \P{Cc}+\n$/u);
  expect(stderr).toMatch(message);
}

/** A function that saves rules, given as an object or as a file's content, and returns their flag. */
export function rulesFiles() {
  const { write } = scratch();
  return (rules) => {
    const isContent = typeof rules === 'string' || Buffer.isBuffer(rules);
    return `--rules ${write('rules.json', isContent ? rules : JSON.stringify(rules, null, 1))}`;
  };
}
