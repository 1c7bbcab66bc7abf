// Chooses what a fit does not estimate round by round: the power, the estimator and the rounding.
// Real offers are few and noisy, so the plainest choice stands unless another is clearly better.

import { MIN_AMOUNT } from '../prizes';
import type { ResolvedStyle } from '../styles';
import { OfferTable } from './offer-table';
import type { FullCall } from './recorded-call';
import { type Estimator, median, nearestToMost } from './shares';

export interface Method {
  readonly power: number;
  readonly estimate: Estimator;
  readonly rounding: ResolvedStyle['rounding'];
}

type Games = readonly (readonly FullCall[])[];

interface Candidate {
  readonly table: OfferTable;
  readonly estimate: Estimator;
  readonly error: number;
}

const USUAL_POWERS = [1, 0.5, 2];

/** Any choice wins if it leaves at most this much of the error. */
const CLEAR_GAIN = 0.8;

/** A usual power or an estimator also wins by half a point; less is mostly noise. */
const MARGIN = 0.005;

export function chooseMethod(games: Games, roundCount: number): Method {
  const tableOf = (power: number): OfferTable => new OfferTable(games, power, roundCount);
  const { table, estimate } =
    games.length > 1 ? bestCandidate(tableOf) : { table: tableOf(1), estimate: median };
  const rounding = bestRounding(table, table.shares(estimate), commonStep(games));
  return { power: table.power, estimate, rounding };
}

function bestRounding(table: OfferTable, shares: number[], step: number): Method['rounding'] {
  const tried = (['show', 'cents', 'whole', step] as const).map((rounding) => {
    const errors = table.errors(shares, rounding);
    return { rounding, error: median(errors), hits: errors.lastIndexOf(0) + 1 };
  });
  // Several roundings may get most offers just right. Then the one that gets the most wins.
  return tried.reduce((best, next) => {
    const isBetter = best.error > 0 ? next.error < CLEAR_GAIN * best.error : next.hits > best.hits;
    return isBetter ? next : best;
  }).rounding;
}

function bestCandidate(tableOf: (power: number) => OfferTable): Candidate {
  function tryOut(table: OfferTable, estimate: Estimator): Candidate {
    return { table, estimate, error: table.unseenError(estimate, MIN_AMOUNT) };
  }
  const tables = USUAL_POWERS.map(tableOf);
  const usual = [median, nearestToMost]
    .flatMap((estimate) => tables.map((table) => tryOut(table, estimate)))
    .reduce((best, next) =>
      next.error < Math.max(CLEAR_GAIN * best.error, best.error - MARGIN) ? next : best,
    );
  const unusual = tryOut(tableOf(leastScatteredPower(tableOf)), median);
  return unusual.error < CLEAR_GAIN * usual.error ? unusual : usual;
}

/** A ternary search of the powers from 0.1 to 10, in twentieths. */
function leastScatteredPower(tableOf: (power: number) => OfferTable): number {
  let [low, high] = [2, 200];
  while (low < high) {
    const third = Math.floor((high - low) / 3);
    const [left, right] = [low + third, high - third];
    if (tableOf(left / 20).scatter() > tableOf(right / 20).scatter()) low = left + 1;
    else high = right - 1;
  }
  return low / 20;
}

/** The largest step of which every offer is a multiple. A few offers have one by chance. */
function commonStep(games: Games): number {
  const calls = games.flat().filter(({ remaining, offer }) => !remaining.includes(offer));
  const millionths = new Set(calls.map(({ offer }) => Math.round(offer * 1e6)));
  if (millionths.size < 5) return MIN_AMOUNT;
  return [...millionths].reduce(greatestCommonDivisor) / 1e6;
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}
