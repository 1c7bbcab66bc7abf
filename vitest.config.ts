import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const src = fileURLToPath(new URL('src', import.meta.url));

function project(name: string, folder: string, more: object) {
  return { extends: true as const, test: { name, include: [`${folder}/**/*.test.ts`], ...more } };
}

const onTheTarball = { globalSetup: 'test/package/install.ts' };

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
      project('unit', 'test', { exclude: ['test/slow', 'test/package', 'test/runtimes'] }),
      // The limits, and solutions of whole boards.
      project('slow', 'test/slow', {}),
      // Also installs the last commit, by its git URL.
      project('package', 'test/package', onTheTarball),
      // Needs chromium, bun and deno on the PATH.
      project('runtimes', 'test/runtimes', onTheTarball),
    ],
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
