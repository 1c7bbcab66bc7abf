// The manual's recipe for a hint in a Web Worker, bundled and run as it stands.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { advise } from 'door-or-deal/deal-or-no-deal';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { ROOT } from '../support/processes';
import { useChromium } from './browser';

const guide = readFileSync(join(ROOT, 'docs/recipes.md'), 'utf8');
const blocks = [...guide.matchAll(/^```js\n(.*?)^```$/gms)].map(([, code]) => code);
const [worker, hint] = ['hint-worker.js', 'hint.js'].map((name) =>
  blocks.find((code) => code.startsWith(`// ${name}\n`)),
);

const bundle = (contents) =>
  buildSync({ stdin: { contents, resolveDir: ROOT }, bundle: true, format: 'esm', write: false })
    .outputFiles[0].text;

const FILES = {
  '/': { contentType: 'text/html', body: '<!doctype html><link rel="icon" href="data:,">' },
  '/hint-worker.js': { contentType: 'text/javascript', body: bundle(worker) },
  '/hint.js': {
    contentType: 'text/javascript',
    body: bundle(`${hint}\nexport { createGame } from 'door-or-deal/deal-or-no-deal';`),
  },
};

const newPage = useChromium();

async function open(files) {
  const page = await newPage();
  await page
    .context()
    .route('http://127.0.0.1:8123/**', (route) =>
      route.fulfill(files[new URL(route.request().url()).pathname]),
    );
  await page.goto('http://127.0.0.1:8123/');
  return page;
}

test('every hint is rejected if the worker cannot load', async () => {
  const body = "import 'door-or-deal/deal-or-no-deal';";
  const page = await open({
    ...FILES,
    '/hint-worker.js': { contentType: 'text/javascript', body },
  });
  const errors = await page.evaluate(`(async () => {
    const { createGame, hint } = await import('/hint.js');
    const game = createGame();
    const ask = () => hint(game, game.start()).catch(({ message }) => message);
    return [await ask(), await ask()];
  })()`);
  expect(errors).toEqual(['the hint worker failed', 'the hint worker failed']);
});

test('the worker gives the advice, or the reason that there is none', async () => {
  const page = await open(FILES);
  // As text, because the test runner would rewrite a dynamic import in a function.
  const { view, advice, error } = await page.evaluate(`(async () => {
    const { createGame, hint } = await import('/hint.js');
    const game = createGame({ edition: 'uk' });
    let state = game.start();
    while (game.view(state).phase !== 'decide') state = game.play(state, game.legalActions(state)[0]);
    const [advice, error] = await Promise.all([
      hint(game, state),
      hint(game, game.start()).catch(({ message }) => message),
    ]);
    return { view: game.view(state), advice, error };
  })()`);
  expect(advice).toEqual(advise({ edition: 'uk', ...view }));
  expect(error).toContain('without an offer');
});
