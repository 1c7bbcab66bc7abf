// One seed in all three JavaScript engines: V8, JavaScriptCore (in Bun) and SpiderMonkey (in Firefox).

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { buildSync } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { APP, writeInApp } from '../package/app';
import { outputOf, scratch } from '../support/processes';
import { findProgram, launchChromium } from './browser';

const source = readFileSync(new URL('games.js', import.meta.url), 'utf8');
const script = join(APP, writeInApp('games.js', source));
const profile = scratch();

const env = { DENO_NO_UPDATE_CHECK: '1', DO_NOT_TRACK: '1' };
const gamesIn = (program, ...args) =>
  JSON.parse(outputOf(program, [...args, script], { cwd: APP, env }));
const inNode = gamesIn(process.execPath);

test.each(['bun', 'deno'])('a seed gives the same games in %s as in Node', (program) => {
  expect(gamesIn(program, 'run')).toEqual(inNode);
});

/** It posts what the script prints, or else its error, so that a browser needs no driver. */
const PAGE = `<!doctype html><meta charset="utf-8"><script type="module">
  console.log = (body) => fetch('/', { method: 'POST', body });
  import('/script.js').catch((error) => console.log(JSON.stringify(String(error))));
</script>`;

const SCRIPTS = {
  // No bundler and no import map: the browser loads the installed files themselves.
  'as a plain module': () =>
    source.replace("'door-or-deal'", "'/node_modules/door-or-deal/dist/index.js'"),
  'bundled and minified': () =>
    buildSync({ entryPoints: [script], bundle: true, minify: true, write: false }).outputFiles[0]
      .text,
};

const BROWSERS = {
  async Chromium(url) {
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    await (await browser.newPage()).goto(url);
  },
  Firefox(url) {
    // Offline, Firefox still reaches this computer, and calls none of its own services.
    profile.write('user.js', 'user_pref("network.manage-offline-status", false);\n');
    const args = ['--headless', '--offline', '--no-remote', '--profile', profile.folder, url];
    const firefox = spawn(findProgram('firefox-esr', 'firefox'), args, {
      env: { ...process.env, HOME: profile.folder },
      stdio: 'ignore',
    });
    const exited = once(firefox, 'exit');
    onTestFinished(() => firefox.kill() && exited);
  },
};

test.each([
  ['Chromium', 'bundled and minified'],
  ['Chromium', 'as a plain module'],
  ['Firefox', 'as a plain module'],
])('a seed gives the same games in %s, %s, as in Node', async (browser, form) => {
  const server = createServer(async (request, response) => {
    const { method, url } = request;
    if (method === 'POST') server.emit('result', await text(request));
    const isScript = url.endsWith('.js');
    response.setHeader('content-type', isScript ? 'text/javascript' : 'text/html');
    if (url === '/script.js') response.end(SCRIPTS[form]());
    else response.end(isScript ? readFileSync(join(APP, url)) : PAGE);
  });
  onTestFinished(() => server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const [[result]] = await Promise.all([
    once(server, 'result'),
    BROWSERS[browser](`http://127.0.0.1:${server.address().port}/`),
  ]);
  expect(JSON.parse(result)).toEqual(inNode);
});
