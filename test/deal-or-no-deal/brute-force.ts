// Deal or No Deal by plain recursion, one offer at a time, to check the exact functions against.

import { calculateOffer, createGame } from 'door-or-deal/deal-or-no-deal';
import { amountsOf } from '../support/arbitraries';
import { sum } from '../support/play';

export function toFunction(utility = (winnings) => winnings) {
  if (typeof utility === 'function') return utility;
  const { wealth, riskAversion } = utility;
  if (riskAversion === 1) return (winnings) => Math.log(wealth + winnings);
  return (winnings) => (wealth + winnings) ** (1 - riskAversion) / (1 - riskAversion);
}

const meanOf = (values) => sum(values) / values.length;
const tidy = (value) => Number(value.toPrecision(14));

/** The amount that `value` rounds to, and the value from which the next amount is given. */
function rounded(value, { amounts, banker: { rounding } }) {
  if (rounding === 'prize') {
    const board = amountsOf({ amounts });
    const amount = board.findLast((prize) => prize <= value) ?? board[0];
    return [amount, board.find((prize) => prize > amount) ?? Infinity];
  }
  if (rounding === 'whole') return [Math.floor(value), Math.floor(value) + 1];
  const showStep = Math.min(Math.max(10 ** (Math.floor(Math.log10(value)) - 1), 0.01), 1000);
  const step = { cents: 0.01, show: showStep }[rounding] ?? rounding;
  const amount = tidy(Math.round(value / step) * step);
  const isDecade = rounding === 'show' && step < 1000 && amount === tidy(100 * step);
  return [amount, amount + (isDecade ? 10 * step : step) / 2];
}

/** Each offer that the banker can make, with its probability. `rules` are a game's full rules. */
export function offersOn(rules, remaining, round) {
  const { banker } = rules;
  if (!banker.noise) {
    const offer = calculateOffer({ ...rules, remaining });
    return offer === null ? [] : [[offer, 1]];
  }
  const [lowest, highest] = [remaining[0], remaining.at(-1)];
  const shares = [banker.shares].flat();
  const last = rules.rounds.length;
  const position =
    last === 1 ? shares.length - 1 : ((round - 1) * (shares.length - 1)) / (last - 1);
  const [below, above] = [shares[Math.floor(position)], shares[Math.ceil(position)]];
  const powerMean = meanOf(remaining.map((amount) => amount ** banker.power)) ** (1 / banker.power);
  const centre = (below + (above - below) * (position % 1)) * powerMean;
  if (centre === 0) return [[lowest, 1]];

  const [low, high] = [centre * (1 - banker.noise), centre * (1 + banker.noise)];
  const offers = new Map();
  for (let from = low; from < high * (1 - 1e-13);) {
    const [amount, next] = rounded(from * (1 + 1e-13), rules);
    const offer = Math.min(Math.max(amount, lowest), highest);
    const to = offer === highest ? high : Math.min(next, high);
    offers.set(offer, (offers.get(offer) ?? 0) + (to - from) / (high - low));
    from = to;
  }
  return [...offers];
}

/** A strategy of any form as the probability that it deals. */
export function dealProbability(strategy, call) {
  if (typeof strategy === 'function') {
    const choices = [strategy(call)].flat();
    const weightOf = (some) => sum(some.map(({ weight = 1 }) => weight));
    return weightOf(choices.filter(({ type }) => type === 'deal')) / weightOf(choices);
  }
  const firstRound = { noDeal: Infinity, firstOffer: 1, lastOffer: call.roundCount }[strategy];
  const { fromRound = firstRound ?? 1, atLeast = 0, shareOfMean = 0 } = strategy;
  const isEnough = call.offer >= atLeast && call.offer * (1 + 1e-15) >= shareOfMean * call.mean;
  return Number(call.round >= fromRound && isEnough);
}

/** Solves a game for a strategy, or without one for the best play. */
export function bruteForce({ strategy, utility: givenUtility, ...given }) {
  const game = createGame(given);
  const rules = game.rules(game.start());
  const { rounds, amounts, banker } = rules;
  const utility = toFunction(givenUtility);
  const swaps = typeof banker === 'function' ? 0 : Number(rules.swapOffers);
  const callSizes = rounds.map((_, index) => amounts.length - sum(rounds.slice(0, index + 1)));
  const subsetsOf = (remaining) => remaining.map((_, index) => remaining.toSpliced(index, 1));
  const calls = new Map();

  /** The expected utility of playing on from some ascending amounts. */
  function declining(remaining) {
    if (remaining.length === 1) return utility(remaining[0]);
    return meanOf(subsetsOf(remaining).map((subset) => callOn(subset).value));
  }

  /** What comes of reaching these amounts: the deals, the probability of none, and the value. */
  function callOn(remaining) {
    if (calls.has(String(remaining))) return calls.get(String(remaining));
    const round = callSizes.indexOf(remaining.length) + 1;
    const playingOn = declining(remaining);
    const offers = round > 0 ? offersOn(rules, remaining, round) : [];
    const shown = { remaining, mean: meanOf(remaining), round, roundCount: rounds.length };
    const call = { round, deals: [], goesOn: offers.length > 0 ? swaps : 1, value: 0 };
    for (const [offer, probability] of offers) {
      const isBest =
        offer >= remaining[0] && utility(offer) >= playingOn - 4e-15 * Math.abs(playingOn);
      const deals = strategy ? dealProbability(strategy, { ...shown, offer }) : Number(isBest);
      call.deals.push([offer, (1 - swaps) * probability * deals]);
      call.goesOn += (1 - swaps) * probability * (1 - deals);
      call.value += (1 - swaps) * probability * deals * utility(offer);
    }
    call.value += call.goesOn * playingOn;
    calls.set(String(remaining), call);
    return call;
  }

  /** The probability of each amount of winnings, and of a deal in each round. */
  function distribution(start) {
    const winnings = new Map();
    const add = (map, key, value) => value > 0 && map.set(key, (map.get(key) ?? 0) + value);
    const dealsByRound = rounds.map(() => 0);
    let sets = new Map([[JSON.stringify(start), 1]]);
    for (let size = start.length; size > 1; size--) {
      const reached = new Map();
      for (const [set, probability] of sets) {
        for (const subset of subsetsOf(JSON.parse(set)))
          add(reached, JSON.stringify(subset), probability / size);
      }
      sets = new Map();
      for (const [set, probability] of reached) {
        const { round, deals, goesOn } = callOn(JSON.parse(set));
        for (const [offer, share] of deals) {
          add(winnings, offer, probability * share);
          dealsByRound[round - 1] += probability * share;
        }
        add(sets, set, probability * goesOn);
      }
    }
    for (const [set, probability] of sets) add(winnings, JSON.parse(set)[0], probability);
    return { winnings: [...winnings].sort(([a], [b]) => a - b), dealsByRound };
  }

  return { declining, distribution };
}
