// Bayes's rule in closed form, for one prize and no special door.
//
// Suppose that the prize is behind a given closed door. In each round the host then offered with
// `offerIfRight` if the player held that door, and with `offerIfWrong` if he did not. So doors that
// were held equally often share most of their arithmetic, and those never held share all of it.

import { has, sizeOf } from '../doors';
import { candidates, type ResolvedRules } from '../rules';
import type { EvenHost } from './counts';
import {
  complement,
  type Fraction,
  isZero,
  multiply,
  ONE,
  power,
  product,
  quotient,
  ratio,
  sum,
  ZERO,
} from './fraction';
import { groupBy } from './groups';
import { type History, impossibleHistory, type Observed } from './history';
import { binomial } from './integers';
import { WORKING_BITS } from './limits';

/** What a player who has seen a history should believe. */
export interface Belief {
  /** The chance that a door hides a prize. Doors that are alike give the very same object. */
  ofDoor(door: number): Fraction;
  /** The chance of each host of the rules' list. */
  readonly ofHosts: readonly Fraction[];
  /** The chance of the history; `null` if it is far too small to write down. */
  readonly evidence: Fraction | null;
}

/** Doors that may hide the prize, and that the history treats alike. */
interface Suspects {
  readonly count: number;
  /** How many of the host's offers were made while the player held such a door. */
  readonly timesHeld: number;
  /** How many times likelier the doors opened are from a host who avoids the prize. */
  readonly avoiding: Fraction;
  /** Whether the player holds it now. */
  readonly isHeld: boolean;
}

/** All that a history says, whoever the host is. */
interface Clues {
  /** How many times the host opened doors and showed no prize. */
  readonly offers: number;
  /** How the host ended the game, if he did. */
  readonly ending: 'noOffer' | 'spoiled' | null;
  /** By door; under 0, the closed doors that were never held. */
  readonly suspects: ReadonlyMap<number, Suspects>;
  /** In how many ways doors could have been opened; `null` past `MOST_WAYS`. */
  readonly ways: bigint | null;
}

/**
 * The evidence is at most doors ÷ ways. So past 2^360 ways its denominator has more than 100 digits,
 * and `posterior` leaves it out.
 */
const MOST_WAYS = 1n << 360n;

export function countBelief(
  rules: ResolvedRules,
  hosts: readonly EvenHost[],
  { moves, position }: History,
): Belief {
  const clues = readClues(rules, moves);
  if (!isPossible(clues, hosts)) throw impossibleHistory(firstImpossible(rules, moves, hosts));

  // The chance of the history together with each host and each door, times doors × ways.
  const withHost = candidates(rules).map(() => ZERO);
  const withSuspects = new Map<Suspects, Fraction>();
  const byHost = hosts.map((): Fraction[] => []);
  for (const group of groupSuspects(clues)) {
    const doorCount = sum(group.map(({ count }) => ratio(count, 1)));
    const avoidingSum = add(group.map((it) => multiply(it.avoiding, ratio(it.count, 1))));
    const [informed, ignorant]: [Fraction[], Fraction[]] = [[], []];
    hosts.forEach((host, index) => {
      const chance = offersChance(clues, group[0]!, host);
      byHost[index]!.push(product(chance, host.informed ? avoidingSum : doorCount));
      (host.informed ? informed : ignorant).push(product(chance, host.share));
    });
    const [ifInformed, ifIgnorant] = [add(informed), add(ignorant)];
    for (const it of group) {
      withSuspects.set(it, add([product(ifInformed, it.avoiding), ifIgnorant]));
    }
  }
  hosts.forEach(({ entries }, index) => {
    const likelihood = add(byHost[index]!);
    for (const [entry, share] of entries) withHost[entry] = product(likelihood, share);
  });

  const total = add(withHost);
  const ofSuspects = new Map<number, Fraction>();
  clues.suspects.forEach((suspects, door) => {
    ofSuspects.set(door, quotient(withSuspects.get(suspects)!, total));
  });
  const ifNeverHeld = ofSuspects.get(0) ?? ZERO;
  return {
    ofDoor: (door) => ofSuspects.get(door) ?? (has(position.others, door) ? ifNeverHeld : ZERO),
    ofHosts: withHost.map((joint) => quotient(joint, total)),
    evidence:
      clues.ways === null ? null : quotient(total, ratio(clues.ways * BigInt(rules.doors), 1)),
  };
}

function add(terms: readonly Fraction[]): Fraction {
  return sum(terms, WORKING_BITS);
}

function readClues({ doors }: ResolvedRules, moves: readonly Observed[]): Clues {
  // For each door ever held: how often, and the factors of `avoiding` that it missed meanwhile.
  const everHeld = new Map<number, { times: number; missed: Fraction }>();
  let [held, others, offers] = [0, doors - 1, 0];
  let ways: bigint | null = 1n;

  function suspectsAt(door: number, count = 1): [number, Suspects] {
    const { times = 0, missed = ONE } = everHeld.get(door) ?? {};
    const avoiding = multiply(ratio(doors - 1, others), missed);
    return [door, { count, timesHeld: times, avoiding, isHeld: door > 0 && door === held }];
  }

  for (const { step, prizeDoors } of moves) {
    if ('door' in step) {
      held = step.door;
      if (!everHeld.has(held)) everHeld.set(held, { times: 0, missed: ONE });
    }
    if (step.type !== 'open') continue;
    const opened = sizeOf(step.opened);
    const choices: bigint | null = ways && binomial(others, opened, MOST_WAYS / ways);
    ways = choices && choices * ways!;
    if (prizeDoors.length > 0) {
      return { offers, ending: 'spoiled', suspects: new Map([suspectsAt(prizeDoors[0]!)]), ways };
    }
    // With a prize to avoid among the others, he has others ÷ left times fewer sets to choose from.
    const left = others - opened;
    const record = everHeld.get(held)!;
    record.times++;
    record.missed = multiply(record.missed, ratio(left, others));
    for (const door of everHeld.keys()) if (has(step.opened, door)) everHeld.delete(door);
    others = left;
    offers++;
  }

  const suspects = new Map(Array.from(everHeld.keys(), (door) => suspectsAt(door)));
  const neverHeld = others + 1 - everHeld.size;
  if (neverHeld > 0) suspects.set(...suspectsAt(0, neverHeld));
  return {
    offers,
    ending: moves.at(-1)?.step.type === 'noOffer' ? 'noOffer' : null,
    suspects,
    ways,
  };
}

/** The suspects for which `offersChance` is the same. A thousand rounds make under fifty groups. */
function groupSuspects({ suspects }: Clues): Suspects[][] {
  return groupBy(suspects.values(), ({ timesHeld, isHeld }) => `${timesHeld} ${isHeld}`);
}

/** The chance of the host's offers and of his ending, given the prize: each factor with its power. */
function offersFactors(
  { offers, ending }: Clues,
  { timesHeld, isHeld }: Suspects,
  { informed, offerIfRight, offerIfWrong }: EvenHost,
): [Fraction, number][] {
  const factors: [Fraction, number][] = [
    [offerIfRight, timesHeld],
    [offerIfWrong, offers - timesHeld],
  ];
  if (ending === 'noOffer') factors.push([complement(isHeld ? offerIfRight : offerIfWrong), 1]);
  if (ending === 'spoiled') factors.push([informed ? ZERO : offerIfWrong, 1]);
  return factors;
}

function offersChance(clues: Clues, suspects: Suspects, host: EvenHost): Fraction {
  if (!allows(clues, suspects, host)) return ZERO;
  return offersFactors(clues, suspects, host).reduce(
    (chance, [factor, times]) => product(chance, power(factor, times, WORKING_BITS)),
    ONE,
  );
}

function allows(clues: Clues, suspects: Suspects, host: EvenHost): boolean {
  return offersFactors(clues, suspects, host).every(([it, times]) => times === 0 || !isZero(it));
}

function isPossible(clues: Clues, hosts: readonly EvenHost[]): boolean {
  return groupSuspects(clues).some(([it]) => hosts.some((host) => allows(clues, it!, host)));
}

/** The index of the move that makes an impossible history so, by bisection. */
function firstImpossible(
  rules: ResolvedRules,
  moves: readonly Observed[],
  hosts: readonly EvenHost[],
): number {
  let [low, high] = [0, moves.length - 1];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isPossible(readClues(rules, moves.slice(0, middle + 1)), hosts)) low = middle + 1;
    else high = middle;
  }
  return low;
}
