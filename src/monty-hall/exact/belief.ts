// The closed form of `posterior`, for one prize and no special door.

import { has } from '../doors';
import type { ResolvedRules } from '../rules';
import type { EvenHost } from './counts';
import {
  complement,
  divide,
  type Fraction,
  isZero,
  multiply,
  ONE,
  ratio,
  sum,
  ZERO,
} from './fraction';
import { type History, impossibleHistory } from './history';

/** How likely the one prize is behind each closed door, up to a common factor. */
export interface Belief {
  /** For each door that the player has never held. */
  usual: Fraction;
  /** For the closed doors that he has held, or the door that showed the prize. */
  readonly special: Map<number, Fraction>;
}

/** Bayes' rule for one prize: the doors never held stay equally likely, so they share one entry. */
export function countBelief(
  rules: ResolvedRules,
  hosts: readonly EvenHost[],
  history: History,
): Belief {
  const beliefs = hosts.map((host) => beliefAgainst(rules, host, history));
  const possible = beliefs.filter((belief) => typeof belief !== 'number');
  if (possible.length === 0) throw impossibleHistory(Math.max(...(beliefs as number[])));

  // Relative to the first host's scale, which leaves the fractions of a single host short.
  const scales = possible.map(({ scale }) => divide(scale, possible[0]!.scale));
  const mixed = (weight: (belief: Belief) => Fraction): Fraction =>
    sum(possible.map((belief, index) => multiply(scales[index]!, weight(belief))));
  const doors = [...possible[0]!.special.keys()];
  return {
    usual: mixed(({ usual }) => usual),
    special: new Map(doors.map((door) => [door, mixed(({ special }) => special.get(door)!)])),
  };
}

/** The belief, to be multiplied by `scale`; or the index of a move that this host never makes. */
function beliefAgainst(
  { doors, rounds }: ResolvedRules,
  host: EvenHost,
  { moves }: History,
): (Belief & { scale: Fraction }) | number {
  const belief = { scale: host.share, usual: ONE, special: new Map<number, Fraction>() };
  const { special } = belief;
  let [held, others, round] = [0, doors - 1, 0];

  /** Leaves `door` as the only place for the prize, with its weight multiplied by `factor`. */
  function narrowTo(door: number, factor: Fraction): void {
    const weight = multiply(special.get(door) ?? belief.usual, factor);
    for (const other of special.keys()) special.set(other, ZERO);
    special.set(door, weight);
    belief.usual = ZERO;
  }

  /** Multiplies the held door's weight by one factor, and every other door's by another. */
  function update(ifHeld: Fraction, ifOther: Fraction): void {
    if (isZero(ifOther)) return narrowTo(held, ifHeld);
    belief.scale = multiply(belief.scale, ifOther);
    special.set(held, multiply(special.get(held)!, divide(ifHeld, ifOther)));
  }

  for (const [index, { step, prizeDoors }] of moves.entries()) {
    if ('door' in step) {
      held = step.door;
      special.set(held, special.get(held) ?? belief.usual);
    } else if (step.type === 'noOffer') {
      update(complement(host.offerIfRight), complement(host.offerIfWrong));
    } else if (step.type === 'open' && prizeDoors.length > 0) {
      narrowTo(prizeDoors[0]!, host.informed ? ZERO : host.offerIfWrong);
    } else if (step.type === 'open') {
      // Each set of doors is likelier from an informed host who has a prize to avoid.
      const left = others - rounds[round++]!;
      const avoiding = host.informed ? ratio(others, left) : ONE;
      update(host.offerIfRight, multiply(host.offerIfWrong, avoiding));
      for (const door of special.keys()) if (has(step.opened, door)) special.delete(door);
      others = left;
    }
    const someUsualDoor = special.size <= others && !isZero(belief.usual);
    if (!someUsualDoor && [...special.values()].every(isZero)) return index;
  }
  return belief;
}
