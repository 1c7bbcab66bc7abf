// The exact functions at their limits, on the built package, each in a process with a cap on its
// memory. The cap on time only catches a hang.

import { describe, expect, test } from 'vitest';
import { inCappedProcess } from '../support/processes';

const PRELUDE = `
  import { evaluate, outcomes, posterior, simulate, solve } from 'door-or-deal/monty-hall';
  const fill = (length, value = 1) => new Array(length).fill(value);
  const list = (length, item) => Array.from({ length }, (_, index) => item(index + 1));
  const harmonic = (length) => list(length, (n) => 1 / n);
  const ugly = (length, from = 0) => list(length, (n) => Math.sqrt(from + n + 0.5) * 1e-290);
  const firstOf = (length, count) => list(length, (n) => Number(n <= count));
  const styles = (length) => list(length, (n) => ({ host: { offerIfRight: n / 1000 } }));
  const stay = { type: 'stay' };
  const pick = (door) => ({ type: 'pick', door });
  const open = (doors) => ({ type: 'open', doors });
  const goats = ({ others, prizeDoors }) => others.filter((door) => !prizeDoors.includes(door));`;

const attempt = (expression, heap) => inCappedProcess(PRELUDE, expression, heap, 100_000);

describe('a question past the limits is rejected within 300 MB', () => {
  test.each([
    ["outcomes({ doors: 48, rounds: [1], strategy: 'stay' })", '100000 games'],
    ["outcomes({ doors: 1e6, strategy: 'switch' })", '100000 games'],
    ["evaluate({ doors: 1000, prizes: 7, host: 'ignorant', strategy: 'switch' })", '100000 games'],
    ["evaluate({ doors: 1e6, prior: fill(1e6), strategy: 'stay' })", '100000 games'],
    ['posterior({ doors: 900, prizes: 450, history: [] })', '100000 games'],
    ["evaluate({ doors: 50_000, host: 'crawl', strategy: () => stay })", 'moves ×'],
    ["evaluate({ doors: 60_000, prior: harmonic(60_000), strategy: 'switch' })", 'moves ×'],
    ['posterior({ doors: 60_000, prior: harmonic(60_000), history: [] })', 'moves ×'],
    [
      "evaluate({ doors: 60_000, prior: firstOf(60_000, 1), rounds: [1], host: { prefers: harmonic(60_000) }, pick: 1, strategy: 'stay' })",
      'moves ×',
    ],
    [
      "evaluate({ doors: 45, prior: ugly(45), rounds: [1], host: { prefers: ugly(45, 99) }, strategy: 'switch' })",
      'moves ×',
    ],
    ["evaluate({ doors: 440, prizes: 438, host: 'crawl', strategy: 'stay' })", 'moves ×'],
    [
      "evaluate({ host: (view) => harmonic(60_000).map((weight) => ({ ...open([goats(view)[0]]), weight })), strategy: 'stay' })",
      'moves ×',
    ],
    ['solve({ doors: 100, rounds: fill(97) })', 'moves ×'],
    ['solve({ rounds: fill(800, 0) })', 'moves ×'],
    ["solve({ rounds: fill(1000, 0), host: 'crawl' })", 'moves ×'],
    ['solve({ rounds: fill(1000, 0), prior: [1, 0, 0] })', 'moves ×'],
    [
      "evaluate({ rounds: fill(1000, 0), host: [...styles(999), { host: { offerIfRight: 1e-300 } }], strategy: 'stay' })",
      '30000 digits',
    ],
    ['posterior({ doors: 200, prior: ugly(200), history: [] })', '30000 digits'],
    ['evaluate({ strategy: () => fill(1e7, stay) })', 'a weighted choice of'],
    ['evaluate({ doors: 40, rounds: [1], strategy: () => fill(90_000, stay) })', 'entries in all'],
    [
      "evaluate({ doors: 2000, prior: firstOf(2000, 1), rounds: [800], pick: 1, strategy: 'stay', host: () => list(7000, (n) => open(list(800, (i) => 2 * i + ((n >> i % 13) & 1) * (i < 14)))) })",
      'separate runs',
    ],
  ])('%s', (expression, limit) => {
    const { value, peak } = attempt(expression, 300);
    expect(value).toMatch(/^TOO_LARGE: /);
    expect(value).toContain(limit);
    // A simulation finds neither a best play nor a posterior.
    expect(value.includes('use simulate')).toBe(/^(evaluate|outcomes)/.test(expression));
    expect(peak).toBeLessThan(300);
  });
});

describe('a question just within them is answered in a heap of 300 MB', () => {
  test.each([
    // 47 doors make 47 × 46 × 46 games, and 48 make 106,032.
    ["outcomes({ doors: 47, rounds: [1], strategy: 'stay' }).games.length", 99_452],
    [
      "outcomes({ doors: 1400, prior: firstOf(1400, 1), rounds: fill(1000, 0), pick: 1, strategy: 'switchLast' }).games[1398].history[2000].door",
      1400,
    ],
    [
      "outcomes({ prior: [1, 0, 0], rounds: fill(100, 0), pick: 1, strategy: ({ round, others }) => round > 87 ? [stay, { type: 'switch', door: others[0] }] : stay }).games.length",
      2 ** 13,
    ],
    ['posterior({ doors: 425, prizes: 423, history: [] }).doors[0].prior.fraction', '423/425'],
    [
      'posterior({ doors: 1e6, history: [pick(1), open(list(999_998, (n) => n + 1))] }).evidence.fraction',
      '1/999999',
    ],
    [
      'posterior({ doors: 1e4, rounds: fill(1000, 0), host: styles(1000), history: [pick(1), ...list(1000, (n) => [open([]), { type: "switch", door: n + 1 }]).flat()] }).hosts.length',
      1000,
    ],
    [
      "evaluate({ rounds: fill(1000, 0), host: styles(1000), strategy: 'stay' }).win.fraction",
      '1/3',
    ],
    [
      'evaluate({ pick: 1, strategy: () => harmonic(30_000).map((weight) => ({ ...stay, weight })) }).win.fraction',
      '1/3',
    ],
    [
      "evaluate({ pick: 1, host: (view) => list(1e6, (n) => ({ type: 'open', doors: [n % 2 ? goats(view)[0] : 2], weight: Number(n === 1) })), strategy: 'switch' }).win.fraction",
      '2/3',
    ],
    [
      "evaluate({ doors: 2300, rounds: [1, 1], pick: 1, strategy: 'stay', host: (view) => view.others.map((door, index) => ({ type: 'open', doors: [door], weight: Number(index === Number(view.prizeDoors[0] === view.others[0])) })) }).win.fraction",
      '1/2300',
    ],
  ])('%s', (expression, expected) => {
    expect(attempt(expression, 300).value).toBe(expected);
  });
});

test.each([
  "{ doors: 70, host: 'ignorant' }",
  '{ doors: 12, rounds: [1, 1, 1] }',
  '{ doors: 11, rounds: [4] }',
  "{ host: 'hell', strategies: Object.fromEntries(list(1000, (n) => [n, 'random'])) }",
])('simulating %s takes at most 40 MB more with a graph than without', (options) => {
  const peak = (more) => {
    const run = attempt(`simulate({ ...${options}, ${more} }).seed`, 300);
    expect(run.value).toBe(1);
    return run.peak;
  };
  expect(peak('seed: 1, trials: 1e6') - peak('seed: 1, trials: 400')).toBeLessThan(40);
});
