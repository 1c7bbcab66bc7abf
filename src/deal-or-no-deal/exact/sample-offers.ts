// Asks a function strategy about the offers that a noisy banker can make at one call. Where the game has
// too many, it samples them adaptively: first evenly, and then by bisecting the gaps across which the
// answer changes. So a strategy with a cut-off is followed almost exactly.

import { GameError } from '../../core/errors';
import { callsToCome } from '../rules';
import { CallRow } from './call-row';
import type { OfferRange } from './offer-range';
import type { Problem } from './problem';
import { rowsOf } from './rows';

/** Up to this many offers, over all calls, a function is asked about each. */
const MAX_IN_A_GAME = 200_000;

/** In a game with more, the most offers that it is asked about at one call. */
const MAX_OFFERS = 32;
const EVEN_SAMPLES = 16;

/** A gap with equal answers at its ends is bisected as if they differed by this much. */
const UNSEEN_CHANGE = 1e-5;

interface Sample {
  readonly index: number;
  readonly answer: number;
}

/** Whether a function can be asked about every offer of the game. The count stops at the limit. */
export function hasFewOffers(problem: Problem): boolean {
  const calls = new CallRow(problem);
  if (calls.range.noise === 0) return true;
  let offers = 0;
  for (const { round, size } of callsToCome(problem.rules, problem.amounts.length)) {
    rowsOf(problem.amounts).forEachOfSize(size, (row) => {
      calls.moveTo(row, round);
      for (let index = 0; index < calls.length && offers <= MAX_IN_A_GAME; index++) {
        const { first, last } = calls.rangeAt(index);
        offers += last - first + 1;
      }
    });
  }
  return offers <= MAX_IN_A_GAME;
}

/** Splits the range into stretches with one answer each. An offer gets the nearest sample's answer. */
export function sampleOffers(
  range: OfferRange,
  asksAll: boolean,
  ask: (index: number) => number,
  onStretch: (first: number, last: number, answer: number) => void,
): void {
  const { first, last } = range;
  if (first === last) return onStretch(first, last, ask(first));
  const samples = takeSamples(range, asksAll || last - first < MAX_OFFERS, ask);
  let start = first;
  samples.forEach(({ index, answer }, rank) => {
    const next = samples[rank + 1];
    if (next?.answer === answer) return;
    const end = next ? Math.floor((index + next.index) / 2) : last;
    onStretch(start, end, answer);
    start = end + 1;
  });
}

function takeSamples(
  range: OfferRange,
  asksAll: boolean,
  ask: (index: number) => number,
): Sample[] {
  const sampleAt = (index: number): Sample => ({ index, answer: ask(index) });
  const span = range.last - range.first;
  const count = asksAll ? span + 1 : EVEN_SAMPLES;
  const samples: Sample[] = [];
  for (let step = 0; step < count; step++) {
    samples.push(sampleAt(range.first + Math.round(span * (step / (count - 1)))));
  }
  if (asksAll) return samples;

  /** Roughly, the error that the gap after a sample can cause. */
  function errorAfter(rank: number): number {
    const [left, right] = [samples[rank]!, samples[rank + 1]!];
    const change = Math.abs(right.answer - left.answer) + UNSEEN_CHANGE;
    return change * range.probability(left.index + 1, right.index - 1);
  }

  const errors = samples.slice(1).map((_, rank) => errorAfter(rank));
  // One question is left over for `CheckedCallbacks.probe`, which asks about the offer without noise.
  while (samples.length < MAX_OFFERS - 1) {
    const worst = errors.indexOf(Math.max(...errors));
    const middle = Math.floor((samples[worst]!.index + samples[worst + 1]!.index) / 2);
    samples.splice(worst + 1, 0, sampleAt(middle));
    errors.splice(worst, 1, errorAfter(worst), errorAfter(worst + 1));
  }
  requireMonotone(samples);
  return samples;
}

/** Answers that both rise and fall may do anything between the samples. */
function requireMonotone(samples: readonly Sample[]): void {
  const changes = samples.slice(1).map(({ answer }, rank) => answer - samples[rank]!.answer);
  // A weighted choice's probability has floating-point error.
  if (Math.min(...changes) > -1e-12 || Math.max(...changes) < 1e-12) return;
  throw new GameError(
    'TOO_LARGE',
    `the banker can make more than ${MAX_IN_A_GAME} offers, too many for a strategy whose answers both rise and fall with the offer; give him a coarser rounding, or use simulate`,
    { field: 'strategy' },
  );
}
