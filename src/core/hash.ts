// A non-cryptographic hash, built from an xorshift-multiply mixer. Do not change it: seeded output
// depends on every constant here, and docs/randomness.md specifies it.

export type Hash = [number, number, number, number];

/** 2^32 divided by the golden ratio: a step that visits every 32-bit word, evenly spread. */
const GOLDEN = 0x9e3779b9 | 0;

/** A bijective mixer of 32-bit words. The constants are from Chris Wellons's hash prospector. */
export function mix(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  word = Math.imul(word ^ (word >>> 15), 0x735a2d97);
  return word ^ (word >>> 15);
}

/** Mixes one more word into a 128-bit hash. */
export function absorb(hash: Hash, word: number): void {
  hash[0] = mix((hash[0] ^ word) + hash[3] + GOLDEN);
  hash[1] = mix(hash[1] + hash[0]);
  hash[2] = mix(hash[2] + hash[1]);
  hash[3] = mix(hash[3] + hash[2]);
}

/** A 128-bit hash of a string's UTF-16 code units. Not for secrets. */
export function hashText(text: string): Hash {
  const hash: Hash = [1, 2, 3, 4];
  for (let index = 0; index < text.length; index++) absorb(hash, text.charCodeAt(index));
  absorb(hash, text.length);
  return hash;
}

export function rotate(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}
