import { defineConfig } from 'tsup';

// The root and the command import the games by the package's own name. Bundled in, the root's
// namespaces would keep every export alive in the shared chunk, and end tree shaking for all entries.
const shared = { target: 'es2022', external: [/^door-or-deal\//] };

export default defineConfig([
  {
    ...shared,
    entry: {
      index: 'src/index.ts',
      'monty-hall': 'src/monty-hall/index.ts',
      'deal-or-no-deal': 'src/deal-or-no-deal/index.ts',
    },
    format: ['esm', 'cjs'],
    dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
    // The two builds run side by side, so this one must not sweep up the other's file.
    clean: ['!cli.js'],
    // The entries share one copy of the core.
    splitting: true,
    treeshake: true,
    // Without this mark, the root's namespaces gain a `default` under `require`.
    footer: ({ format }) =>
      format === 'cjs'
        ? { js: 'Object.defineProperty(exports, "__esModule", { value: true });' }
        : {},
  },
  { ...shared, entry: { cli: 'src/cli/main.ts' }, format: 'esm', removeNodeProtocol: false },
]);
