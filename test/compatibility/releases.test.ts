// The code in hand gives what each release gave, though its results may have more fields. To see
// what changed behind a digest, compare the `results` of `observe` with those on the release's build.

import { readdirSync, readFileSync } from 'node:fs';
import * as library from 'door-or-deal';
import { describe, expect, test } from 'vitest';
import { expectNear } from '../support/bounds';
import { digests, observe } from './observe.js';

const FOLDER = new URL('../fixtures/releases/', import.meta.url);

/** What a release rejected may come to be answered. Until 0.3.0, noise had no exact answer. */
const isNowAnswered = ({ rules }, figure) =>
  figure === 'INVALID_OPTIONS' && rules.banker?.noise > 0;

describe.each(readdirSync(FOLDER))('as in %s', (file) => {
  const { fields, cases } = JSON.parse(readFileSync(new URL(file, FOLDER), 'utf8'));
  const known = new Set(fields);

  test.each(cases)('$game under rule set %#', (recorded) => {
    const { results, figures } = observe(library, recorded);
    expect(digests(recorded.game, results, (path) => known.has(path))).toEqual(recorded.digests);
    recorded.figures.forEach((figure, index) => {
      if (typeof figure === 'number') expectNear(figures[index], figure);
      else if (!isNowAnswered(recorded, figure)) expect(figures[index]).toBe(figure);
      else expect(figures[index] ?? 0).toBeTypeOf('number');
    });
  });
});
