import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAmount } from '../../src/front-end/amounts';
import { readAmountList } from '../../src/cli/deal-or-no-deal/amount-list';
import { moneyOf } from '../../src/front-end/money';
import { runs, sized } from '../support/sizes';

const forms = (amount, texts) => texts.split('|').map((text) => [text, amount]);

test.each([
  ...forms(75_000, '75000|75,000|75_000|75k|$75K|£75,000|75 000 €|75.000|€75.000,00'),
  ...forms(75_000, "75'000|75\u00a0000\u202f€|\u300075\u2009k |US$75,000|usd 75000|75 grand|7.5e4"),
  ...forms(1e6, '1m|$1M|1 million|1,000,000|1.000.000|10,00,000|1m$|1 million euros|1 000k'),
  ...forms(0.5, '0.5|0,5|0,50 €|50p|50c|50¢|.5|0.500|0,500|50 cents'),
  ...forms(1500, '1.5k|1,5k|1,500.00|1.500,000|1500.0000|1.5000k'),
  ...forms(8_200_000, '8.2m'),
  ...forms(125_000, "0.125m|€ 125.000,-|125.000,– €|125.000,--|125'000.-"),
  ...forms(0.0001, '0,0001'),
  ...forms(0.07, '7p'),
  ...forms(0, '0|$0|0.00'),
])('%j is %d', (text, amount) => {
  expect(readAmount(text, 'USD')).toBe(amount);
});

test.each([
  ['38933.333', 'USD', '38933333 or 38933.3330'],
  ['38933,333', 'USD', '38933333 or 38933.3330'],
  ['.500', 'USD', '500 or 0.5'],
  ['1.250m', 'USD', '1250000000 or 1250000'],
  ['1,250k', 'USD', '1250000 or 1250'],
  ['1.125', 'XXX', '1125 or 1.1250'],
  ['1.125', 'KWD', '1125 or 1.1250'],
  ['KWD 75.000', 'KWD', '75000 or 75'],
  ['1,500 KWD', 'KWD', '1500 or 1.5'],
  ['1,500', 'TND', '1500 or 1.5'],
  ['€.50', 'EUR', '50 or 0.5'],
  ['₹.5000', 'INR', '5000 or 0.5'],
  ['$.5000', 'MXN', '5000 or 0.5'],
  ['Rs .50', 'INR', '50 or 0.5'],
  ['500 K', 'MMK', '500 or 500000'],
  ['50P', 'BWP', '50 or 0.5'],
])('%j in %s is ambiguous', (text, currency, choices) => {
  expect(readAmount(text, currency)).toBe(`"${text}" is ambiguous: write ${choices}`);
  for (const choice of choices.split(' or ')) expect(readAmount(choice, currency)).toBe(+choice);
});

test.each(
  [
    '',
    '$',
    'k',
    'many',
    '-',
    '--5',
    '-k',
    '+5',
    '5.',
    '007',
    '00.5',
    '01,000',
    '0,000,000',
    '0x10',
    '10²',
    '½',
  ]
    .concat(['1,00,0', '1,0000,000', '1.000.00', '1,000 000', '1 5', '1_0', '1.5.5', '1,000,5'])
    .concat([
      '5kk',
      '5 km',
      '1k5',
      '5%',
      '£0.50p',
      '$50c',
      '0.5p',
      '5 gbp',
      'Infinity',
      '5 constructor',
    ])
    .concat(['400,0000', '5000,10000', '1,5000k', ',5000', '1.500,0000', '5,-5'])
    .concat('9'.repeat(400)),
)('%j is not an amount', (text) => {
  expect(readAmount(text, 'USD')).toContain('is not an amount');
});

test.each(['-5', '- 5', '−5k', '–0.50', '-$5', '$-5', 'usd -5', '-5.000,-'])(
  '%j is negative',
  (text) => {
    expect(readAmount(text, 'USD')).toContain('an amount cannot be negative');
  },
);

const anyAmount = fc.oneof(
  fc.integer({ min: 0, max: 2000 }),
  fc.integer({ min: 0, max: 1e12 }),
  fc.integer({ min: 0, max: 1e9 }).map((cents) => cents / 100),
);
const anyLocale = fc.constantFrom('en-US', 'en-IN', 'de-DE', 'de-CH', 'fr-FR', 'nl-NL', 'sv-SE');

test('an amount is read back as each country writes it', () => {
  const anyStyle = fc.constantFrom({}, { style: 'currency', currency: 'EUR' });
  fc.assert(
    fc.property(anyAmount, anyLocale, anyStyle, (amount, locale, style) => {
      expect(readAmount(amount.toLocaleString(locale, style), 'EUR')).toBe(amount);
    }),
    { numRuns: runs(500) },
  );
});

test('a suffix adds no floating-point error', () => {
  fc.assert(
    fc.property(fc.nat(99_999), (hundredths) => {
      const digits = (hundredths / 100).toFixed(2);
      expect(readAmount(`${digits}k`, 'USD')).toBe(hundredths * 10);
      expect(readAmount(`${digits}m`, 'USD')).toBe(hundredths * 10_000);
      expect(readAmount(`${hundredths}p`, 'USD')).toBe(Number(digits));
    }),
  );
});

test('where a currency has thousandths, an amount is read correctly or not at all', () => {
  const anyCurrency = fc.constantFrom('KWD', 'XXX');
  fc.assert(
    fc.property(fc.nat(5e6), anyLocale, anyCurrency, (thousandths, locale, currency) => {
      for (const amount of [thousandths, thousandths / 1000]) {
        const read = readAmount(amount.toLocaleString(locale), currency);
        if (read !== amount) expect(read).toMatch(/is ambiguous/);
      }
    }),
  );
});

test('what the command prints can be typed back', () => {
  const anyCurrency = fc.constantFrom('USD', 'GBP', 'EUR', 'JPY', 'CAD', 'CHF', 'INR', 'XXX');
  fc.assert(
    fc.property(anyAmount, anyCurrency, (amount, currency) => {
      expect(readAmount(moneyOf(currency).exact(amount), currency)).toBe(amount);
    }),
  );
});

test('what the command prints in any currency can be typed back, alone or in a list', () => {
  for (const currency of Intl.supportedValuesOf('currency')) {
    const money = moneyOf(currency);
    const board = [5, 1.5, 1000, 75_000, 2_500_000];
    const printed = board.map((amount) => money.exact(amount));
    expect(printed.map((text) => readAmount(text, currency))).toEqual(board);
    for (const separator of ['; ', ' ']) {
      expect(readAmountList(printed.join(separator), board, money), currency).toEqual(board);
    }
  }
});

test.each([
  ['300 000 Ft', 'HUF', 300_000],
  ['50 000 zł', 'PLN', 50_000],
  ['50.000 kr.', 'DKK', 50_000],
  ['5k Kč', 'CZK', 5000],
  ['R 500', 'ZAR', 500],
  ['５，０００', 'JPY', 5000],
  ['kr.25000', 'DKK', 25_000],
  ['kr.25.000,-', 'DKK', 25_000],
  ['kr.0,50', 'DKK', 0.5],
  ['500:-', 'SEK', 500],
  ['Rs.5000', 'PKR', 5000],
  ['Rp.5000', 'IDR', 5000],
  ['Ksh.50', 'KES', 50],
  ['50 Ksh', 'KES', 50],
  ['Bs.5000', 'BOB', 5000],
  ['INR.5000', 'INR', 5000],
  ['Rs 500', 'INR', 500],
  ['Rs. 1,00,000/-', 'INR', 100_000],
  ['रु.5000', 'INR', 5000],
  ['S/.50', 'PEN', 50],
  ['Fr. 50.-', 'CHF', 50],
  ['SFr.50', 'CHF', 50],
  ['500 TL', 'TRY', 500],
  ['5000円', 'JPY', 5000],
  ['5000원', 'KRW', 5000],
  ['500 руб.', 'RUB', 500],
  ['K500', 'ZMW', 500],
  ['K5k', 'ZMW', 5000],
  ['$.01', 'USD', 0.01],
])("%j is read with its own country's sign", (text, currency, amount) => {
  expect(readAmount(text, currency)).toBe(amount);
  expect(readAmountList(`${text} 7`, [7, amount], moneyOf(currency))).toEqual([amount, 7]);
});

test('a suffix means the same in every currency, unless it is also its sign', () => {
  const withSignK = ['MMK', 'MWK', 'PGK', 'ZMW'];
  for (const currency of Intl.supportedValuesOf('currency')) {
    const amounts = ['5k', '5m', '5 thousand', '5 grand', '5 cents'].map((text) =>
      readAmount(text, currency),
    );
    const thousands = withSignK.includes(currency) ? '"5k" is ambiguous: write 5 or 5000' : 5000;
    expect(amounts, currency).toEqual([thousands, 5e6, 5000, 5000, 0.05]);
  }
});

test("an amount with any currency's signs is read as itself or rejected, never as another number", () => {
  const everyday = 'Rs|Re|Fr|SFr|TL|kr|Ksh|Ks|KM|Kč|Kz|MT|MK|Rp|Bs|S/|B/|руб|円|元|₨|lakh|万'.split(
    '|',
  );
  const signsOf = (currency) => [currency, ...moneyOf(currency).symbols, ...everyday];
  const anyWriting = fc.constantFrom(
    (sign, number) => `${sign}${number}`,
    (sign, number) => `${sign} ${number}`,
    (sign, number) => `${sign.replace(/(?<![$.])$/, '.')}${number}`,
    (sign, number) => `${sign}. ${number},-`,
    (sign, number) => `${number}${sign}`,
    (sign, number) => `${number} ${sign}`,
    (sign, number) => `${number} ${sign}.`,
  );
  let read = 0;
  for (const currency of Intl.supportedValuesOf('currency')) {
    const anySign = fc.constantFrom(...signsOf(currency));
    const anyOwnSign = fc.constantFrom(...moneyOf(currency).symbols);
    // With three decimals, "KWD 1.500" is the command's own notation for one and a half.
    const anyStyle = moneyOf(currency).decimals < 3 ? anyLocale : fc.constant('en-US');
    fc.assert(
      fc.property(
        anyAmount,
        anyStyle,
        fc.oneof(anySign, anyOwnSign),
        anyWriting,
        (amount, locale, sign, write) => {
          const result = readAmount(write(sign, amount.toLocaleString(locale)), currency);
          if (result === amount) read++;
          else expect(result, currency).toMatch(/is ambiguous|is not an amount/);
        },
      ),
      { numRuns: sized(8, 30) },
    );
  }
  expect(read).toBeGreaterThan(sized(250, 2000));
});

test("another currency's sign is not a suffix before this one's", () => {
  expect(readAmount('500 kr', 'ZAR')).toContain('is not an amount');
  expect(readAmount('5 mkr', 'SEK')).toBe(5e6);
});
