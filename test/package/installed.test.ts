import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { meanTolerance } from '../support/bounds';
import { outputOf, ROOT, scratch } from '../support/processes';
import { APP, tool } from './app';
import { installInto } from './install';

const INSTALLED = join(APP, 'node_modules/door-or-deal');

describe.each([
  ['the tarball', APP],
  ['a git URL', scratch().folder],
])('installed from %s', (_, cwd) => {
  beforeAll(() => {
    if (cwd !== APP)
      installInto(cwd, '--allow-git=root', `git+${pathToFileURL(ROOT.replace(/.$/, ''))}`);
  });

  const node = (type, script) =>
    JSON.parse(outputOf(process.execPath, [`--input-type=${type}`, '-e', script], { cwd }));

  test.each([
    ['import', 'module', 'await import'],
    ['require', 'commonjs', 'require'],
  ])('both games play through %s', (_, type, load) => {
    const { phases, rate, isShared } = node(
      type,
      `const monty = ${load}('door-or-deal/monty-hall');
      const deal = ${load}('door-or-deal/deal-or-no-deal');
      const root = ${load}('door-or-deal');
      const phases = [monty.createGame(), deal.createGame()].map((game) => {
        let state = game.start();
        for (let action; (action = game.legalActions(state).at(-1)); ) state = game.play(state, action);
        return game.view(state).phase;
      });
      console.log(JSON.stringify({
        phases,
        rate: monty.simulate().strategies.switch.winRate,
        isShared: root.montyHall.simulate === monty.simulate && root.GameError === deal.GameError,
      }));`,
    );
    expect({ phases, isShared }).toEqual({ phases: ['over', 'over'], isShared: true });
    expect(Math.abs(rate - 2 / 3)).toBeLessThan(meanTolerance(100_000));
  });

  test('an error of one build is an instance of the class of the other', () => {
    const script = `
      const { GameError: Required } = require('door-or-deal');
      import('door-or-deal').then(({ GameError: Imported }) => console.log(JSON.stringify([
        Required === Imported,
        new Required('TOO_LARGE', '') instanceof Imported,
        new Imported('TOO_LARGE', '') instanceof Required,
      ])));`;
    expect(node('commonjs', script)).toEqual([false, true, true]);
  });

  test("the root's namespaces have just their entries' exports under require", () => {
    const script = `
      const { montyHall, dealOrNoDeal } = require('door-or-deal');
      const entries = [require('door-or-deal/monty-hall'), require('door-or-deal/deal-or-no-deal')];
      console.log(JSON.stringify([[montyHall, dealOrNoDeal], entries].map((all) => all.map(Object.keys))));`;
    const [namespaces, entries] = node('commonjs', script);
    expect(namespaces).toEqual(entries);
  });

  test('the command runs', () => {
    const command = join(cwd, 'node_modules/.bin/door-or-deal');
    expect(outputOf(command, ['play', 'monty-hall'], { input: '2\n1\nn\n' })).toMatch(
      /You (win|lose)/,
    );
  });
});

describe('where `exports` is ignored, as in Jest 27, webpack 4 and Metro', () => {
  const { folder } = scratch();
  beforeAll(() => {
    const copy = join(folder, 'node_modules/door-or-deal');
    cpSync(INSTALLED, copy, { recursive: true });
    const manifest = JSON.parse(readFileSync(join(copy, 'package.json')));
    writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, exports: undefined }));
  });

  const SCRIPT = `
    const { dealOrNoDeal, GameError, montyHall } = require('door-or-deal');
    console.log(
      montyHall.evaluate({ strategy: 'switch' }).win.fraction,
      dealOrNoDeal.calculateOffer({ banker: 'fair', remaining: [1, 3] }),
      montyHall.GameError === GameError && dealOrNoDeal.GameError === GameError,
    );`;
  const bundled = (mainFields) =>
    buildSync({
      stdin: { contents: SCRIPT, resolveDir: folder },
      mainFields,
      bundle: true,
      write: false,
    }).outputFiles[0].text;

  test.each([
    ['required by its `main`', () => SCRIPT],
    ['bundled from its `module`', () => bundled(['module'])],
  ])('the root entry loads, %s', (_, script) => {
    expect(outputOf(process.execPath, [], { cwd: folder, input: script() })).toBe('2/3 2 true\n');
  });
});

test('it brings no other package, and only its command imports Node', () => {
  expect(readdirSync(join(APP, 'node_modules')).filter((name) => name[0] !== '.')).toEqual([
    'door-or-deal',
  ]);
  const usesNode = (name) => /['"]node:/.test(readFileSync(join(INSTALLED, 'dist', name), 'utf8'));
  expect(readdirSync(join(INSTALLED, 'dist')).filter(usesNode)).toEqual(['cli.js']);
});

test('every package that the command bundles has its licence in the package', () => {
  const read = (name) => readFileSync(join(INSTALLED, 'dist', name), 'utf8');
  const modules = read('cli.js').matchAll(/^\/\/ (.*node_modules\/((?:@[^/]+\/)?[^/]+))\//gm);
  const folders = new Map([...modules].map(([, folder, name]) => [name, folder]));
  expect([...folders.keys()]).toEqual(
    expect.arrayContaining(['jsonc-parser', 'string-width', 'get-east-asian-width']),
  );
  for (const [name, folder] of folders) {
    const notice = read('cli.js.LICENSE.txt').split(`== ${name} `)[1]?.split('\n== ')[0];
    expect(notice, folder).toMatch(/Copyright[^]*Permission/);
  }
});

test('every link of the installed README and guides leads to a file', () => {
  const guides = readdirSync(join(INSTALLED, 'docs')).filter((name) => name.endsWith('.md'));
  const targets = ['README.md', 'CHANGELOG.md', ...guides.map((name) => `docs/${name}`)].flatMap(
    (page) => {
      const links = readFileSync(join(INSTALLED, page), 'utf8').match(/(?<=]\()[^)#:]+(?=[)#])/g);
      return (links ?? []).map((link) => join(INSTALLED, dirname(page), link));
    },
  );
  expect(targets.length).toBeGreaterThan(guides.length);
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});

test('publint finds nothing', () => {
  expect(tool('publint', ['run', inject('tarball'), '--strict'])).toContain('All good');
});

test('attw finds nothing', () => {
  expect(tool('attw', [inject('tarball')])).toContain('No problems found');
});

describe.each([
  ['monty-hall', 'banker'],
  ['deal-or-no-deal', 'prizeDoors'],
])('bundled from %s', (entry, ofOtherGame) => {
  const bundle = (names) =>
    buildSync({
      stdin: { contents: `export ${names} from 'door-or-deal/${entry}'`, resolveDir: APP },
      bundle: true,
      minify: true,
      format: 'esm',
      write: false,
    }).outputFiles[0].text;

  test('createGame is at most 11 kB gzipped', () => {
    expect(gzipSync(bundle('{ createGame }')).length).toBeLessThanOrEqual(11_000);
  });

  test('createGame brings neither the other game, a solver nor a simulator', () => {
    expect(bundle('*')).not.toContain(ofOtherGame);
    for (const mark of ['use simulate', 'fingerprint']) {
      expect(bundle('*')).toContain(mark);
      expect(bundle('{ createGame }')).not.toContain(mark);
    }
  });
});
