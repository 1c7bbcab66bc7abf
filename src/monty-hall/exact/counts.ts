// Where no door is special, all that matters is how many doors are closed and whether the held one
// has a prize. These closed forms restate the hosts' rules; property tests hold them to the tree.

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
  product,
  reduced,
  shareAmong,
  sum,
  ZERO,
} from './fraction';
import { groupBy } from './groups';
import { bounded } from './limits';

/** A host to whom all doors are alike, with his chances as fractions. */
export interface EvenHost {
  /** His chance of being drawn, and its parts by his places in the rules' list. */
  readonly share: Fraction;
  readonly entries: readonly (readonly [index: number, share: Fraction])[];
  readonly informed: boolean;
  readonly offerIfRight: Fraction;
  readonly offerIfWrong: Fraction;
}

/** What `evaluate` reports. `offeredWin` ÷ `offered` is the chance of a win given an offer. */
export type Odds = Record<Ending | 'win' | 'offered' | 'offeredWin', Fraction>;

const ODDS_KEYS = ['win', 'offered', 'offeredWin', 'played', 'noOffer', 'spoiled'] as const;

export function oddsFrom(chanceOf: (key: keyof Odds) => Fraction): Odds {
  return Object.fromEntries(ODDS_KEYS.map((key) => [key, chanceOf(key)])) as Odds;
}

const EVEN_HOST: Conditions<ResolvedStyle> = {
  informed: anyValue,
  offerIfRight: anyValue,
  offerIfWrong: anyValue,
  prefers: ({ prefers }) => !prefers,
};

const NO_SPECIAL_DOOR: Conditions<ResolvedRules> = {
  doors: anyValue,
  // A host who may show some of several prizes leaves more to keep track of than these counts hold.
  prizes: (rules) => rules.prizes === 1 || everyHost(rules, ({ informed }) => informed),
  prior: ({ prior }) => !prior,
  rounds: anyValue,
  host: (rules) => everyHost(rules, (style) => meets(style, EVEN_HOST)),
};

/** Whether each host who may be drawn is a style that passes `test`. */
function everyHost(rules: ResolvedRules, test: (style: ResolvedStyle) => boolean): boolean {
  return candidates(rules).every(
    ({ host, weight }) => weight === 0 || (typeof host === 'object' && test(host)),
  );
}

/** Each host's chance of being drawn, in the order of the rules' list. */
export function hostShares(rules: ResolvedRules): Fraction[] {
  const weights = candidates(rules).map(({ weight }) => weight);
  return weights.map(shareAmong(weights));
}

/** The hosts who may be drawn, if counts tell the whole story under these rules; else `null`. */
export function evenHosts(rules: ResolvedRules): EvenHost[] | null {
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
  hosts: readonly EvenHost[],
  strategy: StrategyName,
): Odds {
  // It is new denominators that take a sum past the limit. They go first, so that a refusal comes early.
  const alike = groupBy(hosts, (it) => `${it.offerIfRight.bottom} ${it.offerIfWrong.bottom}`);
  const ordered = [...alike.map((group) => group[0]!), ...alike.flatMap((group) => group.slice(1))];
  let total = oddsFrom(() => ZERO);
  for (const host of ordered) {
    const odds = oddsAgainst(rules, host, strategy);
    total = oddsFrom((key) => addUnreduced(total[key], product(host.share, odds[key])));
  }
  return oddsFrom((key) => reduced(total[key]));
}

/** The odds against one host, not in lowest terms. */
function oddsAgainst(
  { doors, prizes, rounds }: ResolvedRules,
  { informed, offerIfRight: ifRight, offerIfWrong: ifWrong }: EvenHost,
  strategy: StrategyName,
): Odds {
  // Whole numbers over `bottom`. `right` and `wrong` are the games still going, by what the held door
  // hides; the two `kept` are those that ended without an offer; all the rest were spoiled.
  let [right, wrong] = [BigInt(prizes), BigInt(doors - prizes)];
  let [keptRight, keptWrong, bottom] = [0n, 0n, BigInt(doors)];
  let [offered, wonWithoutOffer] = [ZERO, ZERO];
  let others = BigInt(doors - 1);

  /** Cuts each game into equal parts. The caller shares out the parts of those still going. */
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

  const wonAtOnce = wonWithoutOffer.top * (bottom / wonWithoutOffer.bottom);
  return {
    win: { top: right + keptRight, bottom },
    offered,
    offeredWin: { top: right + keptRight - wonAtOnce, bottom },
    played: { top: right + wrong, bottom },
    noOffer: { top: keptRight + keptWrong, bottom },
    spoiled: { top: bottom - right - wrong - keptRight - keptWrong, bottom },
  };
}
