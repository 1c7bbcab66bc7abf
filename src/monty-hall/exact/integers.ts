const LARGEST_SAFE = 9007199254740991n;

/** How many bits a positive number has. `atMost` is a bound on that, if one is known. */
export function bitLength(value: bigint, atMost = 4 * value.toString(16).length): number {
  for (let shift = atMost - 32; ; shift -= 32) {
    const leading = Number(value >> BigInt(shift));
    if (leading > 0) return shift + 32 - Math.clz32(leading);
  }
}

/** The greatest common divisor, by Lehmer's algorithm: long games have terms of thousands of digits. */
export function gcd(a: bigint, b: bigint): bigint {
  if (a < b) [a, b] = [b, a];
  if (b > LARGEST_SAFE) [a, b] = [b, a % b];
  for (let bits: number | undefined; b > LARGEST_SAFE;) {
    bits = bitLength(a, bits);
    [a, b] = shrink(a, b, BigInt(bits - 48));
  }
  if (b === 0n) return a;
  let x = Number(b);
  for (let y = Number(a % b); y > 0;) {
    const rest = x % y;
    x = y;
    y = rest;
  }
  return BigInt(x);
}

/**
 * Runs Euclid's algorithm on the leading bits for as long as they decide it, then applies those
 * steps to the full numbers.
 */
function shrink(a: bigint, b: bigint, shift: bigint): [bigint, bigint] {
  let [x, y] = [Number(a >> shift), Number(b >> shift)];
  let [p, q, r, s] = [1, 0, 0, 1];
  while (y + r !== 0 && y + s !== 0) {
    const quotient = Math.floor((x + p) / (y + r));
    if (quotient !== Math.floor((x + q) / (y + s))) break;
    [p, q, r, s] = [r, s, p - quotient * r, q - quotient * s];
    [x, y] = [y, x - quotient * y];
  }
  if (q === 0) return [b, a % b];
  return [BigInt(p) * a + BigInt(q) * b, BigInt(r) * a + BigInt(s) * b];
}

/** The binomial coefficient; `null` if it is more than `most`. */
export function binomial(count: number, size: number, most: bigint): bigint | null {
  let ways = 1n;
  for (let taken = 0; taken < Math.min(size, count - size); taken++) {
    ways = (ways * BigInt(count - taken)) / BigInt(taken + 1);
    if (ways > most) return null;
  }
  return ways;
}
