// That the engines play the same games is in test/core/simulate.test.ts: `onTrial` takes the plain one.

import { expect, test } from 'vitest';
import { TrialStream } from '../../src/core/trial-stream';
import { readRules } from '../../src/deal-or-no-deal/rules';
import { engineFor } from '../../src/deal-or-no-deal/simulation/engines';
import { readStrategy } from '../../src/deal-or-no-deal/strategies';
import { range } from '../support/play';

test.each([
  [{}, 'thresholds'],
  [{ edition: 'it', swapOffers: true, counterOffers: 1, playOn: true }, 'thresholds'],
  [{ banker: { noise: 0.2, rounding: 5 }, strategy: { shareOfMean: 1 } }, 'thresholds'],
  [{ amounts: range(31) }, 'thresholds'],
  [{ amounts: range(32) }, 'lazy'],
  [{ banker: () => 1 }, 'lazy'],
  [{ strategy: () => ({ type: 'deal' }) }, 'lazy'],
  [{ source: Math.random }, 'lazy'],
  [{ report() {} }, 'plain'],
])('run %# takes the fastest engine that serves it', (run, engine) => {
  const { strategy = 'noDeal', source = 'a seed', report = null, ...options } = run;
  const rules = readRules(options);
  const strategies = [readStrategy('strategy', strategy, rules)];
  expect(engineFor(rules, strategies, { stream: new TrialStream(source), report })).toBe(engine);
});
