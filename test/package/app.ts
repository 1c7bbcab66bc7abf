import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';
import { outputOf, ROOT } from '../support/processes';

/** A folder in which the tarball is installed. */
export const APP = inject('app');

export function writeInApp(name, text) {
  writeFileSync(join(APP, name), text);
  return name;
}

/** Runs one of the project's own tools in the app. */
export function tool(name, args) {
  return outputOf(join(ROOT, 'node_modules/.bin', name), args, { cwd: APP });
}

/** Type-checks files of the app strictly, the package's declarations included. */
export function compile(files, options) {
  const strict = ['--strict', '--noUncheckedIndexedAccess', '--exactOptionalPropertyTypes'];
  tool('tsc', [...strict, '--target', 'es2022', ...options.split(' '), ...files]);
}
