// How the solver works.
//
// The value of a set of remaining amounts is the mean of the values of its subsets with one amount fewer,
// since each amount is equally likely to be opened next. At a call, it is the offer's value, if that is
// better. This backward induction has 2^26 sets to compute on a full board. But the small amounts hardly
// ever change a decision, and two bounds can prove that for a whole row of sets.
//
// A row is the sets that have the same amounts from the board's high half, and the same number from its low
// half (rows.ts). A style's offer never falls when an amount is raised, and nor does a utility. So the row's
// first set, with the lowest of the low amounts, and its last, with the highest, bound all the others.
//
// 1. Bound the value of each row, from small sets up, by the same induction (value-bounds.ts). For a risk-neutral
//    player, the early calls seldom need it (early-calls.ts).
// 2. Settle each row at a call. If its highest offer is below the lower bound of declining, the player
//    declines on all its sets. If its lowest offer is above the upper bound, the player deals on all.
//    Otherwise the row is open. A threshold is settled by the two sets alone (players.ts).
// 3. Send probability down the rows, from the whole board (plan.ts). Until it meets an open row, all the sets
//    of a row are equally likely, so a row is one number. A row of deals ends the game, and only needs pricing.
//    This pass and the first run on the hot loop in row-means.ts.
// 4. Compute single sets only in the open rows that are reached, and in the rows below those, down to the rows
//    of deals. Their values give the best play (induction.ts), and their probabilities give any player's
//    winnings (forward-pass.ts). Both run on the hot loop in layers.ts.
//
// The answers are exact. Where nothing can be settled, as with a function or with a banker whose every offer
// is a tie, every row is open, and each further amount doubles the time and the memory.

import { BestDecisions } from './best-decisions';
import { CallRow } from './call-row';
import { Induction } from './induction';
import { Layers } from './layers';
import { planRows } from './plan';
import type { Problem } from './problem';
import { rowsOf } from './rows';
import { type Valuation, valueInSuitableScale } from './valuation';
import { settleByBounds } from './value-bounds';

export interface BestPlay extends Valuation {
  readonly decisions: BestDecisions;
}

/**
 * The best play from all of the problem's amounts on. With `everyOpenRow`, it also decides the calls that it
 * never comes to. A caller who needs only the value turns `keepsCounts` off. One who needs `calls` and `layers`
 * afterwards passes its own, so that their memory serves twice.
 */
export function findBestPlay(
  problem: Problem,
  {
    calls = new CallRow(problem),
    layers = new Layers(rowsOf(problem.amounts)),
    everyOpenRow = false,
    keepsCounts = true,
  } = {},
): BestPlay {
  let decisions!: BestDecisions;
  const value = valueInSuitableScale(problem, calls, (scale) => {
    const plan = planRows(problem, settleByBounds(problem, scale, calls), everyOpenRow);
    decisions = new BestDecisions(problem, plan, keepsCounts);
    return new Induction(problem, scale, calls, layers, decisions).run();
  });
  return { ...value, decisions };
}
