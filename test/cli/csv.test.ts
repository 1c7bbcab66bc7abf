import { setImmediate as nextTurn } from 'node:timers/promises';
import { dealOrNoDeal, montyHall } from 'door-or-deal';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { sum } from '../support/play';
import { command, printed, rulesFiles, transcript } from './command';

const rulesFlag = rulesFiles();

async function rowsOf(line) {
  const csv = await printed(`simulate ${line} --csv`);
  const { data, errors } = Papa.parse(csv.slice(0, -1), {
    header: true,
    delimiter: ',',
    newline: '\n',
  });
  expect(errors).toEqual([]);
  return data;
}

test.each([
  ['monty-hall', '--doors 5 --prizes 2 --rounds 2 --host ignorant'],
  ['deal-or-no-deal', '--edition uk --strategy noDeal,atLeast=10,000'],
])('the rows of %s are as in their transcript', async (game, flags) => {
  const output = await printed(`simulate ${game} --csv --seed 1 --trials 6 ${flags}`);
  await expect(output).toMatchFileSnapshot(transcript(`csv-${game}`));
});

test("Monty Hall's rows add up to the library's tallies, over several batches", async () => {
  const rows = await rowsOf('monty-hall --seed 2 --trials 2500 --host ignorant');
  const { strategies } = montyHall.simulate({ seed: 2, trials: 2500, host: 'ignorant' });
  for (const [name, { wins, givenOffer }] of Object.entries(strategies)) {
    const own = rows.filter(({ strategy }) => strategy === name);
    expect(own.map(({ trial }) => Number(trial))).toEqual([...Array(2500).keys()]);
    expect(sum(own.map(({ won }) => Number(won)))).toBe(wins);
    expect(own.filter(({ door, prizeDoors }) => door === prizeDoors)).toHaveLength(wins);
    expect(own.filter(({ ending }) => ending === 'played')).toHaveLength(givenOffer.games);
  }
});

test("Deal or No Deal's rows add up to the library's tallies", async () => {
  const rows = await rowsOf('deal-or-no-deal --seed 2 --trials 300 --edition it --swap-offers');
  const run = dealOrNoDeal.simulate({ seed: 2, trials: 300, edition: 'it', swapOffers: true });
  for (const [name, { mean, dealsByRound, beatBanker }] of Object.entries(run.strategies)) {
    const own = rows.filter(({ strategy }) => strategy === name);
    const dealsIn = (round) => own.filter(({ dealRound }) => dealRound === `${round}`).length;
    expect(sum(own.map(({ winnings }) => Number(winnings))) / 300).toBeCloseTo(mean, 6);
    expect(dealsByRound.map((_, index) => dealsIn(index + 1))).toEqual(dealsByRound);
    expect(own.filter(({ winner }) => winner === 'player')).toHaveLength(beatBanker);
  }
});

test.each([
  ['a "fine" mug, blue\r\nand white', 'a "fine" mug, blue\r\nand white'],
  ['2 + 2', '2 + 2'],
  ['=1+1', "'=1+1"],
  ['+1', "'+1"],
  ['-1,5', "'-1,5"],
  ['@home', "'@home"],
  [' =1', "' =1"],
  ['\t1', "'\t1"],
  ['\x1b=1', "'=1"],
  ['a;=1+1', "a;'=1+1"],
  ['a; "@b', 'a;\' "@b'],
  ['a\t+1\n-1', "a\t'+1\n'-1"],
  ['a; b\rc', 'a; b c'],
])('the label %j is the cell %j', async (label, cell) => {
  const flag = rulesFlag({ amounts: [1e-6, 1e-6, 1e-6].map((amount) => ({ amount, label })) });
  const [row] = await rowsOf(`deal-or-no-deal --seed 1 --trials 1 ${flag}`);
  expect(row).toMatchObject({ label: cell, winnings: '0.000001', dealRound: '' });
});

test('a drawn seed goes to standard error', async () => {
  const line = 'simulate monty-hall --csv --trials 2500';
  const { stdout, stderr } = await command(line);
  expect(await printed(`${line} ${/^.*(--seed \d+)\n$/.exec(stderr)[1]}`)).toBe(stdout);
});

test.each([['--csv'], ['--edition=us']])(
  "with %s, a strategy's name is plain text",
  async (flag) => {
    const strategy = ['--strategy', 'atLeast=5\r\n+fromRound=2'];
    const output = await printed([
      'simulate',
      'deal-or-no-deal',
      '--trials=1',
      '--seed=1',
      flag,
      ...strategy,
    ]);
    expect(output).toContain('atLeast=5 +fromRound=2');
  },
);

test('no rows are written until a slow reader has taken those before', async () => {
  let [unread, mostUnread, writes] = [0, 0, 0];
  async function onWrite() {
    writes++;
    mostUnread = Math.max(mostUnread, ++unread);
    // Without backpressure, the command would write a batch in each of these turns.
    for (let turn = 0; turn < 20; turn++) await nextTurn();
    unread--;
  }
  await printed('simulate monty-hall --csv --seed 1 --trials 3000', [], { onWrite });
  expect(writes).toBeGreaterThanOrEqual(3);
  expect(mostUnread).toBe(1);
});
