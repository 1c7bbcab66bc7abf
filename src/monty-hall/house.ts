import type { Chance } from '../core/chance';
import { drawFrom, readAnswer } from './callback-answers';
import { doorsAt, type DoorSet, lowest, oneDoor, sizeOf, toggle, toList, toSet } from './doors';
import type { ResolvedStyle } from './hosts';
import type { Step } from './moves';
import { holdsPrize, type Position, prizesAmong, toOpen } from './position';
import { houseView } from './view';

/**
 * The move of the position's host. With `secret`, the error for a function's illegal answer names
 * no door, since that could tell the player where a prize is.
 */
export function hostStep(position: Position, chance: Chance, secret = false): Step {
  const { host } = position;
  if (typeof host === 'function') {
    return drawFrom(readAnswer(host(houseView(position)), position, 'house', secret), chance);
  }
  if (host === 'crawl') return { type: 'open', opened: lowest(goats(position), toOpen(position)) };
  const offerProbability = holdsPrize(position) ? host.offerIfRight : host.offerIfWrong;
  if (!chance.happens(offerProbability)) return { type: 'noOffer' };
  return { type: 'open', opened: chooseDoors(host, position, chance) };
}

/** The doors that an informed host may open: closed, not held, and hiding no prize. */
function goats(position: Position): DoorSet {
  return toggle(position.others, toSet(prizesAmong(position, position.others)));
}

function chooseDoors(
  { informed, prefers }: ResolvedStyle,
  position: Position,
  chance: Chance,
): DoorSet {
  const allowed = informed ? goats(position) : position.others;
  const count = toOpen(position);
  if (prefers && count === 1) {
    const doors = toList(allowed);
    const weights = doors.map((door) => prefers[door - 1]!);
    if (weights.some((weight) => weight > 0)) return oneDoor(doors[chance.weighted(weights)]!);
  }
  // The host draws whichever are fewer: the doors to open, or those to leave closed.
  const size = sizeOf(allowed);
  const drawn = toSet(doorsAt(allowed, chance.subset(size, Math.min(count, size - count))));
  return count < size - count ? drawn : toggle(allowed, drawn);
}
