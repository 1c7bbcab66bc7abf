import { type DoorSet, toList, toSet } from './doors';

/** The player's moves. Doors count from 1. */
export type PlayerAction =
  | {
      /** Takes the first door. */
      type: 'pick';
      /** Any door. */
      door: number;
    }
  | {
      /** Keeps the held door. */
      type: 'stay';
    }
  | {
      /** Gives up the held door for another. */
      type: 'switch';
      /** One of the view's `others`. It may be left out when there is just one. */
      door?: number | undefined;
    };

/** The host's moves. */
export type HouseAction =
  | {
      /** Opens doors, and offers a switch. */
      type: 'open';
      /** As many of `others` as the round opens, in any order. */
      doors: readonly number[];
    }
  | {
      /** Makes the player keep the held door, which ends the game. */
      type: 'noOffer';
    };

/** An entry of `history`: an action with its target filled in. It can be handed back to `step`. */
export type Move =
  | {
      /** The player took a first door. */
      type: 'pick';
      /** The door taken. */
      door: number;
    }
  | {
      /** The player kept the held door. */
      type: 'stay';
    }
  | {
      /** The player gave up the held door for another. */
      type: 'switch';
      /** The door taken. */
      door: number;
    }
  | {
      /** The host opened doors. */
      type: 'open';
      /** The doors opened, ascending. */
      doors: number[];
      /** Those of them that hid a prize. It is there only if any did. */
      prizeDoors?: number[];
    }
  | {
      /** The host made no offer. */
      type: 'noOffer';
    };

/** A move with the host's doors as a set, which takes no longer for a million doors than for three. */
export type Step =
  Readonly<Exclude<Move, { type: 'open' }>> | { readonly type: 'open'; readonly opened: DoorSet };

export function toStep(move: Move): Step {
  return move.type === 'open' ? { type: 'open', opened: toSet(move.doors) } : move;
}

export function toMove(step: Step): Move {
  return step.type === 'open' ? { type: 'open', doors: toList(step.opened) } : { ...step };
}
