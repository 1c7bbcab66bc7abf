import { defineConfig } from 'tsup';

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    'monty-hall': 'src/monty-hall/index.ts',
    'deal-or-no-deal': 'src/deal-or-no-deal/index.ts',
  },
  format: ['esm', 'cjs'],
  dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
  target: 'es2022',
  clean: true,
  // The entries share one copy of the core.
  splitting: true,
  treeshake: true,
  // The root imports the games by the package's own name. Bundled in, its namespaces would keep
  // every export alive in the shared chunk, and end tree shaking for all entries.
  external: [/^door-or-deal\//],
});
