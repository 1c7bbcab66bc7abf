import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { command, expectUsageError, printed } from './command';

test('--version prints the version', async () => {
  expect(await printed('--version')).toBe(`${version}\n`);
});

test.each([
  ['dance', 'unknown command "dance"; choose play, simulate, explain or advise'],
  ['--seed 1', 'name a command'],
  ['play', 'name a game'],
  ['play chess', 'unknown game "chess"'],
  ['play monty-hall now', 'unexpected "now"'],
  ['simulate monty-hall --csv out.csv', 'to write a file, use > FILE'],
  ['play monty-hall --trails 5', 'unknown option "--trails"; did you mean --trials?'],
  ['advise --edition uk --remaining 1p 5k --risk 1', 'did you mean --risk-aversion?'],
  ['--risk=1 play Deal-or-no-deal', '"--risk"; did you mean --risk-aversion?'],
  ['advise --riskAversion 1', 'did you mean --risk-aversion?'],
  ['advise -edition uk', 'did you mean --edition?'],
  ['explain --pik 1', 'did you mean --pick?'],
  ['advise --pik 1', 'unknown option "--pik"; see --help'],
  ['play deal-or-no-deal --trails 5', 'unknown option "--trails"; see --help'],
  ['simulate monty-hall --editon uk', 'unknown option "--editon"; see --help'],
  ['--verison', 'did you mean --version?'],
  ['play deal-or-no-deal --real-cases=true', '--real-cases takes no value'],
  ['play deal-or-no-deal --real-cases true', '--real-cases takes no value'],
  ['advise --edition it --swap-offers 0.3 --opened 1', '--swap-offers takes no value'],
  ['--help=play', '--help takes no value'],
  ...['1p -750 20k', '-750 1p', '1p 5k -£750', '1p,-750,20k', '1p £-750', '1p −750'].map((list) => [
    `advise --edition uk --remaining ${list}`,
    /--remaining: .* an amount cannot be negative/,
  ]),
  ['advise --edition uk --opened 1p --offer -5k', /--offer: .* cannot be negative/],
  ['play deal-or-no-deal --wealth=-.5', /--wealth: .* cannot be negative/],
  ['simulate deal-or-no-deal --strategy atLeast=-5', /atLeast: .* cannot be negative/],
  ['simulate deal-or-no-deal --rounds 1 -1', '--rounds must be whole numbers'],
  ['play monty-hall --constructor', 'unknown option'],
  ['play monty-hall --\x1b[2J', 'unknown option'],
  ['play monty-hall --seed', "'--seed <SEED>' argument missing"],
  ['play monty-hall --seed=', '--seed needs a value'],
  ['simulate monty-hall --seed --json', '--seed needs a value'],
  ['simulate monty-hall --json=no', '--json takes no value'],
  ['play monty-hall --json', '--json does not apply to "play monty-hall"'],
  ['simulate monty-hall --sound', '--sound does not apply'],
  ['simulate monty-hall --edition us', '--edition does not apply'],
  ['play deal-or-no-deal --trials 5', '--trials does not apply'],
  ['explain deal-or-no-deal', 'explain is for monty-hall; for deal-or-no-deal, use advise'],
  ['advise monty-hall', 'for monty-hall, use explain'],
  ['explain monty-hall --seed 1', '--seed does not apply'],
  ['play monty-hall --real-cases', '--real-cases does not apply'],
  ['play deal-or-no-deal --prizes 2', '--prizes does not apply'],
  ['simulate deal-or-no-deal --banker human', '--banker human does not apply'],
  ['simulate monty-hall --csv --json', "'--csv' cannot be used with option '--json'"],
  [
    'simulate monty-hall --baseline random',
    /--baseline must be .*"stay" or "switch"\), not "random"/,
  ],
  [
    'simulate monty-hall --baseline stay --csv',
    "'--csv' cannot be used with option '--baseline <NAME>'",
  ],
  ['play monty-hall --baseline stay', '--baseline does not apply'],
  ['simulate monty-hall --csv --trials 0', '--trials must be'],
  ['simulate monty-hall --prizes 2', '--prizes must be'],
  ['simulate monty-hall --rounds 1,1', '--rounds open 2 doors'],
  ['simulate monty-hall --doors 2000 --rounds 1,000', '--rounds must be whole numbers'],
  ['simulate deal-or-no-deal --rounds 0,1', 'each of --rounds must be'],
  ['play deal-or-no-deal --counter-offers 1001', '--counter-offers must be at most 1000'],
  ['play deal-or-no-deal --risk-aversion -11', '--risk-aversion must be'],
  ['play deal-or-no-deal --wealth 2000bn', '--wealth must be'],
  ['simulate deal-or-no-deal --risk-aversion 1 --json', '--risk-aversion needs --strategy best'],
  ['simulate deal-or-no-deal --wealth 5k', '--wealth needs --risk-aversion'],
  ['simulate monty-hall --strategy stay,stay', '--strategy has "stay" twice'],
  ['simulate monty-hall --strategy atLeast=5', '--strategy must be'],
  ['simulate deal-or-no-deal --strategy atMost=5', '--strategy takes atLeast='],
  ['simulate deal-or-no-deal --strategy atLeast=5+atLeast=6', '--strategy atLeast comes twice'],
  [
    'simulate deal-or-no-deal --strategy atLeast=1.250m',
    '--strategy atLeast: "1.250m" is ambiguous',
  ],
  ['simulate deal-or-no-deal --strategy atLeast=5000,10000', '"5000,10000" is not an amount'],
  ['simulate deal-or-no-deal --strategy shareOfMean=1,1000', 'shareOfMean must be a number'],
  ['simulate deal-or-no-deal --strategy fromRound=0', '--strategy fromRound must be'],
  ['simulate deal-or-no-deal --strategy shareOfMean=-5%', '--strategy shareOfMean must be'],
  [
    'simulate deal-or-no-deal --strategy shareOfMean=80',
    '--strategy shareOfMean must be a share of at most 10 (for 80%, write 0.8)',
  ],
  [
    'simulate deal-or-no-deal --strategy fromRound=10',
    '--strategy fromRound must be at most the last round, 9',
  ],
  ['play monty-hall --doors 2', '--doors must be a whole number from 3 up'],
  ['play monty-hall --doors 1e7', '--doors must be at most 1000000'],
  ['play monty-hall --host standrad', 'did you mean "standard"?'],
  ['play monty-hall --trials 0', '--trials must be a whole number from 1 up'],
  ['play monty-hall --strategy swap', /--strategy must be "stay", .* or "best", not "swap"/],
  ['explain --strategy swich', /--strategy must be .* did you mean "switch"/],
  ['simulate monty-hall --strategy __proto__', '--strategy must be'],
  [
    'simulate deal-or-no-deal --strategy best2',
    /--strategy must be "noDeal", .* "best" or a threshold such as atLeast=100k, not "best2"/,
  ],
  [
    'simulate deal-or-no-deal --banker scrooge',
    /--banker must be "classic", .* or "fair", not "scrooge"/,
  ],
  ['simulate monty-hall --trials 1e999', 'trials must be'],
  ...['-5', '1.000', '1,5', '0x10', 'many'].map((trials) => [
    `simulate monty-hall --trials ${trials}`,
    `--trials must be a whole number such as 1000, 1,000 or 1e3, not "${trials}"`,
  ]),
])('%j is rejected in one line', expectUsageError);

test.each([
  ['--rounds 1 1 explain monty-hall --doors 4', 'explain --rounds 1,1 --doors 4'],
  ['EXPLAIN --doors=4 --rounds=1 1 Monty-Hall', 'explain --rounds 1,1 --doors 4'],
  [
    'advise --edition uk --opened 1 --opened 500 --offer 30 --offer 500 --rounds 20',
    'advise --edition uk --opened 1;500 --offer 500 --rounds 20',
  ],
])('%s is the same as %s', async (line, plain) => {
  expect(await printed(line)).toBe(await printed(plain));
});

test('of two hosts the last counts, with a warning', async () => {
  const { stdout, stderr } = await command('explain --host hell --host angelic');
  expect(stdout).toBe(await printed('explain --host angelic'));
  expect(stderr).toContain('only the last --host counts');
});
