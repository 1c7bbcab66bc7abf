import type { Policy } from './induction';
import { isWorth, type Scale } from './utility';

/**
 * Whether the best play takes an offer, given the utility of refusing. A tie deals. Refusing is sure
 * of the `lowest` amount left, which settles it where a utility has levelled off.
 */
export function takes(offer: number, offered: number, lowest: number, refusing: number): boolean {
  return offer >= lowest && isWorth(offered, refusing);
}

/** Plays as well as possible. With `deals`, it sets a bit, by round, for each set in which it deals. */
export function bestPlay(scale: Scale, deals?: readonly Uint8Array[]): Policy {
  return (calls, values) => {
    const { start, length, offers, lowests } = calls;
    const bits = deals?.[calls.round - 1];
    for (let i = 0; i < length; i++) {
      const offer = offers[i]!;
      const lowest = lowests[i]!;
      if (offer < lowest) continue;
      const place = start + i;
      const offered = scale.toUtility(offer);
      if (!takes(offer, offered, lowest, values[place]!)) continue;
      values[place] = offered;
      if (bits) bits[place >> 3]! |= 1 << (place & 7);
    }
  };
}
