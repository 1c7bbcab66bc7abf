import type { Chance } from '../core/chance';
import type { Choice, Lottery } from '../core/choice';
import type { Action, HouseAction } from './actions';
import { drawFrom, readAnswer } from './answers';
import { doorsAt, type DoorSet, lowest, oneDoor, sizeOf, toggle, toList, toSet } from './doors';
import { holdsPrize, type Position, prizesAmong, type Step, toOpen } from './position';
import type { ResolvedStyle } from './rules';
import { type HouseView, houseView } from './view';

/**
 * The well-known hosts.
 *
 * | name | what he does |
 * | --- | --- |
 * | `standard` | opens goats, evenly at random: the style `{}` |
 * | `ignorant` | opens any doors, and may show the prize (Monty Fall): `{ informed: false }` |
 * | `crawl` | opens the lowest-numbered goats |
 * | `hell` | offers a switch only when the player holds a prize: `{ offerIfWrong: 0 }` |
 * | `angelic` | offers a switch only when the player holds a goat: `{ offerIfRight: 0 }` |
 */
export type HostName = 'standard' | 'ignorant' | 'crawl' | 'hell' | 'angelic';

/** A host as plain data, which goes through JSON and to workers. */
export interface HostStyle {
  /** An informed host never shows a prize. @defaultValue true */
  informed?: boolean;
  /** Each round's chance of an offer when the held door has a prize. @defaultValue 1 */
  offerIfRight?: number;
  /** Each round's chance of an offer when it has none. @defaultValue 1 */
  offerIfWrong?: number;
  /**
   * A weight for each door, by which he chooses the one to open; only for rounds of at most one
   * door. If all that he may open weigh 0, he chooses evenly.
   * @defaultValue even
   */
  prefers?: readonly number[];
}

/**
 * A host of your own. He answers at once, with one action or a lottery.
 *
 * @example
 * ```ts
 * import { evaluate, type HostFunction } from 'door-or-deal/monty-hall';
 *
 * const highestGoats: HostFunction = ({ others, prizeDoors, toOpen }) => ({
 *   type: 'open',
 *   doors: others.filter((door) => !prizeDoors.includes(door)).reverse().slice(0, toOpen),
 * });
 * evaluate({ host: highestGoats, strategy: 'switch' }).win.fraction; // '2/3'
 * ```
 */
export type HostFunction = (table: HouseView) => Choice<HouseAction>;

/** Who opens the doors: a name, a style or a function. */
export type Host = HostName | HostStyle | HostFunction;

/** The move of the position's host. If a function answers illegally, `secret` keeps the doors out. */
export function hostStep(position: Position, chance: Chance, secret = false): Step {
  const { host } = position;
  if (typeof host === 'function') return drawFrom(askHost(host, position, secret), chance);
  if (host === 'crawl') return { type: 'open', opened: lowest(goats(position), toOpen(position)) };
  const offerChance = holdsPrize(position) ? host.offerIfRight : host.offerIfWrong;
  if (!chance.happens(offerChance)) return { type: 'noOffer' };
  return { type: 'open', opened: chooseDoors(host, position, chance) };
}

export function askHost(host: HostFunction, position: Position, secret = false): Lottery<Action> {
  return readAnswer(host(houseView(position)), position, 'house', secret);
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
  // He draws whichever are fewer: the doors to open, or those to leave shut.
  const size = sizeOf(allowed);
  const drawn = toSet(doorsAt(allowed, chance.subset(size, Math.min(count, size - count))));
  return count < size - count ? drawn : toggle(allowed, drawn);
}
