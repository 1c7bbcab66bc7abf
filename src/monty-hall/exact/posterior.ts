import type { HouseAction, Move, PlayerAction } from '../moves';
import { candidates, readRules, type ResolvedRules, type Rules, readRuleOptions } from '../rules';
import { type Belief, countBelief } from './posterior-counts';
import { symmetricHosts, hostShares } from './counts';
import {
  divide,
  type Exact,
  type Fraction,
  isZero,
  multiplyUnreduced,
  divideUnbounded,
  ratio,
  RunningSum,
  shareAmong,
  toExact,
  ZERO,
} from './fraction';
import { type History, readHistory } from './history';
import { SMALLER_GAME, withinLimits } from './limits';
import { TreeWalk } from './worlds';

/** The options of `posterior`: the rules, and the moves that the player has seen. */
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
    /** The posterior probability that the door hides a prize. */
    probability: Exact;
    /** The prior probability that the door hides a prize. */
    prior: Exact;
    /**
     * The probability of the host's moves, given that the door hides a prize; `null` if its prior
     * is 0 or `evidence` is `null`.
     */
    likelihood: Exact | null;
  }[];
  /** Each host of the rules' list, in its order, or the only host. The probabilities add up to 1. */
  hosts: {
    /** The posterior probability that this host is running the game. */
    probability: Exact;
    /** The prior probability that this host is running the game. */
    prior: Exact;
    /**
     * The probability of the host's moves, given this host; `null` if his prior is 0 or `evidence`
     * is `null`.
     */
    likelihood: Exact | null;
  }[];
  /**
   * The marginal likelihood: the probability of all that the host did and showed, given the
   * player's moves; `null` if its denominator has more than 100 digits.
   */
  evidence: Exact | null;
}

type Row = Posterior['hosts'][number];

const MAX_EVIDENCE_DIGITS = 100;

/**
 * Applies Bayes's theorem: each door's exact probability of hiding a prize, for a player who knows
 * the rules and has seen the history. It returns the whole table, with priors and likelihoods, for
 * the doors and for the hosts. With one prize and no special door, it handles any number of doors.
 *
 * @param options - The rules and the history.
 * @throws {@link GameError} `INVALID_OPTIONS` for bad options or an impossible history;
 * `INVALID_CALLBACK` if a host answers illegally or inconsistently; `TOO_LARGE` past the limits.
 * @see docs/monty-hall-exact.md#bayess-table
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
  const fields = readRuleOptions(options, ['history']);
  const rules = readRules(fields);
  const history = readHistory(fields.history, rules);
  return withinLimits(SMALLER_GAME, () => {
    const hosts = rules.prizes === 1 ? symmetricHosts(rules) : null;
    return tabulate(rules, hosts ? countBelief(rules, hosts, history) : walkBelief(rules, history));
  });
}

function walkBelief(rules: ResolvedRules, { moves }: History): Belief {
  const total = new RunningSum();
  const byHost = candidates(rules).map(() => new RunningSum());
  const byDoor = new Map<number, RunningSum>();
  for (const { position, host, probability } of new TreeWalk(rules).follow(moves)) {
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
      likelihood: hasLikelihood
        ? toExact(divideUnbounded(multiplyUnreduced(probability, evidence), prior))
        : null,
    };
  }

  // A million doors have only a few different rows, and each is computed once.
  const rows = new Map<Fraction, Map<Fraction, Row>>();
  function doorRow(probability: Fraction, prior: Fraction): Row {
    const known = rows.get(prior)?.get(probability);
    if (known) return known;
    const made = row(probability, prior);
    rows.set(prior, (rows.get(prior) ?? new Map<Fraction, Row>()).set(probability, made));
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
    hosts: belief.ofHosts.map((probability, index) => row(probability, hostPriors[index]!)),
    evidence: isShown ? toExact(evidence) : null,
  };
}
