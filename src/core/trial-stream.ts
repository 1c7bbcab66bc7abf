// A counter-based random number generator, for simulations. With a seed, a draw is a hash of the
// seed, the trial's number and the draw's own number, so any draw of any trial takes a few integer
// operations, in any order. Do not change it: docs/randomness.md specifies it.

import { absorb, type Hash, hashText, mix } from './hash';
import type { Rng } from './rng';

/**
 * A trial's draws are derived from two words. This is the first, from the low 32 bits of its
 * number.
 */
export function trialOffset(low: number, key0: number, key1: number): number {
  return (mix(low ^ key0) + key1) | 0;
}

/** The second word. Without it, two trials whose offsets lay close would share most of their draws. */
export function trialMask(low: number, key2: number, key3: number): number {
  return Math.imul((low + key2) | 0, key3 | 1);
}

/**
 * The 32 bits of draw number `index` of a trial. The constants are written out: a bundler turns a
 * top-level `const` into `var`, which V8 cannot fold.
 */
export function trialWord(offset: number, mask: number, index: number): number {
  let word = (offset + Math.imul(index, 0x9e3779b9)) | 0;
  word = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  return Math.imul(word ^ (word >>> 15) ^ mask, 0x735a2d97);
}

/** Draw number `index` of a trial, in [0, 1). */
export function trialDraw(offset: number, mask: number, index: number): number {
  return (trialWord(offset, mask, index) >>> 0) * 2 ** -32;
}

/**
 * ⌊draw × count⌋ for a draw's 32 bits, in integers, half a word at a time. `count` must be below
 * 2^15.
 */
export function wordBelow(word: number, count: number): number {
  return (Math.imul(word >>> 16, count) + (Math.imul(word & 0xffff, count) >>> 16)) >>> 16;
}

/** Provides one trial's draws at a time, from a seed or else from the user's generator. */
export class TrialStream {
  /** The number of the draw that `next` gives. Set it to go back, or to skip ahead. */
  index = 0;
  private offset = 0;
  private mask = 0;
  private high = -1;
  private key: Hash = [0, 0, 0, 0];
  private readonly seedHash: Hash;
  private readonly rng: Rng | null;

  constructor(source: string | Rng) {
    this.rng = typeof source === 'string' ? null : source;
    this.seedHash = hashText(typeof source === 'string' ? source : '');
  }

  get isSeeded(): boolean {
    return this.rng === null;
  }

  /** The key of the 2^32 trials whose numbers share their high bits with `trial`. */
  keyFor(trial: number): Readonly<Hash> {
    const high = Math.floor(trial * 2 ** -32);
    if (high !== this.high) {
      this.high = high;
      this.key = [...this.seedHash];
      absorb(this.key, high);
    }
    return this.key;
  }

  begin(trial: number): void {
    const key = this.keyFor(trial);
    this.offset = trialOffset(trial | 0, key[0], key[1]);
    this.mask = trialMask(trial | 0, key[2], key[3]);
    this.index = 0;
  }

  next(): number {
    return this.at(this.index++);
  }

  at(index: number): number {
    return this.rng === null ? trialDraw(this.offset, this.mask, index) : this.rng();
  }

  /**
   * This trial's draws from `index` on. With a seed, calling it later cannot affect another game.
   */
  from(index: number): Rng {
    const { offset, mask } = this;
    return this.rng ?? (() => trialDraw(offset, mask, index++));
  }
}
