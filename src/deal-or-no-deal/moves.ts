/** The player's moves. Cases count from 1. */
export type PlayerAction =
  | {
      /** Takes a case as the player's own. */
      type: 'pick';
      /** Any case. */
      caseNumber: number;
    }
  | {
      /** Opens a case. */
      type: 'open';
      /** One of the view's `others`. */
      caseNumber: number;
    }
  | {
      /** Takes the offer. */
      type: 'deal';
    }
  | {
      /** Refuses the offer. */
      type: 'noDeal';
    }
  | {
      /** Declines the swap. */
      type: 'keep';
    }
  | {
      /** Gives up the held case for another. */
      type: 'swap';
      /** One of the view's `others`. It may be left out when there is just one. */
      caseNumber?: number | undefined;
    };

/** The banker's moves. */
export type HouseAction =
  | {
      /** Makes an offer. */
      type: 'offer';
      /** What it is worth, from 0 to 10^12. */
      amount: number;
      /** Up to 1,000 characters, for display. @defaultValue null */
      label?: string | null | undefined;
    }
  | {
      /** Makes none. The game goes on as after a refusal. */
      type: 'noOffer';
    };

/** An entry of `history`: an action with every field filled in. It can be handed back to `step`. */
export type Move =
  | {
      /** The player took a case. */
      type: 'pick';
      /** The case taken. */
      caseNumber: number;
    }
  | {
      /** The player opened a case. */
      type: 'open';
      /** The case opened. */
      caseNumber: number;
    }
  | {
      /** The player took the offer. */
      type: 'deal';
    }
  | {
      /** The player refused the offer. */
      type: 'noDeal';
    }
  | {
      /** The player declined the swap. */
      type: 'keep';
    }
  | {
      /** The player gave up the held case for another. */
      type: 'swap';
      /** The case taken. */
      caseNumber: number;
    }
  | {
      /** The banker made an offer. */
      type: 'offer';
      /** What it is worth. */
      amount: number;
      /** Its label, if it has one. */
      label: string | null;
    }
  | {
      /** The banker made no offer. */
      type: 'noOffer';
    };

export type HouseMove = Move & HouseAction;
