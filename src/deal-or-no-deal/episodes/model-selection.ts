// Model selection by cross-validation: chooses a fit's power, estimator and rounding. Real offers
// are few and noisy, so the simplest choice stands unless another is clearly better.
//
// The powers 1, 0.5 and 2 are tried in that order, each with the median and then the M-estimate. Any other
// multiple of 0.05 has to cut the error on unseen games by a fifth, and a single game gets 1. The rounding is
// 'show', unless 'cents', 'whole' or the offers' common step cuts the error by a fifth.

import { MIN_AMOUNT } from '../prizes';
import type { StepRounding } from '../rounding';
import { OfferData } from './offer-data';
import type { FullCall } from './recorded-call';
import { type Estimator, median, robustMode } from './shares';

export interface Method {
  readonly power: number;
  readonly estimate: Estimator;
  readonly rounding: StepRounding;
}

type Games = readonly (readonly FullCall[])[];

interface Candidate {
  readonly data: OfferData;
  readonly estimate: Estimator;
  readonly error: number;
}

const USUAL_POWERS = [1, 0.5, 2];

/** Any choice wins if its error is at most this share of the best so far. */
const CLEAR_GAIN = 0.8;

/**
 * A usual power or an estimator also wins if it cuts the error by half a percentage point; less is
 * mostly noise.
 */
const MARGIN = 0.005;

export function chooseMethod(games: Games, roundCount: number): Method {
  const dataFor = (power: number): OfferData => new OfferData(games, power, roundCount);
  const { data, estimate } =
    games.length > 1 ? bestCandidate(dataFor) : { data: dataFor(1), estimate: median };
  const rounding = bestRounding(data, data.shares(estimate), commonStep(games));
  return { power: data.power, estimate, rounding };
}

function bestRounding(data: OfferData, shares: number[], step: number): Method['rounding'] {
  const tried = (['show', 'cents', 'whole', step] as const).map((rounding) => {
    const errors = data.errors(shares, rounding);
    return { rounding, error: median(errors), hits: errors.lastIndexOf(0) + 1 };
  });
  // Several roundings may get most offers exactly right. Then the one that gets the most wins.
  return tried.reduce((best, next) => {
    const isBetter = best.error > 0 ? next.error < CLEAR_GAIN * best.error : next.hits > best.hits;
    return isBetter ? next : best;
  }).rounding;
}

function bestCandidate(dataFor: (power: number) => OfferData): Candidate {
  function tryOut(data: OfferData, estimate: Estimator): Candidate {
    return { data, estimate, error: data.unseenError(estimate, MIN_AMOUNT) };
  }
  const datasets = USUAL_POWERS.map(dataFor);
  const usual = [median, robustMode]
    .flatMap((estimate) => datasets.map((data) => tryOut(data, estimate)))
    .reduce((best, next) =>
      next.error < Math.max(CLEAR_GAIN * best.error, best.error - MARGIN) ? next : best,
    );
  const unusual = tryOut(dataFor(leastScatteredPower(dataFor)), median);
  return unusual.error < CLEAR_GAIN * usual.error ? unusual : usual;
}

/** A ternary search of the powers from 0.1 to 10, in twentieths. */
function leastScatteredPower(dataFor: (power: number) => OfferData): number {
  let [low, high] = [2, 200];
  while (low < high) {
    const third = Math.floor((high - low) / 3);
    const [left, right] = [low + third, high - third];
    if (dataFor(left / 20).scatter() > dataFor(right / 20).scatter()) low = left + 1;
    else high = right - 1;
  }
  return low / 20;
}

/**
 * The largest step of which every offer is a multiple. It needs five distinct offers, since fewer
 * may have one by coincidence.
 */
function commonStep(games: Games): number {
  const calls = games.flat().filter(({ remaining, offer }) => !remaining.includes(offer));
  const millionths = new Set(calls.map(({ offer }) => Math.round(offer * 1e6)));
  if (millionths.size < 5) return MIN_AMOUNT;
  return [...millionths].reduce(greatestCommonDivisor) / 1e6;
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}
