import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, vi } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** In milliseconds. It only catches a hang. */
const TIMEOUT = 500_000;

/** A folder that lasts as long as the file's tests, and a way to put files in it. */
export function scratch(parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, 'door-or-deal-test-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  function write(name, content, mode = 0o644) {
    writeFileSync(join(folder, name), content, { mode });
    return join(folder, name);
  }
  return { folder, write };
}

/** Runs a program to its end. */
export function run(program, args, { env, ...options } = {}) {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd: ROOT,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    timeout: TIMEOUT,
    env: { ...process.env, ...env },
    ...options,
  });
  if (error && error.code !== 'EPIPE') throw error;
  return { status, stdout, stderr };
}

/** What a program prints, provided that it succeeds. */
export function outputOf(program, args, options = {}) {
  const { status, stdout, stderr } = run(program, args, options);
  expect(status, `${program} ${args.join(' ')}\n${stdout}\n${stderr}`).toBe(0);
  return stdout;
}

/**
 * Evaluates an expression in a fresh process with a heap of this size. Returns its value or its error, and
 * the process's peak in megabytes.
 */
export function inCappedProcess(prelude, expression, megabytes, timeout = TIMEOUT) {
  const script = `
    import { peakMegabytes } from './test/support/peak-memory.js';
    ${prelude}
    let value;
    try { value = ${expression}; } catch (error) { value = error.code + ': ' + error.message; }
    console.log(JSON.stringify({ value, peak: peakMegabytes() }));`;
  // The young generation is pinned at Node 20's 48 MB: later versions grow it to 192 MB, which would
  // count towards the peak though it holds only garbage.
  const heap = [`--max-old-space-size=${megabytes}`, '--max-semi-space-size=16'];
  const flags = [...heap, '--input-type=module', '-e', script];
  return JSON.parse(outputOf(process.execPath, flags, { timeout }));
}

/** Starts Node, and lets a test wait for what it prints. */
export function startNode(args, env = {}) {
  const child = spawn(process.execPath, args, { cwd: ROOT, env: { ...process.env, ...env } });
  const printed = { stdout: '', stderr: '' };
  for (const name of Object.keys(printed)) {
    child[name].setEncoding('utf8').on('data', (text) => (printed[name] += text));
  }
  return {
    child,
    ended: new Promise((done) => child.on('close', (status) => done({ status, ...printed }))),
    async until(name, pattern) {
      await vi.waitFor(() => expect(printed[name]).toMatch(pattern), 60_000);
      return printed[name].match(pattern);
    },
  };
}
