import { createGame, outcomes, posterior } from 'door-or-deal/monty-hall';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyEvenMontyRules, anyMontyRules, anySeededRng } from '../support/arbitraries';
import { range, walk } from '../support/play';
import { expectSum, ones, open, parse, pick, staying } from './shorthand';

const anyRules = fc.oneof(anyMontyRules(), anyEvenMontyRules(6, 3));
const asText = (rows) =>
  rows.map((row) => [row.prior, row.likelihood, row.probability].map((it) => it?.fraction ?? null));

test("Bayes's rule holds for each door and each host, and each column has its sum", () => {
  fc.assert(
    fc.property(anyRules, anySeededRng, (rules, rng) => {
      const game = createGame({ ...rules, rng });
      for (const { history } of walk(game, rng).map(game.view)) {
        const { doors, hosts, evidence } = posterior({ ...rules, history });
        for (const { prior, likelihood, probability } of [...doors, ...hosts]) {
          expect(likelihood === null).toBe(prior.value === 0);
          const [[a, b], [c, d], [e, f], [g, h]] = [
            probability,
            evidence,
            prior,
            likelihood ?? prior,
          ].map(({ fraction }) => parse(fraction));
          expect(a * c * f * h).toBe(e * g * b * d);
        }
        expect(hosts).toHaveLength(Array.isArray(rules.host) ? rules.host.length : 1);
        for (const column of ['prior', 'probability']) {
          expectSum(hosts, '1', column);
          expectSum(doors, `${rules.prizes}`, column);
        }
      }
    }),
  );
});

test('the evidence is the chance of the matching games of outcomes', () => {
  fc.assert(
    fc.property(anyRules, anySeededRng, fc.nat(), (rules, rng, cut) => {
      const game = createGame({ ...rules, rng });
      const whole = game.view(walk(game, rng).at(-1)).history;
      const history = whole.slice(0, cut % (whole.length + 1));
      const begins = (moves, start) =>
        JSON.stringify(moves.slice(0, start.length)) === JSON.stringify(start);
      // A player who makes the history's moves for sure.
      const strategy = (view) =>
        (begins(history, view.history) && history[view.history.length]) || { type: 'stay' };
      const { games } = outcomes({ ...rules, pick: whole[0].door, strategy });
      expectSum(
        games.filter((outcome) => begins(outcome.history, history)),
        posterior({ ...rules, history }).evidence.fraction,
      );
    }),
  );
});

test("a host's likelihood is the evidence under him alone", () => {
  const anyList = anyRules.filter(({ host }) => Array.isArray(host));
  fc.assert(
    fc.property(anyList, anySeededRng, (rules, rng) => {
      const game = createGame({ ...rules, rng });
      const { history } = game.view(walk(game, rng).at(-1));
      posterior({ ...rules, history }).hosts.forEach(({ likelihood }, index) => {
        const alone = () => posterior({ ...rules, host: rules.host[index].host, history }).evidence;
        if (likelihood?.value === 0) expect(alone).toThrow('impossible');
        else if (likelihood) expect(alone()).toEqual(likelihood);
      });
    }),
  );
});

describe.each([
  ['on counts', () => ({})],
  ['on the tree', (doors) => ({ prior: ones(doors) })],
])('%s', (_, way) => {
  test('equal hosts keep their own rows, and so does one of weight 0', () => {
    const host = [
      { host: 'hell', weight: 1 },
      { host: 'crawl', weight: 0 },
      { host: 'angelic', weight: 2 },
      { host: 'hell', weight: 3 },
    ];
    const { hosts, evidence } = posterior({ ...way(3), host, history: [pick(1), open(3)] });
    expect(evidence.fraction).toBe('2/9');
    expect(asText(hosts)).toEqual([
      ['1/6', '1/6', '1/8'],
      ['0', null, '0'],
      ['1/3', '1/3', '1/2'],
      ['1/2', '1/6', '3/8'],
    ]);
  });

  test('before the game there is nothing to explain', () => {
    const host = [{ host: 'hell', weight: 5 }];
    const { doors, hosts, evidence } = posterior({ ...way(3), host, history: [] });
    expect(evidence).toEqual({ fraction: '1', value: 1 });
    expect(asText(doors)).toEqual(range(3).map(() => ['1/3', '1', '1/3']));
    expect(asText(hosts)).toEqual([['1', '1', '1']]);
  });

  test('a denominator of 100 digits is shown, and 10^100 is not', () => {
    const host = { offerIfRight: 0.1, offerIfWrong: 0.1 };
    const after = (offers) =>
      posterior({ ...way(3), host, rounds: new Array(100).fill(0), history: staying(offers) });
    expect(after(99).evidence.fraction).toBe(`1/1${'0'.repeat(99)}`);
    const { doors, hosts, evidence } = after(100);
    expect(evidence).toBeNull();
    expect(asText([doors[0], hosts[0]])).toEqual([
      ['1/3', null, '1/3'],
      ['1', null, '1'],
    ]);
  });
});

test('on counts, the limit is as sharp where the digits come from the doors opened', () => {
  // Against the standard host, each set of doors is as likely as any other.
  let ways = 1n;
  for (let opened = 1; opened < 80; opened++) {
    ways = (ways * BigInt(1000 - opened)) / BigInt(opened);
    const history = [pick(1000), open(...range(opened, 1))];
    const { evidence } = posterior({ doors: 1000, rounds: [opened], history });
    expect(evidence?.fraction).toBe(ways < 10n ** 100n ? `1/${ways}` : undefined);
  }
  expect(ways).toBeGreaterThan(10n ** 110n);
});

test('half of 100,000 doors opened has probabilities, and no evidence', () => {
  const history = [pick(100_000), open(...range(50_000, 1))];
  const { doors, evidence } = posterior({ doors: 100_000, rounds: [50_000], history });
  expect(evidence).toBeNull();
  expect(asText([doors[0], doors[50_000], doors[99_999]])).toEqual([
    ['1/100000', null, '0'],
    ['1/100000', null, '99999/4999900000'],
    ['1/100000', null, '1/100000'],
  ]);
});

test("with several prizes, a door's prior is their share of the doors", () => {
  const { doors } = posterior({ doors: 4, prizes: 2, history: [pick(1), open(2)] });
  expect(asText(doors)).toEqual([
    ['1/2', '1/3', '1/2'],
    ['1/2', '0', '0'],
    ['1/2', '1/2', '3/4'],
    ['1/2', '1/2', '3/4'],
  ]);
});
