// Every code block of the manual, and every example of the API docs, against the installed package.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { name as packageName, scripts, version } from '../../package.json';
import { outputOf, ROOT } from '../support/processes';
import { APP, compile, writeInApp } from './app';

const filesIn = (folder, extension, recursive) =>
  readdirSync(join(ROOT, folder), { recursive })
    .filter((name) => name.endsWith(extension))
    .map((name) => join(folder, name));

const blocks = [
  'README.md',
  ...filesIn('docs', '.md', false),
  ...filesIn('src', '.ts', true),
].flatMap((file) => {
  const text = readFileSync(join(ROOT, file), 'utf8');
  const markdown = file.endsWith('.ts') ? text.replace(/^ +\* ?/gm, '') : text;
  return [...markdown.matchAll(/^ *```(\w*)\n(.*?)^ *```$/gms)].map(
    ({ 1: language, 2: code, index }) => {
      const location = `${file}:${markdown.slice(0, index).split('\n').length}`;
      return { location, language, code };
    },
  );
});
const blocksIn = (language) => blocks.filter((block) => block.language === language);

test('no block or example escapes these tests', () => {
  const tested = ['ts', 'js', 'sh', 'console', 'json'];
  for (const language of tested) expect(blocksIn(language), language).not.toEqual([]);
  expect(blocks.filter(({ language }) => !tested.includes(language))).toEqual([]);
  // Those in JavaScript need a browser or a framework, and only the recipes may have them.
  expect(blocksIn('js').filter(({ location }) => !location.startsWith('docs/recipes.md'))).toEqual(
    [],
  );
  const source = filesIn('src', '.ts', true).map((file) => readFileSync(join(ROOT, file), 'utf8'));
  expect(blocks.filter(({ location }) => location.startsWith('src'))).toHaveLength(
    source.join().match(/@example/g).length,
  );
});

describe('TypeScript', () => {
  /** A line that ends in a value, such as `1 + 1; // 2`, becomes an assertion. */
  const withAssertions = (code) =>
    `import { deepStrictEqual } from 'node:assert';\n${code.replace(
      /^(.+); \/\/ ('.*'|\[.*\]|[\d.]+|true|false|null)$/gm,
      'deepStrictEqual($1, $2);',
    )}`;
  const examples = blocksIn('ts').map((block, index) => ({ ...block, name: `example-${index}` }));

  beforeAll(() => {
    const files = examples.map(({ name, code }) => writeInApp(`${name}.ts`, withAssertions(code)));
    const nodeTypes = `--types node --typeRoots ${join(ROOT, 'node_modules/@types')}`;
    // As an app would be: the examples pass a list's item where the action's door may be left out.
    compile(files, `--module node16 --lib es2022 --exactOptionalPropertyTypes false ${nodeTypes}`);
  });

  test.each(examples)('$location runs, and says what is so', ({ name }) => {
    expect(outputOf(process.execPath, [`${name}.js`], { cwd: APP })).not.toMatch(/undefined|NaN/);
  });
});

describe('the shell', () => {
  const shell = (line, input = '') => outputOf('sh', ['-c', line], { cwd: APP, input });

  beforeAll(() => {
    for (const { code } of blocksIn('json')) writeInApp('rules.json', code);
  });

  test.each(blocksIn('console'))('$location prints what it shows', ({ code }) => {
    const [, line, shown] = /^\$ (.*)\n([^]*)$/.exec(code);
    const answers = [...shown.matchAll(/\? \(.*\) (.+\n)/g)].map(([, answer]) => answer);
    const output = shell(line, answers.join(''));
    for (const part of shown.split('…\n')) expect(output).toContain(part);
  });

  const lines = blocksIn('sh').flatMap(({ code }) => code.trim().split('\n'));

  test.each(lines.filter((line) => line.includes('npx')))('%s runs', (line) => {
    expect(shell(line)).toContain('Thanks for playing.');
  });

  // Their own tests run these: npm's two installs, the examples' scripts, and the tests themselves.
  test.each(lines.filter((line) => !line.includes('npx')))('%s names what exists', (line) => {
    const script = /\bnpm (?:run )?(?!ci|install)(\w+)/.exec(line)?.[1];
    if (script) return void expect(scripts).toHaveProperty(script);
    const fromTarball = `(npm install|(pnpm|yarn|bun) add) \\S*/${packageName}-${version}.tgz`;
    const fromNpm = `npm install (${packageName}|--allow-git=root git\\+\\S*)`;
    expect(line).toMatch(new RegExp(`^(${fromTarball}|${fromNpm})$`));
  });
});

test('the React example and the playground compile against the built package', () => {
  expect(outputOf(join(ROOT, 'node_modules/.bin/tsc'), ['-p', 'docs'])).toBe('');
});
