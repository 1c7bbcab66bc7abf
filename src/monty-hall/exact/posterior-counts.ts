// Bayes's theorem in closed form, for one prize and no special door.
//
// Suppose that the prize is behind a given closed door. In each round the host then offered with
// `offerIfRight` if the player held that door, and otherwise with `offerIfWrong`. So doors that
// were held equally often share most of their arithmetic, and those never held share all of it.

import { has, sizeOf } from '../doors';
import { candidates, type ResolvedRules } from '../rules';
import type { SymmetricHost } from './counts';
import {
  complement,
  type Fraction,
  isZero,
  multiply,
  ONE,
  power,
  multiplyUnreduced,
  divideUnbounded,
  ratio,
  sum,
  ZERO,
} from './fraction';
import { groupBy } from './group-by';
import { type History, impossibleHistory, type Observed } from './history';
import { binomial } from './integers';
import { WORKING_BITS } from './limits';

/** The posterior probabilities, given a history. */
export interface Belief {
  /** The probability that a door hides a prize. Doors that are alike share one object. */
  ofDoor(door: number): Fraction;
  /** The probability of each host of the rules' list. */
  readonly ofHosts: readonly Fraction[];
  /** The probability of the history; `null` if its denominator is far too long. */
  readonly evidence: Fraction | null;
}

/** Doors that may hide the prize, and that the history treats alike. */
interface DoorClass {
  readonly count: number;
  /** How many of the host's offers were made while the player held such a door. */
  readonly timesHeld: number;
  /**
   * The likelihood ratio of the opened doors: from a host who avoids the prize, against one who
   * does not.
   */
  readonly avoiding: Fraction;
  /** Whether the player holds it now. */
  readonly isHeld: boolean;
}

/** The sufficient statistics of a history, for any host. */
interface HistoryCounts {
  /** How many times the host opened doors and showed no prize. */
  readonly offers: number;
  /** How the host ended the game, if he did. */
  readonly ending: 'noOffer' | 'spoiled' | null;
  /** By door. Key 0 stands for the closed doors that were never held. */
  readonly classes: ReadonlyMap<number, DoorClass>;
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
  hosts: readonly SymmetricHost[],
  { moves, position }: History,
): Belief {
  const counts = countHistory(rules, moves);
  if (!isPossible(counts, hosts)) throw impossibleHistory(firstImpossible(rules, moves, hosts));

  // The joint probability of the history with each host and with each door, scaled by doors × ways.
  const withHost = candidates(rules).map(() => ZERO);
  const withClass = new Map<DoorClass, Fraction>();
  const byHost = hosts.map((): Fraction[] => []);
  for (const group of groupClasses(counts)) {
    const doorCount = sum(group.map(({ count }) => ratio(count, 1)));
    const avoidingSum = add(group.map((it) => multiply(it.avoiding, ratio(it.count, 1))));
    const [informed, ignorant]: [Fraction[], Fraction[]] = [[], []];
    hosts.forEach((host, index) => {
      const probability = offersProbability(counts, group[0]!, host);
      byHost[index]!.push(multiplyUnreduced(probability, host.informed ? avoidingSum : doorCount));
      (host.informed ? informed : ignorant).push(multiplyUnreduced(probability, host.share));
    });
    const [ifInformed, ifIgnorant] = [add(informed), add(ignorant)];
    for (const it of group) {
      withClass.set(it, add([multiplyUnreduced(ifInformed, it.avoiding), ifIgnorant]));
    }
  }
  hosts.forEach(({ entries }, index) => {
    const likelihood = add(byHost[index]!);
    for (const [entry, share] of entries) withHost[entry] = multiplyUnreduced(likelihood, share);
  });

  const total = add(withHost);
  const ofClass = new Map<number, Fraction>();
  counts.classes.forEach((doorClass, door) => {
    ofClass.set(door, divideUnbounded(withClass.get(doorClass)!, total));
  });
  const ifNeverHeld = ofClass.get(0) ?? ZERO;
  return {
    ofDoor: (door) => ofClass.get(door) ?? (has(position.others, door) ? ifNeverHeld : ZERO),
    ofHosts: withHost.map((joint) => divideUnbounded(joint, total)),
    evidence:
      counts.ways === null
        ? null
        : divideUnbounded(total, ratio(counts.ways * BigInt(rules.doors), 1)),
  };
}

function add(terms: readonly Fraction[]): Fraction {
  return sum(terms, WORKING_BITS);
}

function countHistory({ doors }: ResolvedRules, moves: readonly Observed[]): HistoryCounts {
  // For each door ever held: how often, and the factors that `avoiding` lacks for the rounds in
  // which it was held.
  const everHeld = new Map<number, { times: number; missed: Fraction }>();
  let [held, others, offers] = [0, doors - 1, 0];
  let ways: bigint | null = 1n;

  function doorClassOf(door: number, count = 1): [number, DoorClass] {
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
      return { offers, ending: 'spoiled', classes: new Map([doorClassOf(prizeDoors[0]!)]), ways };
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

  const classes = new Map(Array.from(everHeld.keys(), (door) => doorClassOf(door)));
  const neverHeld = others + 1 - everHeld.size;
  if (neverHeld > 0) classes.set(...doorClassOf(0, neverHeld));
  return {
    offers,
    ending: moves.at(-1)?.step.type === 'noOffer' ? 'noOffer' : null,
    classes,
    ways,
  };
}

/**
 * Groups the classes for which `offersProbability` is the same. A thousand rounds make under fifty
 * groups.
 */
function groupClasses({ classes }: HistoryCounts): DoorClass[][] {
  return groupBy(classes.values(), ({ timesHeld, isHeld }) => `${timesHeld} ${isHeld}`);
}

/** The likelihood of the host's moves, as (factor, exponent) pairs. */
function offersFactors(
  { offers, ending }: HistoryCounts,
  { timesHeld, isHeld }: DoorClass,
  { informed, offerIfRight, offerIfWrong }: SymmetricHost,
): [Fraction, number][] {
  const factors: [Fraction, number][] = [
    [offerIfRight, timesHeld],
    [offerIfWrong, offers - timesHeld],
  ];
  if (ending === 'noOffer') factors.push([complement(isHeld ? offerIfRight : offerIfWrong), 1]);
  if (ending === 'spoiled') factors.push([informed ? ZERO : offerIfWrong, 1]);
  return factors;
}

function offersProbability(
  counts: HistoryCounts,
  doorClass: DoorClass,
  host: SymmetricHost,
): Fraction {
  if (!allows(counts, doorClass, host)) return ZERO;
  return offersFactors(counts, doorClass, host).reduce(
    (probability, [factor, times]) =>
      multiplyUnreduced(probability, power(factor, times, WORKING_BITS)),
    ONE,
  );
}

function allows(counts: HistoryCounts, doorClass: DoorClass, host: SymmetricHost): boolean {
  return offersFactors(counts, doorClass, host).every(([it, times]) => times === 0 || !isZero(it));
}

function isPossible(counts: HistoryCounts, hosts: readonly SymmetricHost[]): boolean {
  return groupClasses(counts).some(([it]) => hosts.some((host) => allows(counts, it!, host)));
}

/** Finds the first impossible move of a history, by bisection. */
function firstImpossible(
  rules: ResolvedRules,
  moves: readonly Observed[],
  hosts: readonly SymmetricHost[],
): number {
  let [low, high] = [0, moves.length - 1];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isPossible(countHistory(rules, moves.slice(0, middle + 1)), hosts)) low = middle + 1;
    else high = middle;
  }
  return low;
}
