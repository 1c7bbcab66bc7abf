import { type DoorSet, toList, toSet } from './doors';

/** The player's moves. Doors count from 1. */
export type PlayerAction =
  | {
      /** Takes the first door. */
      type: 'pick';
      /** The door to take, from 1. */
      door: number;
    }
  | {
      /** Keeps the held door. */
      type: 'stay';
    }
  | {
      /** Gives up the held door for another. */
      type: 'switch';
      /**
       * The door to switch to: one of the view's `others`. It may be left out when there is just
       * one.
       */
      door?: number | undefined;
    };

/** The host's moves. */
export type HouseAction =
  | {
      /** Opens doors, and offers a switch. */
      type: 'open';
      /** The doors to open: as many of the view's `others` as the round opens, in any order. */
      doors: readonly number[];
    }
  | {
      /** Makes the player keep the held door, which ends the game. */
      type: 'noOffer';
    };

/** An entry of `history`: an action with its target filled in. It can be passed back to `step`. */
export type Move =
  | Exclude<PlayerAction | HouseAction, Record<'type', 'switch' | 'open'>>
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
      /** The opened doors that hid a prize. The field is present only if there are any. */
      prizeDoors?: number[];
    };

/** A move with the opened doors as a `DoorSet`, so that a million doors cost no more than three. */
export type Step =
  Readonly<Exclude<Move, { type: 'open' }>> | { readonly type: 'open'; readonly opened: DoorSet };

export function toStep(move: Move): Step {
  return move.type === 'open' ? { type: 'open', opened: toSet(move.doors) } : move;
}

export function toMove(step: Step): Move {
  return step.type === 'open' ? { type: 'open', doors: toList(step.opened) } : { ...step };
}
