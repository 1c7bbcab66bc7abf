import { type Chance, DrawnChance } from '../core/chance';
import type { Rng } from '../core/rng';
import { amountOffered, makeOffer } from './bankers';
import type { HouseMove } from './moves';
import type { Known } from './position';
import { amountOf, labelOf } from './prizes';
import { swapProbability } from './rules';
import { houseView } from './view';

/** The house's move on a machine, where an error must not quote what a function banker returned. */
export function houseMove(position: Known, rng: Rng): HouseMove | null {
  switch (position.phase) {
    case 'banker':
      return callMove(position, new DrawnChance(rng), rng, true);
    case 'counter': {
      const limit = amountOffered(makeOffer(position.rules, houseView(position), rng, true));
      const accepts = limit !== null && limit >= position.counter!;
      return { type: accepts ? 'acceptCounter' : 'rejectCounter' };
    }
    // Only a person can look into a real case, and the other phases are not the house's.
    case 'reveal':
    case 'pick':
    case 'open':
    case 'decide':
    case 'swap':
    case 'over':
      return null;
  }
}

/**
 * The banker's move at a call. `chance` decides whether a style offers a swap, and `rng` everything
 * else.
 */
export function callMove(position: Known, chance: Chance, rng: Rng, secret: boolean): HouseMove {
  const { rules } = position;
  const offer = chance.happens(swapProbability(rules))
    ? 'swap'
    : makeOffer(rules, houseView(position), rng, secret);
  if (offer === null) return { type: 'noOffer' };
  if (offer === 'swap') return { type: 'offerSwap' };
  return { type: 'offer', amount: amountOf(offer), label: labelOf(offer) };
}
