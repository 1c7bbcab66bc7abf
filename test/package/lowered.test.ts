// An app's build may lower the package for old browsers. These are the tools that do it.

import { transformSync as babel } from '@babel/core';
import { transformSync as swc } from '@swc/core';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { outputOf, ROOT } from '../support/processes';
import { APP, writeInApp } from './app';

const PROGRAM = `
  import { dealOrNoDeal as deal, GameError, montyHall as monty, seededRng } from 'door-or-deal';

  function errorOf(attempt) {
    try { attempt(); } catch (error) {
      return [error instanceof GameError, error instanceof Error, error.code, error.message];
    }
  }
  function lastView(entry, rules) {
    const game = entry.createGame({ ...rules, rng: seededRng(1) });
    let state = game.start();
    for (let move; (move = game.legalActions(state).at(-1)); ) state = game.play(state, move);
    return game.view(game.restore(JSON.stringify(state)));
  }
  const host = [{ host: { offerIfWrong: 0.7, prefers: [1, 2, 0.1] } }, { host: 'ignorant' }];
  const board = { amounts: [1, 10, 100, 1000, 5000], swapOffers: true, banker: 'uk' };
  const utility = { riskAversion: 2, wealth: 100 };
  const calls = [{ remaining: [1, 100, 5000], offer: 900, decision: 'deal' }];

  console.log(JSON.stringify({
    third: monty.evaluate({ host: { offerIfWrong: 0.5 }, strategy: 'switch' }).win.fraction,
    error: errorOf(() => monty.createGame({ doors: 2 })),
    others: [
      errorOf(() => deal.createGame().restore('{}')),
      errorOf(() => monty.outcomes({ doors: 1e6, strategy: 'stay' })),
      lastView(monty, { host }),
      lastView(deal, { edition: 'it', swapOffers: true }),
      monty.simulate({ host, seed: 1, trials: 5000 }),
      monty.outcomes({ host, strategy: 'random' }),
      monty.posterior({ host, history: [{ type: 'pick', door: 1 }, { type: 'open', doors: [2] }] }),
      monty.posterior({ doors: 50, history: [{ type: 'pick', door: 1 }] }),
      monty.solve({ host }),
      deal.merge([deal.simulate({ ...board, seed: 1, trials: 500 })]),
      deal.solve({ ...board, utility }),
      deal.estimateRiskAversion({ ...board, calls, wealth: 100 }),
    ],
  }));`;

const bundle = buildSync({
  stdin: { contents: PROGRAM, resolveDir: APP },
  bundle: true,
  format: 'iife',
  write: false,
}).outputFiles[0].text;

const answersOf = (name, code) =>
  JSON.parse(outputOf(process.execPath, [writeInApp(`${name}.cjs`, code)], { cwd: APP }));

test.each([
  [
    'Babel',
    () => babel(bundle, { cwd: ROOT, presets: [['@babel/preset-env', { targets: 'ie 11' }]] }),
  ],
  ['SWC', () => swc(bundle, { jsc: { target: 'es5' } })],
])('lowered to ES5 by %s, it gives the same answers and errors', (name, lower) => {
  const { code } = lower();
  expect(code).toMatch(/class_?call_?check/i);
  const answers = answersOf(name, code);
  expect(answers.third).toBe('1/3');
  expect(answers.error).toEqual([true, true, 'INVALID_OPTIONS', expect.stringContaining('doors')]);
  expect(answers).toEqual(answersOf('plain', bundle));
});
