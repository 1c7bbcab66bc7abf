import { calculateOffer, editions, seededRng } from 'door-or-deal/deal-or-no-deal';
import { describe, expect, test } from 'vitest';
import { range } from '../support/play';
import { run, scratch } from '../support/processes';

describe('the fit of a banker', () => {
  const { write } = scratch();
  const banker = { power: 0.5, shares: [0.3, 0.45, 0.6, 0.75, 0.9, 1.05] };
  const rng = seededRng('offers');
  const rows = range(12, 1).flatMap((game) =>
    [17, 14, 11, 8, 5, 2].map((left, index) => {
      const shuffled = editions.uk.amounts
        .map((amount) => [rng(), amount])
        .sort(([a], [b]) => a - b);
      const remaining = [250_000, 1000, ...shuffled.slice(0, left - 2).map(([, amount]) => amount)];
      const offer = calculateOffer({ edition: 'uk', banker, remaining });
      return ['uk', game, index + 1, offer, remaining.join(' '), 'noDeal'];
    }),
  );
  const table = [['edition', 'game', 'round', 'offer', 'remaining', 'decision'], ...rows];
  const csv = table.map((row) => `${row.join()}\n`).join('');
  const fit = (text, ...flags) =>
    run(process.execPath, ['docs/examples/fit-bankers.js', write('o.csv', text), ...flags]);

  test.each([
    ['a plain file', csv],
    ["a spreadsheet's", `\ufeff${csv.replace('edition', 'Edition')},,,,,\n`.replaceAll(',', ';')],
    ['a comma file with a semicolon in a cell', csv.replaceAll('noDeal', 'nervous; dealt')],
    ['a semicolon file with decimal commas', csv.replaceAll(',', ';').replaceAll('.', ',')],
    ['a file with tabs and mixed line ends', csv.replaceAll(',', '\t').replace('\n', '\r\n')],
    ['UTF-16', Buffer.from(`\ufeff${csv}`, 'utf16le')],
    ['a file with a title', `Offers, by edition, with what was remaining\n\n${csv}`],
    ["a file with Excel's sep= line", `sep=;\r\n${csv.replaceAll(',', ';')}`],
  ])('finds the style that made the offers in %s', (_, text) => {
    const { stdout } = fit(text);
    expect(JSON.parse(/{.*}/.exec(stdout)[0])).toEqual({ ...banker, noise: 0, rounding: 'cents' });
  });

  test('reports the forecast, in the order of the rounds, and the players whom nothing explains', () => {
    const lines = [
      table[0],
      ['us', 'a', 9, 50_000, '0 100000', 'Deal'],
      ['us', 'a', 8, 62_000, '0 0 100000', 'No Deal'],
      ['us', 'b', 9, 200_000, '0 100000', 'noDeal'],
    ];
    const { stdout } = fit(lines.join('\n'), '--wealth', '50000');
    // The style offers 31,000 and 50,000. A quarter of the first lean of 0.93 makes that 61,000.
    expect(stdout).toContain('22.0% for the forecast, 0.0% for the built-in banker');
    expect(stdout).toContain('no single risk aversion explains: 2');
  });

  test.each([
    ['write.csv', ',', '.'],
    ['write.csv2', ';', ','],
  ])("reads the exponents and missing values of R's %s", (_, comma, dot) => {
    const plain = [
      table[0],
      ['us', 'a', 7, 100_000, '0.01 5 100000 1000000', 'noDeal'],
      ['us', 'a', 8, 125_000, '0.01 5 1000000', 'deal'],
      ['us', 'a', 9, 500_000, '5 1000000', ''],
    ];
    const fromR = [
      ['""', ...table[0].map((name) => `"${name}"`)],
      ['"1"', '"us"', '"a"', 7, '1e+05', '"1e-02 5 1e+05 1e+06"', '"noDeal"'],
      ['"2"', '"us"', '"a"', 8, `1${dot}25E+05`, '"0.01 5 1e+06"', '"deal"'],
      ['"3"', '"us"', '"a"', 9, '5e+05', '"5 1e+06"', 'NA'],
    ];
    const { stdout } = fit(plain.join('\n'), '--wealth', '50000');
    expect(stdout).toContain('us: 1 games, 3 offers');
    const text = fromR.map((row) => row.join(comma)).join('\n');
    expect(fit(text, '--wealth', '5e4')).toMatchObject({ status: 0, stdout });
  });

  test.each([
    [`${csv}uk,NA,1,50,1 2,\n`, 'line 74: cannot use the game "NA"'],
    [`${csv}uk,13,1,NA,1 2,\n`, 'line 74: cannot use the offer "NA"'],
    [`${csv}uk,13,1,1e+13,1 2,\n`, 'line 74: cannot use the offer "1e+13"'],
    [csv.replace('offer', 'bid'), 'no column "offer"'],
    [csv.replace('uk,1,2', 'uk,1,9'), 'line 3: cannot use the round "9"'],
    [`${csv}uk,13,1,3.500,1 2,\n`, 'cannot use the offer "3.500"'],
    [csv.replace('uk,1,2', 'uk,1,1'), 'line 3: this game has an offer in round 1 already'],
    [csv.replace('noDeal\nuk,1,2', '"no\ndeal"\n\nuk,1,9'), 'line 5: cannot use the round "9"'],
    [
      csv.replace('uk,1,2,', 'uk,1,2,1,'),
      'line 3 has 7 cells, but the header has 6; write each amount with no thousands mark',
    ],
    [csv.replace('uk,1,2', 'uk,"1,2'), 'line 3: Quoted field unterminated'],
    [csv.replace('uk,1,2', '\n\n\nuk,"1,2'), 'line 6: Quoted field unterminated'],
    [`\n\n"${csv}`, 'line 3: Quoted field unterminated'],
    [csv.replace('decision', 'Offer'), 'more than one column "offer"'],
    [`A title\n${csv.replace('uk,1,2', 'uk,1,9')}`, 'line 4: cannot use the round "9"'],
    [
      `${csv}uk,13,1,50,7 500 25 000 75 000,\n`,
      'line 74: cannot use the remaining "7 500 25 000 75 000"; write each amount with no thousands mark or space',
    ],
    [`${csv}nl,13,9,50,7 500 2 500,\n`, 'line 74: round 9 leaves 2 amounts, not 4'],
    [`${csv}uk,13,1,"29,000",1 2,\n`, '"29,000"; write each amount with no thousands mark'],
    [`${csv}uk,13,1,29 000,1 2,\n`, '"29 000"; write each amount with no thousands mark'],
    [Buffer.from(`${csv}de,Möller,1,5,1 2,\nde,Müller,2,5,1 2,\n`, 'latin1'), 'save it as UTF-8'],
    ['', 'there are no offers'],
  ])('names the fault of a bad file (%#)', (text, message) => {
    expect(fit(text)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });
});
