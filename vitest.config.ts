import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const src = fileURLToPath(new URL('src', import.meta.url));

function project(name: string, folder: string, exclude: string[] = []) {
  const test = { name, include: [`${folder}/**/*.test.{ts,tsx}`], exclude };
  return { extends: true as const, test };
}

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
      project('unit', 'test', ['test/package', 'test/runtimes']),
      // Installs the packed tarball, and the last commit by its git URL.
      project('package', 'test/package'),
      // Needs chromium, bun and deno on the PATH.
      project('runtimes', 'test/runtimes'),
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
