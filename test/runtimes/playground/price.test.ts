import { expect, test } from 'vitest';
import { readPrice } from '../../../docs/playground/deal-or-no-deal/price';

test.each([
  [5000, ['5000', ' 5,000 ', '5000€', '€ 5000', '5 000', '5\u202f000\u00a0€', "5'000", '５０００']],
  [5000, ['5k', '£5K', '5 thousand', '5000 euros', 'EUR 5,000', '5000.00', '5.000,-', '5000!']],
  [1_250_000, ['1.25m', '1,25 million', '1.250.000', '1,250,000', '1 250 000 $', 'US$1,250,000.']],
  [1100, ['1.1k', '1_100']],
  [1234.5, ['1234.5', '1234,50', '1,234.50', '1.234,50', '1 234,50 €']],
  [0.07, ['0.07', '0,07']],
])('reads %d however it is written', (amount, texts) => {
  for (const text of texts) expect(readPrice(text), text).toBe(amount);
});

test.each([
  ...['', '€', 'lots', '-5000', '5000-', '1e5', '0x10', '50p', '10%', '5000 or 6000', '5kk'],
  ...['75.000', '400,0000', '0,500', '1,2,3', '5 00', '1,000,50', '1,000 000', '1,500k', '1.250m'],
])('does not guess at "%s"', (text) => {
  expect(readPrice(text)).toBeNull();
});
