import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromNumber, ratio, toExact } from '../../src/monty-hall/exact/fraction';
import { gcd } from '../../src/monty-hall/exact/integers';
import { runs } from '../support/sizes';

const anyLarge = fc.nat(600).chain((bits) => fc.bigInt({ min: 0n, max: 1n << BigInt(bits) }));

test("Lehmer's gcd equals Euclid's", () => {
  const euclid = (a, b) => (b === 0n ? a : euclid(b, a % b));
  fc.assert(
    fc.property(anyLarge, anyLarge, anyLarge, (a, b, common) => {
      expect(gcd(a * common, b * common)).toBe(euclid(a * common, b * common));
    }),
    { numRuns: runs(2000) },
  );
});

test('a quotient of small whole numbers is read back as that fraction', () => {
  fc.assert(
    fc.property(fc.nat(100_000), fc.integer({ min: 1, max: 100_000 }), (top, bottom) => {
      expect(fromNumber(top / bottom)).toEqual(ratio(top, bottom));
    }),
  );
});

test("a fraction's value is the nearest number, whatever the size of its terms", () => {
  const anySafe = fc.integer({ min: 1, max: Number.MAX_SAFE_INTEGER });
  fc.assert(
    fc.property(anySafe, anySafe, (a, b) => {
      const [top, bottom] = [Math.min(a, b), Math.max(a, b)];
      expect(toExact(ratio(top, bottom)).value).toBe(top / bottom);
    }),
  );
  expect(toExact(ratio(2n ** 1100n + 1n, 3n * 2n ** 1100n)).value).toBe(1 / 3);
  expect(toExact(ratio(1n, 2n ** 1070n)).value).toBe(2 ** -1070);
  expect(toExact(ratio(1n, 2n ** 2000n)).value).toBe(0);
});
