import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { APP } from '../package/app';
import { outputOf } from '../support/processes';
import { launchChromium } from './browser';

const script = join(APP, 'games.js');
copyFileSync(new URL('games.js', import.meta.url), script);

const env = { DENO_NO_UPDATE_CHECK: '1', DO_NOT_TRACK: '1' };
const gamesIn = (program, ...args) =>
  JSON.parse(outputOf(program, [...args, script], { cwd: APP, env }));
const inNode = gamesIn(process.execPath);

test.each(['bun', 'deno'])('a seed gives the same games in %s as in Node', (program) => {
  expect(gamesIn(program, 'run')).toEqual(inNode);
});

test('a seed gives the same games in Chromium as in Node', async () => {
  const [bundle] = buildSync({
    entryPoints: [script],
    bundle: true,
    minify: true,
    write: false,
  }).outputFiles;
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    const [message] = await Promise.all([
      page.waitForEvent('console', { timeout: 100_000 }),
      page.addScriptTag({ content: bundle.text }),
    ]);
    expect(JSON.parse(message.text())).toEqual(inNode);
  } finally {
    await browser.close();
  }
});
