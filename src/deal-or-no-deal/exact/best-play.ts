import type { Policy } from './induction';
import type { UtilityScale } from './utility-scale';

/**
 * Plays as well as possible. A tie deals, but an offer below the lowest amount left is always
 * refused, even if the utility is level there. With `deals`, it notes in which sets it deals: a list
 * of bits for each round.
 */
export function bestPlay(scale: UtilityScale, deals?: readonly Uint8Array[]): Policy {
  return (calls, values) => {
    const { start, length, offers, lowests, highests } = calls;
    const bits = deals?.[calls.round - 1];
    for (let i = 0; i < length; i++) {
      const offer = offers[i]!;
      const lowest = lowests[i]!;
      if (offer < lowest) continue;
      const place = start + i;
      const offered = scale.toUtility(offer);
      if (!scale.isAtLeast(offered, values[place]!, lowest, highests[i]!)) continue;
      values[place] = offered;
      if (bits) bits[place >> 3]! |= 1 << (place & 7);
    }
  };
}
