// Asks a function strategy about the offers that a noisy banker can make at one call. Where they are
// too many, it samples them adaptively: first evenly, and then by bisecting the gaps across which the
// answer changes. So a strategy with a cut-off is followed almost exactly.

import type { OfferRange } from './offer-range';

/** The most offers that a function is asked about at one call. */
const MAX_OFFERS = 32;
const EVEN_SAMPLES = 16;

/** A gap with equal answers at its ends is bisected as if they differed by this much. */
const UNSEEN_CHANGE = 1e-5;

interface Sample {
  readonly index: number;
  readonly answer: number;
}

/** Splits the range into stretches with one answer each. An offer gets the nearest sample's answer. */
export function sampleOffers(
  range: OfferRange,
  ask: (index: number) => number,
  onStretch: (first: number, last: number, answer: number) => void,
): void {
  const { first, last } = range;
  if (first === last) return onStretch(first, last, ask(first));
  const samples = takeSamples(range, ask);
  let start = first;
  samples.forEach(({ index, answer }, rank) => {
    const next = samples[rank + 1];
    if (next?.answer === answer) return;
    const end = next ? Math.floor((index + next.index) / 2) : last;
    onStretch(start, end, answer);
    start = end + 1;
  });
}

function takeSamples(range: OfferRange, ask: (index: number) => number): Sample[] {
  const sampleAt = (index: number): Sample => ({ index, answer: ask(index) });
  const span = range.last - range.first;
  const count = span < MAX_OFFERS ? span + 1 : EVEN_SAMPLES;
  const samples: Sample[] = [];
  for (let step = 0; step < count; step++) {
    samples.push(sampleAt(range.first + Math.round(span * (step / (count - 1)))));
  }
  if (span < MAX_OFFERS) return samples;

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
  return samples;
}
