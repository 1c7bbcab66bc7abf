import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { expectUsageError, printed } from './command';

test.each(['', '--help', '-h', 'help', 'play monty-hall --help'])(
  '"%s" prints the help',
  async (line) => {
    expect(await printed(line)).toContain('door-or-deal simulate <game>');
  },
);

test('--version prints the version', async () => {
  expect(await printed('--version')).toBe(`${version}\n`);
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
  ['play monty-hall --doors 2', '--doors must be a whole number from 3 up'],
  ['play monty-hall --doors 1e7', '--doors must be at most 1000000'],
  ['play monty-hall --host standrad', 'did you mean "standard"?'],
  ['play monty-hall --trials 0', 'trials must be a whole number from 1 up'],
  ['play monty-hall --strategy swap', /--strategy must be stay, .*, not "swap"/],
  ['simulate deal-or-no-deal --strategy best2', /--strategy must be noDeal, .*, not "best2"/],
  [
    'simulate deal-or-no-deal --banker scrooge',
    /--banker must be "classic", .* or "fair", not "scrooge"/,
  ],
  ['simulate monty-hall --trials 1e999', 'trials must be'],
  ...['-5', '1.000', '1,5', '0x10', 'many'].map((trials) => [
    `simulate monty-hall --trials ${trials}`,
    `--trials must be a whole number such as 1000, 1,000 or 1e3, not "${trials}"`,
  ]),
])('%j is refused in one line', expectUsageError);
