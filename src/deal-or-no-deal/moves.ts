/** The player's moves. Cases count from 1. */
export type PlayerAction =
  | {
      /** Takes a case as the player's own. */
      type: 'pick';
      /** The case to take, from 1. */
      caseNumber: number;
    }
  | {
      /** Opens a case. */
      type: 'open';
      /** The case to open: one of the view's `others`. */
      caseNumber: number;
    }
  | {
      /** Takes the offer. */
      type: 'deal';
    }
  | {
      /** Declines the offer. */
      type: 'noDeal';
    }
  | {
      /** Names a price in place of the offer, under `counterOffers`. If it is rejected, the offer is gone. */
      type: 'counter';
      /**
       * The price: above the offer, and up to 10^12. `play` and `check` first round it down to what a named or
       * styled banker can pay: a cent, a whole unit, his step or a prize. An amount on the board is kept.
       */
      amount: number;
    }
  | {
      /** Declines the swap. */
      type: 'keep';
    }
  | {
      /** Gives up the held case for another. */
      type: 'swap';
      /**
       * The case to take: one of `others` in the view. It may be left out when there is just one.
       */
      caseNumber?: number | undefined;
    };

/** The banker's moves, and that of whoever opens real cases. */
export type HouseAction =
  | {
      /** Makes an offer. */
      type: 'offer';
      /** The offer's amount, from 0 to 10^12. */
      amount: number;
      /** The offer's label: up to 1,000 characters, for display. @defaultValue null */
      label?: string | null | undefined;
    }
  | {
      /** Makes no offer. The game goes on as after a declined offer. */
      type: 'noOffer';
    }
  | {
      /** Offers a swap of cases in place of money, under `swapOffers`. */
      type: 'offerSwap';
    }
  | {
      /** Pays the player's price, which makes a deal. */
      type: 'acceptCounter';
    }
  | {
      /** Rejects the player's price. The game goes on as after a declined offer. */
      type: 'rejectCounter';
    }
  | {
      /** Says what the view's `revealing` case holds, in a game with real cases. */
      type: 'reveal';
      /** The amount of a prize that is still in play. */
      amount: number;
      /**
       * The prize's label, or `null` for none. It may be left out if all such prizes of that amount
       * are alike.
       */
      label?: string | null | undefined;
    };

/** An entry of `history`: an action with every field filled in. It can be passed back to `step`. */
export type Move =
  | Exclude<PlayerAction | HouseAction, Record<'type', 'swap' | 'offer' | 'reveal'>>
  | {
      /** The player gave up the held case for another. */
      type: 'swap';
      /** The case taken. */
      caseNumber: number;
    }
  | {
      /** The banker made an offer. */
      type: 'offer';
      /** The amount offered. */
      amount: number;
      /** The offer's label; `null` if it has none. */
      label: string | null;
    }
  | {
      /** A real case was seen to hold a prize. */
      type: 'reveal';
      /** The amount revealed. */
      amount: number;
      /** The prize's label; `null` if it has none. */
      label: string | null;
    };

export type HouseMove = Move & HouseAction;
