// The code in hand gives what each release gave, though its results may have more fields. To see
// what changed behind a digest, compare the `results` of `observe` with those on the release's build.

import { readdirSync, readFileSync } from 'node:fs';
import * as library from 'door-or-deal';
import { expect, test } from 'vitest';
import { expectNear } from '../support/bounds';
import { digests, observe } from './observe.js';

const FOLDER = new URL('../fixtures/releases/', import.meta.url);

/** Each rule set with its records, oldest first. Releases share many, and each is observed once. */
const subjects = new Map();
for (const release of readdirSync(FOLDER).sort()) {
  const { fields, cases } = JSON.parse(readFileSync(new URL(release, FOLDER), 'utf8'));
  const known = new Set(fields);
  for (const { game, rules, ...recorded } of cases) {
    const key = JSON.stringify([game, rules]);
    if (!subjects.has(key)) subjects.set(key, { game, rules, records: [] });
    subjects.get(key).records.push({ release, known, ...recorded });
  }
}

/** Equal but for floating-point error, and for any fields that `recorded` does not have. */
function expectAsRecorded(actual, recorded, path) {
  if (typeof recorded === 'number') {
    expect(actual, path).toBeTypeOf('number');
    expectNear(actual, recorded);
  } else if (typeof recorded !== 'object' || recorded === null) {
    expect(actual, path).toBe(recorded);
  } else {
    if (Array.isArray(recorded)) expect(actual, path).toHaveLength(recorded.length);
    for (const key in recorded) expectAsRecorded(actual[key], recorded[key], `${path}.${key}`);
  }
}

/** The `details` of 0.3.0, with the two results that 0.4.0 corrected. */
function corrected(recorded, { game, rules }) {
  const details = structuredClone(recorded);
  if (game === 'montyHall') return details;
  // A paired interval where no game differed was [0, 0].
  for (const { trials, min, max, differences } of details.comparisons) {
    const radius = (max - min) * (1 - 0.05 ** (1 / trials));
    for (const difference of Object.values(differences)) {
      if (difference?.better === 0 && difference.worse === 0)
        difference.interval = [-radius, radius];
    }
  }
  // An offer that nobody made had a cost.
  for (const key of ['costOfNullOffer', ...(rules.banker?.noise ? ['costOfOmittedOffer'] : [])]) {
    if (typeof details[key] === 'number') details[key] = null;
  }
  return details;
}

test.each([...subjects.values()])('$game under rule set %# is as it was released', (subject) => {
  const { game, rules, records } = subject;
  const { results, figures, details } = observe(library, subject);
  for (const { release, known, ...recorded } of records) {
    const isKnown = (path) => known.has(path);
    expect(digests(game, results, isKnown), release).toEqual(recorded.digests);
    recorded.figures.forEach((figure, index) => {
      // What a release rejected may come to be answered. Until 0.3.0, noise had no exact answer.
      if (figure !== 'INVALID_OPTIONS' || !rules.banker?.noise || release >= '0.3.0') {
        expectAsRecorded(figures[index], figure, `${release}: figures.${index}`);
      } else if (figures[index] === null) {
        // Only a call with no indifference point has no figure, and those come last, in threes.
        expect((figures.length - index) % 3).toBe(0);
      } else {
        expect(figures[index]).toSatisfy(Number.isFinite);
      }
    });
    const expected =
      release === '0.3.0.json' ? corrected(recorded.details, subject) : recorded.details;
    expectAsRecorded(details, expected ?? {}, `${release}: details`);
  }
});
