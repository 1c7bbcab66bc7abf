import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const src = fileURLToPath(new URL('src', import.meta.url));

function project(name: string, include: string[], more: object = {}) {
  return { extends: true as const, test: { name, include, ...more } };
}

const testsIn = (folder: string) => `test/${folder}/**/*.test.ts`;

/** The files that take seconds, or start a process and so need the built package. */
const SLOW = [testsIn('slow'), testsIn('examples'), 'test/cli/{process,sound}.test.ts'];
const EVERY_TEST = 'test/**/*.test.ts';
const INSTALLED = [testsIn('package'), testsIn('runtimes')];
const INSTALL = 'test/package/install.ts';

/** Read by `test/support/sizes.ts`. */
const FULL_SIZE = { FULL_SIZE: '1' };

export default defineConfig({
  // Tests name the public entries, and get their source, so that coverage maps onto it. Whatever
  // they start in another process gets the built package.
  resolve: {
    alias: [
      { find: /^door-or-deal$/, replacement: `${src}/index.ts` },
      { find: /^door-or-deal\/(.+)$/, replacement: `${src}/$1/index.ts` },
    ],
  },
  test: {
    projects: [
      project('unit', [EVERY_TEST], { exclude: [...SLOW, ...INSTALLED] }),
      // The unit tests again, at full size, and the slow ones.
      project('slow', [EVERY_TEST], { exclude: INSTALLED, env: FULL_SIZE }),
      // Also installs the last commit, by its git URL.
      project('package', [testsIn('package')], { globalSetup: INSTALL, env: FULL_SIZE }),
      // Needs Chromium, Firefox, Bun and Deno on the PATH.
      project('runtimes', [testsIn('runtimes')], {
        env: FULL_SIZE,
        globalSetup: [INSTALL, 'test/runtimes/serve.ts'],
      }),
    ],
    maxWorkers: '100%',
    // Files share their modules, which saves loading and compiling the library again for each.
    isolate: false,
    setupFiles: ['test/support/setup.ts'],
    // A guard against a hang. Speed is a matter for the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 600_000,
    coverage: {
      include: ['src/**'],
      exclude: ['src/cli/**'],
      reporter: ['text-summary', 'html'],
      thresholds: { lines: 95, branches: 95 },
    },
  },
});
