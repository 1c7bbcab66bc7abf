import { readOptions } from '../../core/options';
import type { HouseAction, Move, PlayerAction } from '../moves';
import { candidates, readRules, type ResolvedRules, RULE_KEYS, type Rules } from '../rules';
import { type Belief, countBelief } from './belief';
import { evenHosts, hostShares } from './counts';
import {
  divide,
  type Exact,
  type Fraction,
  isZero,
  product,
  quotient,
  ratio,
  RunningSum,
  shareAmong,
  toExact,
  ZERO,
} from './fraction';
import { type History, readHistory } from './history';
import { SMALLER_GAME, withinLimits } from './limits';
import { Walk } from './worlds';

/** The rules, and what has been seen under them. */
export interface PosteriorOptions extends Rules {
  /** The moves so far, such as a view's `history`. Required. */
  history: readonly (Move | PlayerAction | HouseAction)[];
}

/** Bayes's table. In each row, `probability` = `prior` × `likelihood` ÷ `evidence`. */
export interface Posterior {
  /**
   * Every door; door n is at index n − 1. The probabilities add up to the number of prizes. Doors
   * may share one `prior` or `likelihood` object, so copy it before you change it.
   */
  doors: {
    /** The door's number, from 1. */
    number: number;
    /** The chance that it hides a prize. */
    probability: Exact;
    /** That chance before the game. */
    prior: Exact;
    /** The evidence, given that it hides a prize; `null` if its prior is 0 or `evidence` is `null`. */
    likelihood: Exact | null;
  }[];
  /** Each host of the rules' list, in its order, or the only host. The probabilities add up to 1. */
  hosts: {
    /** The chance that he is running this game. */
    probability: Exact;
    /** That chance before the game. */
    prior: Exact;
    /** The evidence, given that it is he; `null` if his prior is 0 or `evidence` is `null`. */
    likelihood: Exact | null;
  }[];
  /**
   * The chance of all that the host did and showed, given the player's moves; `null` if its
   * denominator has more than 100 digits.
   */
  evidence: Exact | null;
}

type Row = Posterior['hosts'][number];

const MAX_EVIDENCE_DIGITS = 100;

/**
 * Each door's exact chance of hiding a prize, for a player who knows the rules and has seen the
 * history, with the working: the whole of Bayes's table, for the doors and for the hosts. With one
 * prize and no special door, it answers for any number of doors.
 *
 * @param options - The rules and the history.
 * @throws {@link GameError} `INVALID_OPTIONS` for bad options or an impossible history;
 * `INVALID_CALLBACK` if a host answers illegally or in two ways; `TOO_LARGE` past the limits.
 * @example
 * ```ts
 * import { posterior } from 'door-or-deal/monty-hall';
 *
 * const { doors, evidence } = posterior({
 *   history: [
 *     { type: 'pick', door: 1 },
 *     { type: 'open', doors: [3] },
 *   ],
 * });
 * doors.map((door) => door.probability.fraction); // ['1/3', '2/3', '0']
 * doors.map((door) => door.likelihood?.fraction); // ['1/2', '1', '0']
 * evidence?.fraction; // '1/2'
 * ```
 */
export function posterior(options: PosteriorOptions): Posterior {
  const fields = readOptions(options, [...RULE_KEYS, 'history']);
  const rules = readRules(fields);
  const history = readHistory(fields.history, rules);
  return withinLimits(SMALLER_GAME, () => {
    const hosts = rules.prizes === 1 ? evenHosts(rules) : null;
    return tabulate(rules, hosts ? countBelief(rules, hosts, history) : walkBelief(rules, history));
  });
}

function walkBelief(rules: ResolvedRules, { moves }: History): Belief {
  const total = new RunningSum();
  const byHost = candidates(rules).map(() => new RunningSum());
  const byDoor = new Map<number, RunningSum>();
  for (const { position, host, probability } of new Walk(rules).follow(moves)) {
    total.add(probability);
    byHost[host]!.add(probability);
    for (const door of position.prizeDoors) {
      if (!byDoor.has(door)) byDoor.set(door, new RunningSum());
      byDoor.get(door)!.add(probability);
    }
  }
  const evidence = total.total();
  const share = (ways?: RunningSum): Fraction => (ways ? divide(ways.total(), evidence) : ZERO);
  return { ofDoor: (door) => share(byDoor.get(door)), ofHosts: byHost.map(share), evidence };
}

function tabulate(rules: ResolvedRules, belief: Belief): Posterior {
  const { evidence } = belief;
  const isShown = evidence !== null && `${evidence.bottom}`.length <= MAX_EVIDENCE_DIGITS;

  function row(probability: Fraction, prior: Fraction): Row {
    const hasLikelihood = isShown && !isZero(prior);
    return {
      probability: toExact(probability),
      prior: toExact(prior),
      likelihood: hasLikelihood ? toExact(quotient(product(probability, evidence), prior)) : null,
    };
  }

  // A million doors have only a few different rows, and each is worked out once.
  const rows = new Map<Fraction, Map<Fraction, Row>>();
  function doorRow(chance: Fraction, prior: Fraction): Row {
    const known = rows.get(prior)?.get(chance);
    if (known) return known;
    const made = row(chance, prior);
    rows.set(prior, (rows.get(prior) ?? new Map<Fraction, Row>()).set(chance, made));
    return made;
  }

  const evenPrior = ratio(rules.prizes, rules.doors);
  const shareOf = rules.prior && shareAmong(rules.prior);
  const hostPriors = hostShares(rules);
  return {
    doors: Array.from({ length: rules.doors }, (_, index) => {
      const number = index + 1;
      const { probability, prior, likelihood } = doorRow(
        belief.ofDoor(number),
        shareOf?.(rules.prior![index]!) ?? evenPrior,
      );
      const { fraction, value } = probability;
      return { number, probability: { fraction, value }, prior, likelihood };
    }),
    hosts: belief.ofHosts.map((chance, index) => row(chance, hostPriors[index]!)),
    evidence: isShown ? toExact(evidence) : null,
  };
}
