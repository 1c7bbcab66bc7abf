import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, vi } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Node's flags for a heap of this size. The young generation is pinned at Node 20's 48 MB: later
 * versions grow it to 192 MB, which would count towards a process's peak though it holds only garbage.
 */
export const heapOf = (megabytes) => [
  `--max-old-space-size=${megabytes}`,
  '--max-semi-space-size=16',
];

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
    timeout: 500_000,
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
