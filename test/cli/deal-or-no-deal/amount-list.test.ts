import { dealOrNoDeal } from 'door-or-deal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAmountList } from '../../../src/cli/deal-or-no-deal/amount-list';
import { moneyOf } from '../../../src/front-end/money';

const { editions } = dealOrNoDeal;
const euros = moneyOf('EUR');
const read = (list, board = editions.nl.amounts) => readAmountList(list, board, euros);

test.each([
  ['5 500 75000', [5, 500, 75_000]],
  ['5,500,75000', [5, 500, 75_000]],
  ['5, 500, 75,000', [5, 500, 75_000]],
  ['5;500;75.000;', [5, 500, 75_000]],
  ['5,; 500 ; 75k', [5, 500, 75_000]],
  ['5\u00a0500\t75\u202f000', [5, 500, 75_000]],
  ['1,000 2,500 1,000,000', [1000, 2500, 1e6]],
  ['1,000,2,500,1m', [1000, 2500, 1e6]],
  ['0,50 € 2 500 € 75 000 €', [0.5, 2500, 75_000]],
  ['€ 5, € 1 000', [5, 1000]],
  ['1 million 50 c 2,5k', [1e6, 0.5, 2500]],
  ['1c,20c,0.5', [0.01, 0.2, 0.5]],
  ['0,5', [0.5]],
  ['5, 500 and 400,000', [5, 500, 400_000]],
  ['5, 500, & 75k.', [5, 500, 75_000]],
  ['€ 5,- € 75.000,-', [5, 75_000]],
  ['10,00,000 5', [1e6, 5]],
  ['100 000 100', [100_000, 100]],
])('%j is %j', (list, amounts) => {
  expect(read(list)).toEqual(amounts);
});

test.each([
  ['5 600', '€600 is not on the board; the nearest are €500 and €1,000'],
  ['75 000 30 000', '€30,000 is not on the board; the nearest are €25,000 and €50,000'],
  ['5,9m', '€9,000,000 is not on the board; the nearest is €5,000,000'],
  ['1,5 10', '€1.50 is not on the board'],
  ['5 10 5', '€5 is named more often than the board has it'],
  ['5 lots', '"5 lots" is not an amount'],
  ['5,,10', 'is not an amount'],
  ['5; 1.000m', '"1.000m" is ambiguous'],
  [' ; ', 'the list has no amounts'],
])('%j is rejected', (list, message) => {
  expect(read(list)).toContain(message);
});

test('a list that fits the board in two ways is rejected, and each way can be written', () => {
  const board = [1, 1.5, 5, 500, 750, 1500];
  expect(read('1,500', board)).toContain('two ways, with €1 and €500 or with €1,500');
  expect(read('750 1 500', board)).toContain('two ways, with €1 and €500 or with €1,500');
  expect(read('1,5', board)).toContain('two ways, with €1 and €5 or with €1.50');
  expect(read('750; 1; 500', board)).toEqual([750, 1, 500]);
  expect(read('750 1,500', board)).toEqual([750, 1500]);
  expect(read('50,0', [0, 50])).toContain('two ways, with or without €0;');
  // With just one 500 on the board, the second settles it.
  expect(read('1 500 500', board)).toEqual([1500, 500]);
});

test('a list is read as it was meant, or called ambiguous', () => {
  const anyList = fc
    .constantFrom(
      ...Object.values(editions).map(({ amounts }) => [...amounts]),
      [1, 2, 500, 500, 1500, 2500, 1_500_500],
    )
    .chain((board) => fc.tuple(fc.constant(board), fc.shuffledSubarray(board, { minLength: 2 })));
  const anyWay = fc.oneof(
    fc.tuple(fc.constantFrom('en-US', 'de-DE', 'fr-FR'), fc.constantFrom(' ', ', ', ';', '; ')),
    fc.constant(['en-US', ',']),
  );
  // The order does not matter. In "1,500,500,1,500,500", either half may be the 1,500,500.
  const ascending = (amounts) => amounts.toSorted((a, b) => a - b);
  fc.assert(
    fc.property(anyList, anyWay, ([board, amounts], [locale, separator]) => {
      const result = read(
        amounts.map((amount) => amount.toLocaleString(locale)).join(separator),
        board,
      );
      const mayBeAmbiguous = locale === 'fr-FR' || separator.length === 1;
      if (typeof result === 'string' && mayBeAmbiguous) expect(result).toContain('two ways');
      else expect(ascending(result)).toEqual(ascending(amounts));
    }),
  );
});
