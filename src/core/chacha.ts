import { rotate } from './hash';
import { type Rng, WORD } from './rng';

/** The words of a 256-bit key. */
export const KEY_WORDS = 8;

/** The four words that begin every block: "expand 32-byte k" in ASCII. */
const SIGMA = [0x61707865, 0x3320646e, 0x79622d32, 0x6b206574];

/**
 * The ChaCha20 stream (RFC 8439) of `key`, one 32-bit word a draw. The block counter starts at 0,
 * and `nonce` is the first of the nonce's three words.
 */
export function chachaRng(key: readonly number[], nonce: number): Rng {
  let block: number[];
  let drawn = 0;
  return () => {
    if (drawn % 16 === 0) block = scramble([...SIGMA, ...key, drawn / 16, nonce, 0, 0]);
    return (block[drawn++ % 16]! >>> 0) / WORD;
  };
}

function scramble(input: readonly number[]): number[] {
  const words = input.map((word) => word | 0);
  for (let round = 0; round < 20; round++) {
    // Even rounds mix the columns of the 4 × 4 block, and odd rounds its diagonals.
    const slant = round & 1;
    for (let a = 0; a < 4; a++) {
      const b = 4 + ((a + slant) & 3);
      const c = 8 + ((a + 2 * slant) & 3);
      const d = 12 + ((a + 3 * slant) & 3);
      stir(words, a, b, d, 16);
      stir(words, c, d, b, 12);
      stir(words, a, b, d, 8);
      stir(words, c, d, b, 7);
    }
  }
  return words.map((word, index) => (word + input[index]!) | 0);
}

function stir(words: number[], sum: number, addend: number, target: number, bits: number): void {
  words[sum] = (words[sum]! + words[addend]!) | 0;
  words[target] = rotate(words[target]! ^ words[sum], bits);
}
