// Where no door is special, all that matters is how many doors are closed and whether the held one
// has a prize. These closed forms restate the hosts' rules; property tests hold them to the tree.

import { anyValue, type Conditions, meets } from '../../core/shortcut';
import type { ResolvedStyle } from '../hosts';
import type { Ending } from '../position';
import { candidates, type ResolvedRules } from '../rules';
import { type StrategyName, switchChance } from '../strategies';
import {
  complement,
  type Fraction,
  fromNumber,
  isZero,
  multiply,
  ratio,
  shares,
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

/** The probabilities that `evaluate` reports, or divides. */
export type Odds = Record<Ending | 'win' | 'offered' | 'offeredWin', Fraction>;

const ODDS_KEYS = ['win', 'offered', 'offeredWin', 'played', 'noOffer', 'spoiled'] as const;

export function sumOdds(terms: (key: keyof Odds) => Fraction[]): Odds {
  return Object.fromEntries(ODDS_KEYS.map((key) => [key, sum(terms(key))])) as Odds;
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

/** The hosts who may be drawn, if counts tell the whole story under these rules; else `null`. */
export function evenHosts(rules: ResolvedRules): EvenHost[] | null {
  if (!meets(rules, NO_SPECIAL_DOOR)) return null;
  const list = candidates(rules);
  const drawn = Array.from(shares(list.map(({ weight }) => weight)).entries()).filter(
    ([, share]) => !isZero(share),
  );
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
  // Each host's sum is taken as it comes, so that terms past the limit are refused early.
  return hosts.reduce(
    (before, host) => {
      const odds = oddsAgainst(rules, host, strategy);
      return sumOdds((key) => [before[key], multiply(host.share, odds[key])]);
    },
    sumOdds(() => []),
  );
}

function oddsAgainst(
  { doors, prizes, rounds }: ResolvedRules,
  { informed, offerIfRight, offerIfWrong }: EvenHost,
  strategy: StrategyName,
): Odds {
  // Whole numbers over one denominator: `right` and `wrong` are the games still going, by the held
  // door, and the next three are those that have ended.
  let [right, wrong] = [BigInt(prizes), BigInt(doors - prizes)];
  let [keptRight, keptWrong, spoiled, bottom] = [0n, 0n, 0n, BigInt(doors)];
  let [offered, wonWithoutOffer] = [ZERO, ZERO];
  let others = BigInt(doors - 1);

  /** Cuts every count finer, so that a share of 1/parts of it is whole. */
  function refine(parts: bigint): void {
    right *= parts;
    wrong *= parts;
    keptRight *= parts;
    keptWrong *= parts;
    spoiled *= parts;
    bottom = bounded(bottom * parts);
  }

  rounds.forEach((toOpen, index) => {
    refine(offerIfRight.bottom * offerIfWrong.bottom * (informed ? 1n : others));
    const refusedRight = part(right, complement(offerIfRight));
    const refusedWrong = part(wrong, complement(offerIfWrong));
    const shown = informed ? 0n : ((wrong - refusedWrong) / others) * BigInt(toOpen);
    [right, keptRight] = [right - refusedRight, keptRight + refusedRight];
    [wrong, keptWrong] = [wrong - refusedWrong - shown, keptWrong + refusedWrong];
    spoiled += shown;
    others -= BigInt(toOpen);
    if (index === 0) {
      offered = ratio(right + wrong, bottom);
      wonWithoutOffer = ratio(keptRight, bottom);
    }

    const switching = fromNumber(switchChance(strategy, index === rounds.length - 1));
    if (isZero(switching)) return;
    refine(switching.bottom * others);
    const gained = (part(wrong, switching) / others) * BigInt(prizes);
    const lost = (part(right, switching) / others) * (others - BigInt(prizes - 1));
    [right, wrong] = [right + gained - lost, wrong - gained + lost];
  });

  return {
    win: ratio(right + keptRight, bottom),
    offered,
    offeredWin: ratio(right + keptRight - part(bottom, wonWithoutOffer), bottom),
    played: ratio(right + wrong, bottom),
    noOffer: ratio(keptRight + keptWrong, bottom),
    spoiled: ratio(spoiled, bottom),
  };
}

function part(whole: bigint, { top, bottom }: Fraction): bigint {
  return (whole / bottom) * top;
}
