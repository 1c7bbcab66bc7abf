import { truncateSync } from 'node:fs';
import { dealOrNoDeal } from 'door-or-deal';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { checkJson } from '../../src/cli/json-checks';
import { scratch } from '../support/processes';
import { runs } from '../support/sizes';
import { command, expectUsageError, printed } from './command';

const { folder, write } = scratch();
const rules = { amounts: [1, 2, { amount: 30, label: 'un vélo 🚲' }], currency: 'EUR' };
const text = JSON.stringify(rules, null, 2).replaceAll('\n', '\r\n');
const utf16 = (text) => Buffer.from(text, 'utf16le');
const simulate = (file) => `simulate deal-or-no-deal --seed 1 --trials 9 --json --rules ${file}`;
const expected = (rules) => dealOrNoDeal.simulate({ ...rules, seed: 1, trials: 9 });

test.each([
  ['UTF-8', text],
  ['UTF-8 with a BOM', `\ufeff${text}`],
  ['UTF-16LE', utf16(`\ufeff${text}`)],
  ['UTF-16BE', utf16(`\ufeff${text}`).swap16()],
])('may be %s', async (_, content) => {
  expect(JSON.parse(await printed(simulate(write('rules.json', content))))).toEqual(
    expected(rules),
  );
});

test('gives way to flags', async () => {
  const file = write('us.json', '{ "edition": "us", "banker": "nobody", "playOn": true }');
  expect(JSON.parse(await printed(`${simulate(file)} --banker fair`))).toEqual(
    expected({ edition: 'us', banker: 'fair', playOn: true }),
  );
});

test.each([
  ['{\r\n  "swap": true,\r\n}', ' is not valid JSON: unexpected "}" at line 3, column 1'],
  ['{\n  "swap": yes\n}', ' is not valid JSON: unexpected "y" at line 2, column 11'],
  ['{ "rounds": [1, 2,] }', ' is not valid JSON: unexpected "]" at line 1, column 19'],
  ['{ “swap”: true }', ' is not valid JSON: unexpected "“" at line 1, column 3'],
  ['{} {}', ' is not valid JSON: unexpected "{" at line 1, column 4'],
  ['{ "edition": "u', ' is not valid JSON: it ends too soon at line 1, column 16'],
  ['\x1b[2J', ' is not valid JSON: unexpected "\\u001b" at line 1, column 1'],
  ['{ "swap": true // on\n}', ' is not valid JSON: unexpected "/" at line 1, column 16'],
  ['{ "rounds": [1 2] }', ' is not valid JSON: unexpected "2" at line 1, column 16'],
  ['{ "edition": "us\n}', /closing quote is missing from the text at line 1, column 14/],
  ['{ "edition": "u\\s" }', /a backslash must be doubled in the text at line 1, column 14/],
  [`{ "amounts": ${'['.repeat(200)}`, ' is nested too deeply'],
  [' \n', ' is empty'],
  ['[]', ' must hold one JSON object'],
  ['null', ' must hold one JSON object'],
  [Buffer.from('{"currency":"£"}', 'latin1'), ' is not UTF-8 text; save it as UTF-8'],
  [utf16('{}'), ' is not UTF-8 text; save it as UTF-8'],
  [utf16('{}').swap16(), ' is not UTF-8 text; save it as UTF-8'],
  ['{ "swop": true }', ': unknown option "swop"; did you mean "swap"?'],
  ['{ "__proto__": {} }', ': unknown option "__proto__"'],
  [
    '{ "colour": 1 }',
    /: unknown option "colour"; a rules file can hold edition, (?!.*(rng|autoReply))/,
  ],
  ['{ "rgn": 1 }', /: unknown option "rgn"; a rules file can hold/],
  ['{ "autoReply": false }', ': unknown option "autoReply"'],
  ['{ "seed": 1 }', ': unknown option "seed"; use the flag --seed'],
  ['{ "noise": 0.1 }', ': unknown option "noise"; it goes inside "banker"'],
  ['{ "banker": 5 }', /: banker must be .* or a style, not 5/],
  [
    '{ "amounts": [1, 2, "a bicycle"] }',
    ': amounts[2] is a name with no amount; write { "amount": 100, "label": "a bicycle" }',
  ],
  ['{ "amounts": [1, 2, { "label": "a pen" }] }', /a name with no amount.*use ranks.*"XXX"/],
  ['{ "amounts": [1, 2, "1.250m"] }', ': amounts[2]: "1.250m" is ambiguous'],
  ['{ "amounts": [1, 2, { "amount": "lots" }] }', ': amounts[2].amount: "lots" is not an amount'],
  ['{ "amounts": [1, 2, "1.125"], "currency": "XXX" }', ': amounts[2]: "1.125" is ambiguous'],
  ['{ "amounts": [1, 2, "10,0000"] }', ': amounts[2]: "10,0000" is not an amount'],
  ['{ "rounds": [25] }', ': rounds open 25 cases'],
])('of %j is rejected by name', async (content, message) => {
  await expectUsageError(
    simulate(write('bad.json', content)),
    typeof message === 'string' ? `bad.json${message}` : message,
  );
});

test('is not blamed for a bad flag', async () => {
  const file = write('good.json', '{}');
  await expectUsageError(`${simulate(file)} --edition fr`, 'door-or-deal: --edition must be');
});

test('that is too large, missing or a folder is rejected', async () => {
  const file = write('huge.json', '{}');
  truncateSync(file, 2 ** 24 + 1);
  await expectUsageError(simulate(file), 'huge.json is over 16 MB');
  await expectUsageError(simulate(`${folder}/none.json`), 'none.json: no such file or directory');
  await expectUsageError(simulate(folder), 'it is a folder');
});

test('may give amounts as texts', async () => {
  const amounts = ['50c', '1 million', { amount: '$75.000,00', label: 'a car' }];
  const file = write('texts.json', JSON.stringify({ amounts }));
  expect(JSON.parse(await printed(simulate(file)))).toEqual(
    expected({ amounts: [0.5, 1e6, { amount: 75_000, label: 'a car' }] }),
  );
});

describe('a thousands mark', () => {
  const run = (fields) => command(simulate(write('marks.json', `{ ${fields} }`)));

  test.each([
    ['"amounts": [500, 5.000, 75.000, 300.000], "currency": "EUR"', '"5.000" at line 1, column 20'],
    ['"amounts": [1,2,2.500]', '"2.500"'],
    ['"amounts": [1, 2, { "label": "a car", "amount": 12.500 }]', '"12.500"'],
    ['"amounts": [1, { "amount": 2, "label": "a car" }, 1.250]', '"1.250"'],
    ['"amounts": [1, 2,500, 5.000]', '"5.000"'],
    ['"banker": { "rounding": 1.000 }', '"1.000"'],
    ['"amounts": [1, 50, 1,000]', '"1,000" at line 1, column 22'],
    ['"amounts": [1, 50, 1.000.000]', '"1.000.000"'],
    ['"amounts": [1, 50, 75 000]', '"75 000"'],
    ['"amounts": [1, 50, 75_000]', '"75_000"'],
    ['"amounts": [1, 2, { "amount": 2,500, "label": "a car" }]', '"2,500"'],
    ['"banker": { "shares": 0,8 }', '"0,8"'],
  ])('in %s is rejected', async (fields, number) => {
    const { status, stdout, stderr } = await run(fields);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toContain(number);
    expect(stderr).toContain('thousands mark');
  });

  test('in a count of doors is rejected', async () => {
    const file = write('doors.json', '{ "doors": 10.000 }');
    await expectUsageError(`simulate monty-hall --rules ${file}`, 'thousands mark, write 10000');
  });

  test.each([
    '"amounts": [1, 50, 750, 2,500, 7,500]',
    '"amounts": [1,50,750,2,500,7,500]',
    '"amounts": [0,5, 10, 20]',
    '"amounts": [1, 2, 3], "banker": { "shares": [0,5, 0,9] }',
    '"amounts": [0.250, 1.500, 5.000], "currency": "KWD"',
  ])('may be in %s, which is played with a warning', async (fields) => {
    const { status, stdout, stderr } = await run(fields);
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toEqual(expected(JSON.parse(`{ ${fields} }`)));
    expect(stderr).toMatch(/^door-or-deal: warning: .*thousands mark.*\n$/);
  });

  test.each([
    '"amounts": [0.001, 12.125, 0.500, 5.00, 1000.000, 1.500e3]',
    '"amounts":[1,5,100,500,750,1000],"rounds":[2,1]',
    '"amounts":[750,500,100,5,1]',
    '"amounts": [1, 2, 3, 4], "rounds": [1,1], "banker": { "shares": [0.600, 1.000] }',
    '"amounts": [1, 2, { "amount": 3, "label": "5.000 \\"sweets\\", 2,500" }]',
  ])('is not seen in %s', async (fields) => {
    expect(await run(fields)).toMatchObject({ status: 0, stderr: '' });
  });
});

test("the position of an error does not come from the runtime's parser, which has none in Bun", async () => {
  const parse = vi.spyOn(JSON, 'parse').mockImplementation(() => {
    throw new SyntaxError('JSON Parse error');
  });
  const { stderr } = await command(simulate(write('bad.json', '{\n  "swap": yes\n}')));
  parse.mockRestore();
  expect(stderr).toMatch(/bad\.json is not valid JSON: unexpected "y" at line 2, column 11\n$/);
});

test('a text has a syntax error exactly when JSON.parse says so', () => {
  const throws = (call) => {
    try {
      call();
      return false;
    } catch (error) {
      return error;
    }
  };
  const anyEdit = fc.constantFrom('', ...'"\\,:.-+e0/*]} \t\n\v\0\u00a0\u2028\ufeff', '//', '\\u');
  fc.assert(
    fc.property(fc.json({ stringUnit: 'binary' }), fc.nat(), anyEdit, (json, offset, edit) => {
      const at = offset % (json.length + 1);
      const edited = json.slice(0, at) + edit + json.slice(edit ? at : at + 1);
      const error = throws(() => checkJson('a.json', edited));
      expect(Boolean(error)).toBe(Boolean(throws(() => JSON.parse(edited))));
      if (error)
        expect(error.message).toMatch(/^a\.json is not valid JSON: .* at line \d+, column/);
    }),
    { numRuns: runs(2000) },
  );
});
