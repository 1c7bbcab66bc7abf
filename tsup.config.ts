import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'esbuild';
import { defineConfig, type Options } from 'tsup';

const NOTICES = 'cli.js.LICENSE.txt';

/** Writes the licence of every package that the command bundles, indirect ones included. */
const licenceNotices: Plugin = {
  name: 'licence-notices',
  setup(build) {
    build.onEnd(({ metafile }) => {
      const folders = Object.keys(metafile?.inputs ?? {}).flatMap(
        (file) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
      );
      mkdirSync('dist', { recursive: true });
      writeFileSync(join('dist', NOTICES), [...new Set(folders)].sort().map(noticeOf).join('\n'));
    });
  },
};

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8');
  const { name, version } = JSON.parse(read('package.json')) as { name: string; version: string };
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (!licence) throw new Error(`${name} has no licence file`);
  return `== ${name} ${version} ==\n\n${read(licence).trim()}\n`;
}

// The root and the command import the games by the package's own name. Bundled in, the root's
// namespaces would keep every export alive in the shared chunk, and end tree shaking for all entries.
const shared = { target: 'es2022', external: [/^door-or-deal\//] };

/** Once built, the root imports the games by path: a browser, or a tool that ignores `exports`, needs that. */
const gamesByPath: NonNullable<Options['plugins']>[number] = {
  name: 'games-by-path',
  renderChunk(code, { path }) {
    const [, extension] = /[\\/]index(\.c?js)$/.exec(path) ?? [];
    if (!extension) return null;
    return { code: code.replace(/(?<=['"])door-or-deal(\/[\w-]+)(?=['"])/g, `.$1${extension}`) };
  },
};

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
    // The two builds run side by side, so this one must not delete the other's files. Nor must a build
    // without declarations delete those of the last full one.
    clean: ['!cli.js', `!${NOTICES}`, '!*.d.ts', '!*.d.cts'],
    plugins: [gamesByPath],
    // The entries share one copy of the core.
    splitting: true,
    treeshake: true,
    // Without this mark, the root's namespaces gain a `default` under `require`.
    footer: ({ format }) =>
      format === 'cjs'
        ? { js: 'Object.defineProperty(exports, "__esModule", { value: true });' }
        : {},
  },
  {
    ...shared,
    entry: { cli: 'src/cli/main.ts' },
    format: 'esm',
    removeNodeProtocol: false,
    // Commander is CommonJS, and its `require` of Node's own modules needs a definition here.
    banner: {
      js: `// The licences of the bundled packages are in ${NOTICES}.
import { createRequire } from 'node:module';
const require = createRequire(import.meta.url);`,
    },
    esbuildPlugins: [licenceNotices],
    esbuildOptions(options) {
      // The `main` of jsonc-parser is a UMD file, whose `require` calls cannot be bundled.
      options.mainFields = ['module', 'main'];
    },
  },
]);
