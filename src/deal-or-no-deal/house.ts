import type { Rng } from '../core/rng';
import { makeOffer } from './bankers';
import type { HouseMove } from './moves';
import type { Known } from './position';
import { amountOf, labelOf } from './prizes';
import { houseView } from './view';

/** The banker's move at a call. If a function answers illegally, `secret` keeps its answer out. */
export function callMove(position: Known, rng: Rng, secret: boolean): HouseMove {
  const offer = makeOffer(position.rules.banker, houseView(position), rng, secret);
  if (offer === null) return { type: 'noOffer' };
  return { type: 'offer', amount: amountOf(offer), label: labelOf(offer) };
}
