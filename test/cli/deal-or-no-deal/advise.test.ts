import { dealOrNoDeal } from 'door-or-deal';
import { expect, test } from 'vitest';
import { range, sum } from '../../support/play';
import { sized } from '../../support/sizes';
import { expectUsageError, json, printed, rulesFiles, transcript, unwrapped } from '../command';

const { advise, editions, estimateRiskAversion, forecastOffer } = dealOrNoDeal;
const rulesFlag = rulesFiles();
const UK = 'advise deal-or-no-deal --edition uk';
const remaining = [0.01, 750, 5000, 20_000, 250_000];
const LEFT = '--remaining 1p 750 5k £20,000 250k';
const wealth = sum(editions.uk.amounts) / 22;

test.each([
  ['offer', `${LEFT} --offer 30k`],
  ['likely-offer', `${LEFT} --risk-aversion 1 --wealth 50k`],
])('advice on the %s is as in its transcript', async (name, flags) => {
  await expect(await printed(`${UK} ${flags}`)).toMatchFileSnapshot(transcript(`advise-${name}`));
});

test.each([
  [`${LEFT} --offer 30 000`, { offer: 30_000 }],
  [LEFT, {}],
  ['--remaining 1p,750 --remaining 5k,20k,250k', {}],
  [`--opened ${editions.uk.amounts.filter((amount) => !remaining.includes(amount))}`, {}],
  [`${LEFT} --risk-aversion 2`, { utility: { riskAversion: 2, wealth } }],
  [
    `${LEFT} --risk-aversion -0,5 --wealth 1 million`,
    { utility: { riskAversion: -0.5, wealth: 1e6 } },
  ],
  [`${LEFT} --banker nl --swap-offers`, { banker: 'nl', swapOffers: true }],
  ['--remaining 1 10 100 --offer 0', { remaining: [1, 10, 100], offer: 0 }],
])('--json with %s prints what the library returns', async (flags, options) => {
  expect(await json(`${UK} ${flags}`)).toEqual(advise({ edition: 'uk', remaining, ...options }));
});

test('the advice turns at the risk aversion that it names', async () => {
  const line = `${UK} ${LEFT} --offer 30k`;
  const turn = Number(
    /from a risk aversion of ([\d.]+) up/.exec(
      unwrapped(await printed(`${line} --risk-aversion 0`)),
    )[1],
  );
  const calls = [{ remaining, offer: 30_000 }];
  const [exact] = estimateRiskAversion({ edition: 'uk', calls, wealth }).indifference;
  expect([turn, Math.ceil(100 * exact) / 100]).toEqual([0.69, 0.69]);
  expect(await printed(`${line} --risk-aversion 0.68`)).toMatch(/^NO DEAL/m);
  expect(await printed(`${line} --risk-aversion 0.69`)).toMatch(/^DEAL/m);
});

test('it says so where the advice never turns', async () => {
  const adviceOn = async (offer) =>
    unwrapped(await printed(`${UK} ${LEFT} --wealth 9k --offer ${offer}`));
  expect(await adviceOn('250k')).toContain('is a deal at any risk aversion');
  expect(await adviceOn(0)).toContain('no deal at any risk aversion');
});

test('unless it is asked about risk, one line names the flags', async () => {
  const lines = (await printed(`${UK} ${LEFT}`))
    .split('\n')
    .filter((line) => /aversion|wealth/.test(line));
  expect(lines).toEqual([expect.stringContaining('--risk-aversion and --wealth')]);
});

test('a tie is called a tie', async () => {
  expect(await printed(`${UK} --remaining 1k 3k --offer 2k`)).toMatch(
    /^A TIE, .*either choice is right/m,
  );
});

test.each([
  [{}, '--edition UK', 'uk edition, uk banker'],
  [{ edition: 'US', banker: 'Fair' }, '--swap-offers', 'us edition, fair banker, swap offers'],
  [{ banker: { noise: 0.2 } }, '--edition uk', 'uk edition, uk banker (noise 0.2)'],
  [
    { amounts: [1, 5, 9], banker: { shares: [0.5, 1] } },
    '',
    'your board of 3 cases, custom banker (shares 0.5,1)',
  ],
])('under %j and "%s", the heading names the rules', async (rules, flags, heading) => {
  for (const line of ['advise --remaining 1 5', 'simulate deal-or-no-deal --trials 1']) {
    const [first] = (await printed(`${line} ${rulesFlag(rules)} ${flags}`)).split('\n');
    expect(first).toBe(`Deal or No Deal: ${heading}`);
  }
});

test('between two rounds, the likely offer is the forecast', async () => {
  const offer = forecastOffer({ edition: 'uk', remaining: [1000, 5000, 100_000] });
  expect(await printed('advise --edition uk --remaining 1k 5k 100k')).toContain(
    `likely offer  £${offer.toLocaleString('en-US')},`,
  );
});

test('with too many amounts for advice, it still compares the offer with the mean', async () => {
  const line = `advise ${rulesFlag({ amounts: range(40, 1) })} --opened 1 --offer 2`;
  expect(unwrapped(await printed(line))).toMatch(/% of the mean No advice: .*at most 28/);
  await expectUsageError(`${line} --json`, 'at most 28');
});

// From 10, 100 and 1,000, the fair banker's next offers are 55, 505 and 550, and the best play takes them.
test.each([
  [
    {},
    '--opened 1 --offer 505',
    /less than the offer is 33%\. The next offer would be from \$55 to \$550\./,
  ],
  [{}, '--opened 1 --offer 505.01', /less than the offer is 67%\./],
  [{}, '--opened 1 --offer 5', /less than the offer is 0%\./],
  [{}, '--opened 1 --offer 1k', /less than the offer is 100%\./],
  [
    {},
    '--opened 1 10 --offer 500',
    /less than the offer is 50%\. There will be no further offer\./,
  ],
  [
    { swapOffers: 0.5 },
    '--opened 1 --offer 5',
    /unless it is a swap, would be from \$55 to \$550\./,
  ],
  [{ banker: { noise: 0.1 } }, '--opened 1 --offer 5', /would be from \$49\.50 to \$605\./],
  [{ amounts: [1, 1001, 1008] }, '--opened 1 --offer 1005', /less than the offer is 50%\./],
  [
    { amounts: [1, 100_000, 101_000, 109_000], banker: { shares: 1.02, noise: 0.01 } },
    '--opened 1 --offer 106,500',
    /less than the offer is \d+% to \d+%\./,
  ],
])('under %j, %s says what playing on risks', async (rules, flags, risks) => {
  const flag = rulesFlag({ amounts: [1, 10, 100, 1000], ...rules });
  expect(unwrapped(await printed(`advise ${flag} ${flags}`))).toMatch(risks);
});

test.each([
  // The forecasts for the worst and the best next board are 4,900 and 19,000. The real offer was 20,000.
  [
    '--edition us --remaining 5 100 400 1000 25000 75000 --offer 15000',
    'is likely to be from $3,900 to $24,000',
  ],
  // A higher offer now raises them, to 5,800 and 22,000.
  [
    '--edition us --remaining 5 100 400 1000 25000 75000 --offer 20000',
    'is likely to be from $4,600 to $28,000',
  ],
  [
    '--edition us --remaining 500k 750k 1m --offer 700k',
    'is likely to be from $500,000 to $1,000,000',
  ],
  [
    '--edition uk --banker de --remaining 50k 75k 100k --offer 70k',
    'is likely to be from £50,000 to £100,000',
  ],
  [
    '--edition it --swap-offers --remaining 0 1 5 10 --offer 2',
    ', unless it is a swap, is likely to be from',
  ],
  ['--edition us --banker fair --remaining 5 25 75 --offer 35', 'would be from $15 to $50'],
  ['--edition classic --remaining 1 5 25 --offer 9', 'would be from $3 to $18'],
])('after %s, the next offer %s', async (flags, range) => {
  expect(unwrapped(await printed(`advise ${flags}`))).toContain(range);
});

test("a show's banker has a likely range on any board, until his formula is changed", async () => {
  const next = async (rules) =>
    /The next offer (.*)/.exec(
      await printed(`advise ${rulesFlag(rules)} --remaining 1 5 10 50`),
    )[1];
  const rules = { edition: 'uk', amounts: [1, 5, 10, 50, 75], rounds: [1, 1] };
  expect(await next(rules)).toMatch(/^is likely to be/);
  expect(await next({ ...rules, banker: { rounding: 'whole' } })).toMatch(/^is likely to be/);
  expect(await next({ ...rules, banker: { shares: 0.7 } })).toMatch(/^would be/);
});

test('a banker with noise gets advice too', async () => {
  const rules = { edition: 'uk', banker: { ...editions.uk.banker, noise: 0.5 } };
  const line = `advise ${rulesFlag(rules)} ${LEFT} --offer 30k`;
  expect(await json(line)).toEqual(advise({ ...rules, remaining, offer: 30_000 }));
  expect(unwrapped(await printed(`${line} --wealth 9k`))).toMatch(
    /NO DEAL.*less than the offer.*from a risk aversion of/,
  );
});

test('points are plain numbers, and give way to a label', async () => {
  const flag = rulesFlag({ amounts: [1, 1000, { amount: 2000, label: 'a mug' }], currency: 'XXX' });
  expect(await printed(`advise ${flag} --opened 1 --offer 1k`)).toMatch(
    /\nGone: 1\nLeft: 1000; a mug\n\nmean +1500\n/,
  );
  await expectUsageError(
    `advise ${flag} --opened 1 --offer 1.125`,
    '--offer: "1.125" is ambiguous',
  );
});

test.each([
  ['advise deal-or-no-deal --remaining 1 5', 'needs --edition'],
  [
    `advise --remaining 1 5 ${rulesFiles()({ banker: { noise: 0.1 } })}`,
    /needs --edition.* a banker's shares/,
  ],
  [UK, 'needs --remaining or --opened'],
  [`${UK} --remaining 1 5 --opened 10`, /--opened.* cannot be used with .*--remaining/],
  [
    `${UK} --remaining 1 25k`,
    '--remaining: £25,000 is not on the board; the nearest are £20,000 and £35,000',
  ],
  [`${UK} --remaining 1 2,000`, /not on the board.*uk edition is an older board.*--rules FILE/],
  ['advise --edition nl --remaining 1 750k', 'The nl edition is an older board'],
  ['advise --edition classic --remaining 1 7', /the nearest are \$5 and \$10\n/],
  [`${UK} ${LEFT} --offer 400,0000`, '--offer: "400,0000" is not an amount'],
  [`${UK} --opened 1 --opened 1`, '--opened: £1 is named more often'],
  [`${UK} --remaining 1,000`, '--remaining must leave two prizes or more in play, not just £1,000'],
  [`${UK} ${LEFT} --offer 38933.333`, '--offer: "38933.333" is ambiguous'],
  [`${UK} ${LEFT} --offer 2000bn`, '--offer must be at most'],
  [`${UK} ${LEFT} --wealth lots`, '--wealth: "lots" is not an amount'],
  [`${UK} ${LEFT} --wealth 2000bn`, '--wealth must be at most'],
  [`${UK} ${LEFT} --risk-aversion 11`, '--risk-aversion must be a number from -10 to 10'],
  [`${UK} ${LEFT} --risk-aversion some`, '--risk-aversion must be a number'],
  ['advise --edition it --remaining 0 5 --risk-aversion 1 --wealth 0', '--wealth'],
])('%s is rejected', expectUsageError);

test.each(sized(['us', 'classic'], Object.keys(editions)))(
  'under the rules of %s, every figure is given from the first case on',
  async (edition) => {
    const flags = `--edition ${edition} --banker ${edition} --opened 1 --offer 9k --risk-aversion 2`;
    expect(unwrapped(await printed(`advise ${flags}`))).toMatch(
      /less than the offer is [\d.]+%\. The next offer .* from .* the advice is /,
    );
  },
);

test('with many amounts left, the advice comes without the slower figures', async () => {
  const flag = rulesFlag({ amounts: range(26, 1), rounds: [1] });
  const output = unwrapped(await printed(`advise ${flag} --opened 26 --offer 14`));
  expect(output).toMatch(
    / DEAL, judging by average winnings\. With so many .* too long to find\. /,
  );
});

test("a rules file's generosity scales the edition's offers", async () => {
  const line = `${UK} ${LEFT} ${rulesFlag({ banker: { generosity: 0.5 } })}`;
  const shares = editions.uk.banker.shares.map((share) => share / 2);
  const banker = { ...editions.uk.banker, shares };
  expect(await json(line)).toEqual(advise({ edition: 'uk', banker, remaining }));
  expect(await printed(line)).toContain('uk banker (generosity 0.5)');
  await expectUsageError(`${UK} ${rulesFlag({ generosity: 0.5 })}`, 'it goes inside "banker"');
});

test("a file that copies an edition, but not its banker's shares, is told what to add", async () => {
  const copy = { ...editions.uk, banker: { noise: 0.1 } };
  await expectUsageError(
    `advise ${LEFT} ${rulesFlag(copy)}`,
    /add an "edition", or give it "shares": 1/,
  );
  for (const fixed of [{ edition: 'uk' }, { banker: { noise: 0.1, shares: 1 } }])
    expect(await printed(`advise ${LEFT} ${rulesFlag({ ...copy, ...fixed })}`)).toContain(
      'break-even',
    );
});
