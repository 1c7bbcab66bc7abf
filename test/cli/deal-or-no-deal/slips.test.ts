import { expect, test } from 'vitest';
import { foreignSign } from '../../../src/front-end/amounts';
import { command, rulesFiles, warnings } from '../command';

const rulesFlag = rulesFiles();
const UK = 'advise --edition uk --remaining 1p 750 5k 20k 250';
const PARTY =
  'play deal-or-no-deal --edition uk --rounds 1 --real-cases --banker human --counter-offers 1';

test.each([
  [
    `${UK} --offer 30k`,
    [],
    'the offer, £30,000, is above every amount left; the highest is £20,000',
  ],
  [`${UK} --offer 30k --json`, [], 'above every amount left'],
  [PARTY, [1, 2, '1p', 900_000], 'the offer, £900,000, is above every amount left'],
  [PARTY, [1, 2, '250k', 5, 'counter 200k'], 'your price, £200,000, is above every amount left'],
  ['simulate deal-or-no-deal --trials 1 --strategy atLeast=2m', [], 'above every amount left'],
  [`${UK} --offer €5k`, [], /--offer has "€", but the rules' currency is GBP.*"currency"/],
  [`${UK} --wealth 5k dollars`, [], '--wealth has "dollar"'],
  ['advise --edition us --remaining £1 £5', [], '--remaining has "£"'],
  ['advise --edition nl --remaining 50p 5', [], '--remaining has "p"'],
  ['simulate deal-or-no-deal --trials 1 --strategy atLeast=£5', [], '--strategy atLeast has "£"'],
  [PARTY, [1, 2, '$5'], 'that answer has "$"'],
  [PARTY, [1, 2, 5, '€5'], 'that answer has "€"'],
])('%s, answered %j, gets one warning', async (line, answers, warning) => {
  const all = await warnings(line, answers);
  expect(all).toHaveLength(1);
  expect(all[0]).toMatch(warning);
});

test('a warning changes no answer, and the highest amount itself gets none', async () => {
  expect((await command(`${UK} --offer 30k`)).stdout).toMatch(/^DEAL/m);
  expect(await warnings(`${UK} --offer £20k`)).toEqual([]);
});

test('a rules file in pounds is told to name its currency', async () => {
  const amounts = ['50p', '£1', '£5', '£10', '£20'];
  const warningsOf = (rules) => warnings(`play deal-or-no-deal ${rulesFlag(rules)}`);
  expect(await warningsOf({ amounts })).toEqual([
    expect.stringMatching(/rules\.json has "p".*USD.*"currency"/),
  ]);
  expect(await warningsOf({ amounts, currency: 'gbp' })).toEqual([]);
});

test('in a game, a warning comes after the screen is cleared', async () => {
  const writes = [];
  const onWrite = (stream, text) => writes.push(stream === 'stderr' ? 'warning' : text);
  await command(PARTY, [1, 2, '1p', 900_000], { onScreen: true, onWrite });
  expect(writes.indexOf('warning')).toBeGreaterThan(writes.lastIndexOf('\x1b[H\x1b[J'));
});

test.each([
  [
    'USD',
    ['$5', 'US$5', '5m$', '5 dollars', '50c', '50¢', '5k'],
    ['CA$5', '£5', '5p', '5 euros', '5 points'],
  ],
  ['CAD', ['$5', 'C$5', 'CA$5'], ['US$5']],
  ['GBP', ['£5', '50p', '50 pence', '5 pounds'], ['50c', '$5']],
  ['EUR', ['5 €', '1 euro', '20 cents'], ['¥5']],
  ['XXX', ['5', '5 points'], ['£5', '$5']],
])('in %s, %j are its own, and %j are not', (currency, own, foreign) => {
  expect([...own, ...foreign].filter((text) => foreignSign(text, currency))).toEqual(foreign);
});
