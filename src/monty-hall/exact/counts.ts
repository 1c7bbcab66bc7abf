// A Markov chain on counts of doors. Where no door is special, all that matters is how many doors
// are closed and whether the held one has a prize. These closed forms restate the hosts' rules;
// property tests compare them with the game tree.

import { anyValue, type Conditions, meets } from '../../core/fast-path';
import type { ResolvedStyle } from '../hosts';
import type { Ending } from '../position';
import { candidates, type ResolvedRules } from '../rules';
import { type StrategyName, switchProbability } from '../strategies';
import {
  addUnreduced,
  type Fraction,
  fromNumber,
  isZero,
  multiplyUnreduced,
  reduced,
  shareAmong,
  sum,
  ZERO,
} from './fraction';
import { groupBy } from './group-by';
import { bounded } from './limits';

/** A host who treats all doors alike, with his probabilities as fractions. */
export interface SymmetricHost {
  /**
   * The probability that this host is drawn; `entries` splits it by his indexes in the rules' list.
   */
  readonly share: Fraction;
  readonly entries: readonly (readonly [index: number, share: Fraction])[];
  readonly informed: boolean;
  readonly offerIfRight: Fraction;
  readonly offerIfWrong: Fraction;
}

/** What `evaluate` reports. `offeredWin` ÷ `offered` is the probability of a win given an offer. */
export type Odds = Record<Ending | 'win' | 'offered' | 'offeredWin', Fraction>;

const ODDS_KEYS = ['win', 'offered', 'offeredWin', 'played', 'noOffer', 'spoiled'] as const;

export function oddsFrom(probabilityOf: (key: keyof Odds) => Fraction): Odds {
  return Object.fromEntries(ODDS_KEYS.map((key) => [key, probabilityOf(key)])) as Odds;
}

const SYMMETRIC_HOST: Conditions<ResolvedStyle> = {
  informed: anyValue,
  offerIfRight: anyValue,
  offerIfWrong: anyValue,
  prefers: ({ prefers }) => !prefers,
};

const NO_SPECIAL_DOOR: Conditions<ResolvedRules> = {
  doors: anyValue,
  // With several prizes, an ignorant host may show some of them, which these counts do not track.
  prizes: (rules) => rules.prizes === 1 || everyHost(rules, ({ informed }) => informed),
  prior: ({ prior }) => !prior,
  rounds: anyValue,
  host: (rules) => everyHost(rules, (style) => meets(style, SYMMETRIC_HOST)),
};

/** Whether each host who may be drawn is a style that passes `test`. */
function everyHost(rules: ResolvedRules, test: (style: ResolvedStyle) => boolean): boolean {
  return candidates(rules).every(
    ({ host, weight }) => weight === 0 || (typeof host === 'object' && test(host)),
  );
}

/** Each host's probability of being drawn, in the order of the rules' list. */
export function hostShares(rules: ResolvedRules): Fraction[] {
  const weights = candidates(rules).map(({ weight }) => weight);
  return weights.map(shareAmong(weights));
}

/** The hosts who may be drawn, if the closed forms apply under these rules; else `null`. */
export function symmetricHosts(rules: ResolvedRules): SymmetricHost[] | null {
  if (!meets(rules, NO_SPECIAL_DOOR)) return null;
  const list = candidates(rules);
  const drawn = hostShares(rules)
    .map((share, index) => [index, share] as const)
    .filter(([, share]) => !isZero(share));
  return groupBy(drawn, ([index]) => JSON.stringify(list[index]!.host)).map((entries) => {
    const style = list[entries[0]![0]]!.host as ResolvedStyle;
    return {
      share: sum(entries.map(([, share]) => share)),
      entries,
      informed: style.informed,
      offerIfRight: fromNumber(style.offerIfRight),
      offerIfWrong: fromNumber(style.offerIfWrong),
    };
  });
}

export function countOdds(
  rules: ResolvedRules,
  hosts: readonly SymmetricHost[],
  strategy: StrategyName,
): Odds {
  // Only a new denominator can take the sum past the limit. Those hosts go first, so that it throws early.
  const alike = groupBy(hosts, (it) => `${it.offerIfRight.bottom} ${it.offerIfWrong.bottom}`);
  const ordered = [...alike.map((group) => group[0]!), ...alike.flatMap((group) => group.slice(1))];
  let total = oddsFrom(() => ZERO);
  for (const host of ordered) {
    const odds = oddsAgainst(rules, host, strategy);
    total = oddsFrom((key) => addUnreduced(total[key], multiplyUnreduced(host.share, odds[key])));
  }
  return oddsFrom((key) => reduced(total[key]));
}

/** The odds against one host, not in lowest terms. */
function oddsAgainst(
  { doors, prizes, rounds }: ResolvedRules,
  { informed, offerIfRight: ifRight, offerIfWrong: ifWrong }: SymmetricHost,
  strategy: StrategyName,
): Odds {
  // Numerators over the denominator `bottom`. `right` and `wrong` are the games still going, by
  // what the held door hides; the two `kept` are those that ended without an offer; all the rest
  // were spoiled.
  let [right, wrong] = [BigInt(prizes), BigInt(doors - prizes)];
  let [keptRight, keptWrong, bottom] = [0n, 0n, BigInt(doors)];
  let [offered, wonWithoutOffer] = [ZERO, ZERO];
  let others = BigInt(doors - 1);

  /** Multiplies the denominator by `parts`. The caller rescales `right` and `wrong`. */
  function cutInto(parts: bigint): void {
    keptRight *= parts;
    keptWrong *= parts;
    bottom = bounded(bottom * parts);
  }

  function hostMoves(toOpen: bigint): void {
    // An ignorant host misses the prize among the others in `safe` of `ways` cases.
    const [safe, ways] = informed ? [1n, 1n] : [others - toOpen, others];
    cutInto(ifRight.bottom * ifWrong.bottom * ways);
    keptRight += right * ((ifRight.bottom - ifRight.top) * ifWrong.bottom * ways);
    keptWrong += wrong * ((ifWrong.bottom - ifWrong.top) * ifRight.bottom * ways);
    right *= ifRight.top * ifWrong.bottom * ways;
    wrong *= ifWrong.top * ifRight.bottom * safe;
    others -= toOpen;
  }

  function playerMoves(switching: Fraction): void {
    if (isZero(switching)) return;
    const parts = switching.bottom * others;
    const gained = switching.top * BigInt(prizes);
    const lost = switching.top * (others - BigInt(prizes - 1));
    cutInto(parts);
    [right, wrong] = [
      right * (parts - lost) + wrong * gained,
      wrong * (parts - gained) + right * lost,
    ];
  }

  const [early, last] = [false, true].map((isLast) =>
    fromNumber(switchProbability(strategy, isLast)),
  );
  rounds.forEach((toOpen, index) => {
    hostMoves(BigInt(toOpen));
    if (index === 0) {
      offered = { top: right + wrong, bottom };
      wonWithoutOffer = { top: keptRight, bottom };
    }
    playerMoves(index === rounds.length - 1 ? last! : early!);
  });

  const wonBeforeOffer = wonWithoutOffer.top * (bottom / wonWithoutOffer.bottom);
  return {
    win: { top: right + keptRight, bottom },
    offered,
    offeredWin: { top: right + keptRight - wonBeforeOffer, bottom },
    played: { top: right + wrong, bottom },
    noOffer: { top: keptRight + keptWrong, bottom },
    spoiled: { top: bottom - right - wrong - keptRight - keptWrong, bottom },
  };
}
