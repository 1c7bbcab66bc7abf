// Records what a release gives: node test/compatibility/record.js <commit>
// It builds that commit, and writes test/fixtures/releases/<version>.json, which must not exist yet.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { generateCases } from './cases.js';
import { digests, observe } from './observe.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

function build(commit, folder) {
  const archive = execFileSync('git', ['archive', commit], { cwd: ROOT, maxBuffer: 2 ** 28 });
  execFileSync('tar', ['-x'], { cwd: folder, input: archive });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  execFileSync('npm', ['run', 'build', '--', '--no-dts'], { cwd: folder });
  return import(pathToFileURL(join(folder, 'dist/index.js')));
}

function record(library) {
  const fields = new Set();
  const shorten = (_, figure) => (typeof figure === 'number' ? +figure.toPrecision(12) : figure);
  const cases = generateCases(library.seededRng('cases')).map((subject) => {
    const { results, ...measured } = observe(library, subject);
    const known = digests(subject.game, results, (path) => fields.add(path));
    return JSON.stringify({
      ...subject,
      digests: known,
      ...JSON.parse(JSON.stringify(measured, shorten)),
    });
  });
  return `"fields":${JSON.stringify([...fields].sort())},\n"cases":[\n${cases.join(',\n')}\n]`;
}

const [commit] = process.argv.slice(2);
if (!commit) throw new Error('name the commit of the release');
const folder = mkdtempSync(join(tmpdir(), 'door-or-deal-release-'));
try {
  const library = await build(commit, folder);
  const { version } = JSON.parse(readFileSync(join(folder, 'package.json')));
  const text = `{"commit":${JSON.stringify(commit)},\n${record(library)}}\n`;
  writeFileSync(join(ROOT, `test/fixtures/releases/${version}.json`), text, { flag: 'wx' });
} finally {
  rmSync(folder, { recursive: true });
}
