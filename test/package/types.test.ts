import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { expect, test } from 'vitest';
import { APP, compile, writeInApp } from './app';

const CONSUMER = readFileSync(new URL('consumer.ts', import.meta.url), 'utf8');

test.each([
  ['node16', ['mts', 'cts'], '--module node16'],
  ['bundler', ['ts'], '--module esnext --moduleResolution bundler'],
])(
  'a strict consumer compiles under %s, with neither DOM nor Node types',
  (_, extensions, flags) => {
    const files = extensions.map((extension) => writeInApp(`consumer.${extension}`, CONSUMER));
    expect(() => compile(files, `${flags} --lib es2022 --noEmit`)).not.toThrow();
  },
);

test.each([
  ['monty-hall', 'switchLast'],
  ['deal-or-no-deal', 'firstOffer'],
])('a wrong strategy of %s is told the right ones', (entry, known) => {
  const code = `import { simulate } from 'door-or-deal/${entry}';\nsimulate({ strategies: ['swap'] });`;
  const attempt = () => compile([writeInApp('wrong.ts', code)], '--module node16 --noEmit');
  expect(attempt).toThrow(new RegExp(`'"swap"' is not assignable to type .*"${known}"`));
});

test.each(['monty-hall', 'deal-or-no-deal'])('the API of %s is as reported', async (entry) => {
  // Inside node_modules, the shared declarations would count as another package's.
  const installed = join(APP, `${entry}-copy`);
  cpSync(join(APP, 'node_modules/door-or-deal'), installed, { recursive: true });
  const file = join(installed, `dist/${entry}.d.ts`);
  const compilerOptions = { target: 'es2022', module: 'esnext', moduleResolution: 'bundler' };
  const config = ExtractorConfig.prepare({
    packageJsonFullPath: join(installed, 'package.json'),
    configObject: {
      projectFolder: APP,
      mainEntryPointFilePath: file,
      compiler: { overrideTsconfig: { compilerOptions, files: [file] } },
      apiReport: {
        enabled: true,
        reportFileName: entry,
        reportFolder: APP,
        reportTempFolder: join(APP, 'api'),
      },
      newlineKind: 'lf',
    },
  });
  Extractor.invoke(config, {
    localBuild: true,
    messageCallback: (message) => (message.handled = true),
  });
  const report = readFileSync(join(APP, `${entry}.api.md`), 'utf8');
  await expect(report).toMatchFileSnapshot(`../fixtures/api/${entry}.api.md`);
});

test('the root exports the two games, and the parts that they share', () => {
  const declarations = readFileSync(join(APP, 'node_modules/door-or-deal/dist/index.d.ts'), 'utf8');
  const lists = declarations.match(/(?<=^export {).*(?=})/gm);
  expect(
    lists
      .join()
      .match(/\w+(?=,| ,| $)/g)
      .sort(),
  ).toEqual([
    ...['Choice', 'ErrorCode', 'ErrorReason', 'GameError', 'Machine', 'Rng'],
    ...['cryptoRng', 'dealOrNoDeal', 'montyHall', 'seededRng'],
  ]);
});
