import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Holds the layers apart: `files` may import nothing that matches `banned`. */
function layer(files, banned, ignores = []) {
  const patterns = banned.map((regex) => ({ regex, message: 'See docs/CONTRIBUTING.md.' }));
  return { files, ignores, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

const PACKAGES = '^[^.]';
const BUNDLED =
  '@exodus/bytes/.+|cli-truncate|commander|es-toolkit/string|jsonc-parser|leven|picocolors|string-width|wrap-ansi';
const OTHER_PACKAGES = `^(?!\\.|node:|door-or-deal/|(${BUNDLED})$)`;
const FRONT_ENDS = '/(cli|front-end)/';
const TOOLS = '/(simulation|exact|episodes)/';

function game(name, other) {
  return [
    layer([`src/${name}/**`], [PACKAGES, FRONT_ENDS, other]),
    layer([`src/${name}/*.ts`], [PACKAGES, FRONT_ENDS, other, TOOLS], [`src/${name}/index.ts`]),
  ];
}

export default defineConfig(
  globalIgnores(['dist', 'coverage', 'docs/site', 'reports', '.stryker-tmp', 'test/fixtures']),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    ignores: ['src/**'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    files: ['src/**'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/switch-exhaustiveness-check': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    // The library has no I/O and no clock, and its only chance comes through `rng`.
    files: ['src/**'],
    ignores: ['src/cli/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['process', 'Buffer', 'console', 'fetch', 'Date', 'performance', 'setTimeout'],
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  layer(['src/core/**'], [PACKAGES, '^\\.\\./']),
  game('monty-hall', 'deal-or-no-deal'),
  game('deal-or-no-deal', 'monty-hall'),
  layer(['src/front-end/**'], ['^(?!\\./|door-or-deal/)']),
  {
    // This folder also runs in a browser, so it may use none of Node's globals.
    files: ['src/front-end/**'],
    rules: { 'no-restricted-globals': ['error', ...Object.keys(globals.node)] },
  },
  layer(['src/cli/*.ts'], ['^\\.\\./(?!front-end/|\\.\\./package\\.json)', OTHER_PACKAGES]),
  layer(
    ['src/cli/*/**'],
    ['^\\.\\./(\\.\\./(?!front-end/)|monty-hall/|deal-or-no-deal/)', OTHER_PACKAGES],
  ),
  layer(['docs/playground/**'], ['/src/(?!front-end/)']),
);
