import { truncateSync } from 'node:fs';
import { dealOrNoDeal } from 'door-or-deal';
import { describe, expect, test } from 'vitest';
import { version } from '../../package.json';
import { scratch } from '../support/processes';
import { expectUsageError, printed } from './command';

const { folder, write } = scratch();

test.each(['', '--help', '-h', 'help', 'play monty-hall --help'])(
  '"%s" prints the help',
  (line) => {
    expect(printed(line)).toContain('door-or-deal simulate <game>');
  },
);

test('--version prints the version', () => {
  expect(printed('--version')).toBe(`${version}\n`);
});

test.each([
  ['dance', 'unknown command "dance"; choose play or simulate'],
  ['--seed 1', 'name a command'],
  ['play', 'name a game'],
  ['play chess', 'unknown game "chess"'],
  ['play monty-hall now', 'unexpected "now"'],
  ['play monty-hall --trails 5', 'unknown flag "--trails"'],
  ['play monty-hall --constructor', 'unknown flag'],
  ['play monty-hall --\x1b[2J', 'unknown flag'],
  ['play monty-hall --seed', '--seed needs a value'],
  ['simulate monty-hall --seed --json', '--seed needs a value'],
  ['simulate monty-hall --json=no', '--json takes no value'],
  ['play monty-hall --json', '--json does not apply to "play monty-hall"'],
  ['simulate monty-hall --sound', '--sound does not apply'],
  ['simulate monty-hall --edition us', '--edition does not apply'],
  ['play deal-or-no-deal --trials 5', '--trials does not apply'],
  ['play monty-hall --doors 2', 'doors must be a whole number from 3 up'],
  ['play monty-hall --doors 1e7', 'doors must be at most 1000000'],
  ['play monty-hall --host standrad', 'did you mean "standard"?'],
  ['play monty-hall --trials 0', 'trials must be a whole number from 1 up'],
  ['play monty-hall --strategy swap', 'not "swap"'],
  ['simulate deal-or-no-deal --banker scrooge', 'banker must be'],
  ['simulate monty-hall --trials 1e999', 'trials must be'],
  ...['-5', '1.000', '1,5', '0x10', 'many'].map((trials) => [
    `simulate monty-hall --trials ${trials}`,
    `--trials must be a whole number such as 1000, 1,000 or 1e3, not "${trials}"`,
  ]),
])('%j is refused in one line', expectUsageError);

describe('a rules file', () => {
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
    ['UTF-16LE with no BOM', utf16(text)],
    ['UTF-16BE with no BOM', utf16(text).swap16()],
    [
      'just 16 MB',
      Buffer.from(text)
        .toString()
        .padEnd(2 ** 24 - 3),
    ],
  ])('may be %s', (_, content) => {
    expect(JSON.parse(printed(simulate(write('rules.json', content))))).toEqual(expected(rules));
  });

  test('gives way to flags', () => {
    const file = write('us.json', '{ "edition": "us", "banker": "nobody", "playOn": true }');
    expect(JSON.parse(printed(`${simulate(file)} --banker fair`))).toEqual(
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
    [' \n', ' is empty'],
    ['[]', ' must hold one JSON object'],
    ['null', ' must hold one JSON object'],
    [Buffer.from('{"currency":"£"}', 'latin1'), ' is not UTF-8 or UTF-16'],
    ['{ "swop": true }', ': unknown option "swop"; did you mean "swap"?'],
    ['{ "__proto__": {} }', ': unknown option "__proto__"'],
    ['{ "rounds": [25] }', ': rounds open 25 cases'],
  ])('of %j is refused by name', (content, message) => {
    expectUsageError(simulate(write('bad.json', content)), `bad.json${message}`);
  });

  test('is not blamed for a bad flag', () => {
    const file = write('good.json', '{}');
    expectUsageError(`${simulate(file)} --edition fr`, 'door-or-deal: edition must be');
  });

  test('that is too large, missing or a folder is refused', () => {
    const file = write('huge.json', '{}');
    truncateSync(file, 2 ** 24 + 1);
    expectUsageError(simulate(file), 'huge.json is over 16 MB');
    expectUsageError(simulate(`${folder}/none.json`), 'none.json: no such file or directory');
    expectUsageError(simulate(folder), 'it is a folder');
  });
});
