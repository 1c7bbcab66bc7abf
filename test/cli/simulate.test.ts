import { dealOrNoDeal, montyHall } from 'door-or-deal';
import { expect, test } from 'vitest';
import { scratch } from '../support/processes';
import { expectUsageError, json, printed, transcript } from './command';

const { write } = scratch();

test.each([
  ['monty-hall', ''],
  ['monty-hall-ignorant', '--host ignorant'],
  ['deal-or-no-deal', '--edition nl'],
])('the table of %s is as in its transcript', async (name, flags) => {
  const output = await printed(`simulate ${name.replace('-ignorant', '')} --seed 1 ${flags}`);
  await expect(output).toMatchFileSnapshot(transcript(`simulate-${name}`));
});

test('--json prints just what simulate returns', async () => {
  expect(
    await json('simulate monty-hall --seed -5 --doors 7 --host crawl --strategy random'),
  ).toEqual(montyHall.simulate({ seed: -5, doors: 7, host: 'crawl', strategies: ['random'] }));
  expect(await json('simulate deal-or-no-deal --seed=lesson --edition uk --banker fair')).toEqual(
    dealOrNoDeal.simulate({ seed: 'lesson', edition: 'uk', banker: 'fair' }),
  );
});

test('the default edition is the US show', async () => {
  const line = 'simulate deal-or-no-deal --seed 1 --trials 50';
  expect(await printed(line)).toBe(await printed(`${line} --edition us`));
});

test('the seed that a run prints repeats it', async () => {
  const output = await printed('simulate monty-hall');
  expect(await printed(`simulate monty-hall --seed ${/seed (\d+)/.exec(output)[1]}`)).toBe(output);
});

test.each(['007', '1e3', '\x9b2J\u202e'])('the seed %j is kept as typed', async (seed) => {
  const output = await printed(['simulate', 'monty-hall', '--seed', seed, '--json']);
  expect(JSON.parse(output).seed).toBe(seed);
  expect(output).toMatch(/^[\n -~]+$/);
});

test.each(['10000', '1e4', '1.0E4', '10,000', '10_000'])(
  '--trials %s is 10,000',
  async (trials) => {
    expect((await json(`simulate monty-hall --trials ${trials}`)).trials).toBe(10_000);
  },
);

test('--strategy takes a list, or comes again', async () => {
  const { strategies } = await json(
    'simulate monty-hall --strategy random,stay --strategy switchLast',
  );
  expect(Object.keys(strategies)).toEqual(['random', 'stay', 'switchLast']);
});

test.each([
  ['monty-hall', 'stay switch', ['stay', 'switch']],
  ['monty-hall', ' Stay ,  switchLast random', ['stay', 'switchLast', 'random']],
  [
    'deal-or-no-deal',
    'noDeal atLeast=75 000 fromRound=5 + shareOfMean=80% lastOffer',
    ['noDeal', 'atLeast=75 000', 'fromRound=5 + shareOfMean=80%', 'lastOffer'],
  ],
])('in %s, spaces separate the strategies %j, in quotes or not', async (game, list, names) => {
  for (const typed of [[list], list.trim().split(/ +/)]) {
    const { strategies } = await json(['simulate', game, '--trials=1', '--strategy', ...typed]);
    expect(Object.keys(strategies)).toEqual(names);
  }
});

test('a rate with no exact answer gets its row, and games with no offer get no second table', async () => {
  const large = write('large.json', '{"doors":1000,"prizes":5,"host":"ignorant","rounds":[3]}');
  expect(await printed(`simulate monty-hall --trials 100 --rules ${large}`)).toMatch(
    /interval\nstay .*%\n[^]*too large for exact odds/,
  );
  const mute = write('mute.json', '{"host":{"offerIfRight":0,"offerIfWrong":0}}');
  expect(await printed(`simulate monty-hall --seed 1 --rules ${mute}`)).toMatch(
    /^switch +33\.\d%.*\n\nThe 95%/m,
  );
  const zeros = write('zeros.json', '{"amounts":[0,0,0]}');
  expect(await printed(`simulate deal-or-no-deal --trials 1 --rules ${zeros}`)).toMatch(
    /noDeal +\$0 +\$0 to \$0 +about \$0 +0\.0%/,
  );
});

test('a chance near 0 or 1 is not rounded to it', async () => {
  const output = await printed('simulate monty-hall --doors 1e6 --trials 10');
  expect(output).toContain(' 1/1000000 (0.0001%)');
  expect(output).toContain(' 99.9999%\n');
});

test('the flags for rules are those rules', async () => {
  const run = { seed: 1, trials: 50 };
  const line = (game, flags) => `simulate ${game} --seed 1 --trials 50 ${flags}`;
  expect(await json(line('monty-hall', '--doors 7 --prizes 2 --rounds 1,2'))).toEqual(
    montyHall.simulate({ ...run, doors: 7, prizes: 2, rounds: [1, 2] }),
  );
  const flags = '--edition it --rounds 9 9 --swap-offers --counter-offers 2 --play-on';
  const rules = { edition: 'it', rounds: [9, 9], swapOffers: true, counterOffers: 2, playOn: true };
  expect(await json(line('deal-or-no-deal', flags))).toEqual(
    dealOrNoDeal.simulate({ ...run, ...rules }),
  );
});

test('a threshold goes by the name that it was typed with', async () => {
  const strategies = {
    'atLeast=100,000': { atLeast: 100_000 },
    noDeal: 'noDeal',
    'shareOfMean=0.0000001%': { shareOfMean: 1e-9 },
    'fromRound=5': { fromRound: 5 },
    'fromRound=5+shareOfMean=57%': { fromRound: 5, shareOfMean: 0.57 },
    'shareOfMean=0,8+atLeast=$8.2k': { shareOfMean: 0.8, atLeast: 8200 },
  };
  const line = `simulate deal-or-no-deal --edition us --seed 1 --trials 500 --strategy ${Object.keys(strategies)}`;
  expect(await json(line)).toEqual(
    dealOrNoDeal.simulate({ edition: 'us', seed: 1, trials: 500, strategies }),
  );
  await expect(await printed(line)).toMatchFileSnapshot(transcript('simulate-thresholds'));
});

test("best is the solver's strategy, for the player's risk aversion", async () => {
  const rules = { amounts: [0, 10, 100, 1000, 10_000, 48_890], banker: { shares: 0.7 } };
  const line = `simulate deal-or-no-deal --rules ${write('small.json', JSON.stringify(rules))} --seed 1 --trials 200 --strategy best`;
  for (const [flags, utility] of [
    ['', undefined],
    ['--risk-aversion 1', { riskAversion: 1, wealth: 10_000 }],
    ['--risk-aversion 1 --wealth 500', { riskAversion: 1, wealth: 500 }],
  ]) {
    const strategies = { best: dealOrNoDeal.solve({ ...rules, utility }).strategy };
    expect(await json(`${line} ${flags}`)).toEqual(
      dealOrNoDeal.simulate({ ...rules, seed: 1, trials: 200, strategies }),
    );
  }
  const noisy = { ...rules, banker: { noise: 0.1 } };
  expect(await json(`${line} --rules ${write('noisy.json', JSON.stringify(noisy))}`)).toEqual(
    dealOrNoDeal.simulate({
      ...noisy,
      seed: 1,
      trials: 200,
      strategies: { best: dealOrNoDeal.solve(noisy).strategy },
    }),
  );
  const large = write('large.json', JSON.stringify({ amounts: Array(29).fill(1) }));
  await expectUsageError(`${line} --rules ${large}`, /--strategy best: .*at most 28/);
});

test('in Monty Hall, best brings its first door', async () => {
  const file = write('prior.json', '{ "prior": [5, 3, 2] }');
  const output = await printed(
    `simulate monty-hall --rules ${file} --seed 1 --trials 1000 --strategy stay,best`,
  );
  await expect(output).toMatchFileSnapshot(transcript('simulate-best'));
  expect(output).toMatch(/best .* 4\/5 [^]*starts at door 3/);
});

test.each([
  ['monty-hall', montyHall, 'stay'],
  ['deal-or-no-deal', dealOrNoDeal, 'noDeal'],
])('in %s, --baseline adds the differences', async (name, { simulate }, baseline) => {
  const line = `simulate ${name} --seed 1 --trials 2000`;
  const output = await printed(`${line} --baseline ${baseline}`);
  await expect(output).toMatchFileSnapshot(transcript(`baseline-${name}`));
  const result = simulate({ seed: 1, trials: 2000, baseline });
  expect(await json(`${line} --baseline ${baseline}`)).toEqual(result);
  for (const { better, worse } of Object.values(result.differences).filter(Boolean)) {
    const counts = [better, worse].map((games) => games.toLocaleString('en-US'));
    expect(output).toMatch(new RegExp(` ${counts.join(' +')} `));
  }
  expect(output).not.toContain('--baseline');
  expect(await printed(line)).toMatch(/--baseline NAME\.\n$/);
});

test.each([
  ['monty-hall --baseline switch', /^stay +-\d+\.\d% +-\S+ to -\S+ .* worse$/m],
  ['monty-hall --baseline stay --host ignorant', /^switch .* unclear$/m],
  [
    'monty-hall --strategy switch,switchLast --baseline switch',
    /^switchLast .*% {2}no game differed$/m,
  ],
  [
    'deal-or-no-deal --edition de --strategy noDeal,shareOfMean=9 --baseline NODEAL',
    /^shareOfMean=9 .* no game differed$/m,
  ],
  [
    'deal-or-no-deal --baseline noDeal --trials 20',
    /^lastOffer .* -\$[\d,]+ to \+\$[\d,]+ .* unclear$/m,
  ],
  [
    'deal-or-no-deal --strategy atLeast=10,000,noDeal --baseline atLeast=10,000',
    /minus what atLeast=10,000 won/,
  ],
])('the comparison of %s has %s', async (flags, row) => {
  expect(await printed(`simulate --seed 1 --trials 500 ${flags}`)).toMatch(row);
});

test('a risk-averse best play wins less money, and is not called worse', async () => {
  const file = write(
    'averse.json',
    '{ "amounts": [0, 10, 1000, 50000], "banker": { "shares": 0.7 } }',
  );
  const flags =
    '--strategy best,noDeal --baseline noDeal --risk-aversion 1 --wealth 500 --seed 1 --trials 2000';
  const output = await printed(`simulate deal-or-no-deal --rules ${file} ${flags}`);
  expect(output).toMatch(/^best .* wins less$/m);
  expect(output).not.toContain('worse');
});

test.each([2, -1])(
  'at a risk aversion of %i, best has the highest certainty equivalent',
  async (riskAversion) => {
    const rules = { amounts: [0, 10, 1000, 20_000, 50_000], banker: { shares: [0.7, 1.2] } };
    const utility = { riskAversion, wealth: 500 };
    const line = `simulate deal-or-no-deal --rules ${write('rules.json', JSON.stringify(rules))} --trials 9 --strategy noDeal,firstOffer,best`;
    const output = await printed(`${line} --risk-aversion ${riskAversion} --wealth 500`);
    expect(output).toMatch(/^ +certainty\nstrategy +equivalent +mean /m);
    const shown = (name) =>
      Number(new RegExp(`^${name} +\\$(\\S+)`, 'm').exec(output)[1].replace(',', ''));
    for (const strategy of ['noDeal', 'firstOffer']) {
      const { certaintyEquivalent } = dealOrNoDeal.evaluate({ ...rules, utility, strategy });
      expect(shown(strategy)).toBeCloseTo(certaintyEquivalent, 0);
      expect(shown('best')).toBeGreaterThan(shown(strategy));
    }
    expect(shown('best')).toBeCloseTo(
      dealOrNoDeal.solve({ ...rules, utility }).certaintyEquivalent,
      0,
    );
    expect(await printed(line)).not.toContain('certainty');
    const withoutBest = `${line.replace(',best', '')} --risk-aversion ${riskAversion} --wealth 500`;
    expect(await printed(withoutBest)).toContain(/^noDeal +\S+/m.exec(output)[0].split(/ +/)[1]);
  },
);

test('the table names the host and the doors, and counts the games with an offer', async () => {
  const output = await printed(
    'simulate monty-hall --host ignorant --doors 4 --seed 1 --trials 900',
  );
  const run = montyHall.simulate({ host: 'ignorant', doors: 4, seed: 1, trials: 900 });
  expect(output).toMatch(/^Monty Hall: 4 doors, ignorant host\n/);
  expect(output).toContain(`the ${run.strategies.stay.givenOffer.games} games with an offer`);
});

test.each([
  [
    'monty-hall --host Hell --strategy STAY,switchlast --baseline Stay',
    'monty-hall --host hell --strategy stay,switchLast --baseline stay',
  ],
  [
    'deal-or-no-deal --edition UK --banker FAIR --strategy nodeal,ATLEAST=5k --baseline atleast=5K',
    'deal-or-no-deal --edition uk --banker fair --strategy noDeal,atLeast=5k --baseline atLeast=5k',
  ],
  [
    `monty-hall --rules ${write('upper.json', '{ "host": [{ "host": "HELL" }] }')}`,
    'monty-hall --host hell',
  ],
])('names are read in any letter case (%#)', async (typed, clean) => {
  const run = (flags) => json(`simulate ${flags} --seed 1 --trials 50`);
  expect(await run(typed)).toEqual(await run(clean));
});
