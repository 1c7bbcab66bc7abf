// Which calls of `calculateOffer` an editor strikes through.

import { join } from 'node:path';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { APP, writeInApp } from './app';

const PRELUDE = `
  import { calculateOffer } from 'door-or-deal/deal-or-no-deal';
  import type { Call, FullRules, HouseView, OfferOptions, RecordedCall, Rules, View } from 'door-or-deal/deal-or-no-deal';
  declare const table: HouseView, view: View, call: Call, recorded: RecordedCall;
  declare const rules: Rules, full: FullRules, options: OfferOptions, untyped: any;`;

const DEPRECATED = [
  'table',
  'view',
  'call',
  '{ ...view }',
  '{ ...table, rng: Math.random }',
  '{ ...table, banker: undefined }',
];
const SOUND = [
  ...[
    '{ remaining: [1, 2] }',
    '{ ...rules, ...view }',
    '{ ...full, ...view }',
    'options',
    'recorded',
    'untyped',
  ],
  ...["banker: 'fair'", "edition: 'us'", 'amounts: [1, 2, 3]'].map(
    (rule) => `{ ...table, ${rule} }`,
  ),
];

describe.each([true, false])('with exactOptionalPropertyTypes %s', (exactOptionalPropertyTypes) => {
  test('only a view with no banker, edition or amounts is deprecated', () => {
    const calls = [...DEPRECATED, ...SOUND].map((argument) => `calculateOffer(${argument});`);
    const text = [PRELUDE, ...calls].join('\n');
    const file = join(APP, writeInApp('deprecated.ts', text));
    const service = ts.createLanguageService({
      ...ts.sys,
      useCaseSensitiveFileNames: () => true,
      getCompilationSettings: () => ({
        strict: true,
        exactOptionalPropertyTypes,
        module: ts.ModuleKind.Node16,
        lib: ['lib.es2022.d.ts'],
        types: [],
      }),
      getScriptFileNames: () => [file],
      getScriptVersion: () => '1',
      getScriptSnapshot: (name) => ts.ScriptSnapshot.fromString(ts.sys.readFile(name)),
      getDefaultLibFileName: ts.getDefaultLibFilePath,
    });
    const linesOf = (diagnostics) =>
      diagnostics.map(({ start }) => text.slice(start).split('\n')[0]);
    const reported = service.getSuggestionDiagnostics(file).filter((one) => one.reportsDeprecated);
    expect(linesOf(service.getSemanticDiagnostics(file))).toEqual([]);
    expect(linesOf(reported)).toEqual(calls.slice(0, DEPRECATED.length));
  });
});
