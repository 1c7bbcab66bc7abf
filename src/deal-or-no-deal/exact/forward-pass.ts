// The forward pass: the probability of reaching each set of opened cases without a deal.
//
// It climbs the same layers as the backward induction, but over the opened amounts instead of the
// remaining ones. A set's value is the sum, over the orders of opening it, of the probability that the
// player has declined every offer on the way. Dividing by the number of all orders gives a probability.
// It starts at the first call with a possible deal, where every set is equally likely.

import { choose } from '../../core/statistics';
import { swapProbability } from '../rules';
import { CallRow } from './call-row';
import { Distribution } from './distribution';
import type { Layers } from './layers';
import type { Player, Take } from './players';
import type { Problem } from './problem';

/** The distribution of a player's winnings, and the probability of a deal in each round. */
export function playForward(
  problem: Problem,
  player: Player,
  layers: Layers,
): { winnings: Distribution; dealsByRound: number[] } {
  const { amounts, rules } = problem;
  const count = amounts.length;
  const calls = new CallRow(problem, layers.lowMasks);
  const { range } = calls;
  const winnings = new Distribution(range.grid);
  const dealsByRound = rules.rounds.map(() => 0);
  const swaps = swapProbability(rules);
  const sizes = [...player.calls.map(({ size }) => size), ...(player.endsInDeal ? [] : [1])];
  layers.start(count - sizes[0]!, count - sizes.at(-1)!).fill(1);
  let orders = choose(count, layers.size);

  function openUntil(left: number): void {
    while (layers.size < count - left) orders *= count + 1 - layers.climb();
  }

  /** The probability of getting an offer of money at the current call. */
  let reached = 0;
  const take: Take = (first, last, probability) => {
    for (let start = first, end; start <= last; start = end + 1) {
      end = range.runEnd(start, last);
      const weight = reached * probability * range.probability(start, end);
      if (start === end) winnings.add(range.offerAt(start), weight);
      else winnings.addRun(start, end, weight);
    }
  };

  /** Plays a round's calls, and returns whether any game goes on. */
  function playRound(round: number): boolean {
    const { values } = layers;
    const lastIndex = choose(count, layers.size) - 1;
    let goesOn = false;
    for (const row of layers.complementRows()) {
      calls.load(row, round);
      let deals = 0;
      for (let index = 0, rank = lastIndex - row.start; index < calls.length; index++, rank--) {
        if (values[rank] === 0) continue;
        reached = (values[rank]! / orders) * (1 - swaps);
        const declines = player.answer(calls, index, take);
        if (declines !== 1) values[rank]! *= swaps + (1 - swaps) * declines;
        deals += reached * (1 - declines);
        goesOn ||= values[rank] !== 0;
      }
      dealsByRound[round - 1] = Math.min(dealsByRound[round - 1]! + deals, 1);
    }
    return goesOn;
  }

  for (const { round, size } of player.calls) {
    openUntil(size);
    if (!playRound(round)) return { winnings, dealsByRound };
  }
  openUntil(1);
  // Every case but the held one is open.
  amounts.forEach((amount, index) =>
    winnings.add(amount, layers.values[count - 1 - index]! / orders),
  );
  return { winnings, dealsByRound };
}
