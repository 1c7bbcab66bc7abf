// Packs the package once, and installs the tarball in an app outside the checkout.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export function installInto(app, ...source) {
  writeFileSync(join(app, 'package.json'), '{ "private": true, "type": "module" }');
  npm(['install', '--no-audit', '--no-fund', ...source], app);
}

function npm(args, cwd) {
  // Under `npm publish --dry-run`, these would inherit the flag, and do nothing.
  execFileSync('npm', [...args, '--dry-run=false'], { cwd, stdio: 'pipe' });
}

export function setup(project) {
  const app = mkdtempSync(join(tmpdir(), 'door-or-deal-app-'));
  npm(['pack', '--pack-destination', app]);
  const tarball = join(app, readdirSync(app)[0]);
  installInto(app, tarball);
  project.provide('app', app);
  project.provide('tarball', tarball);
  return () => rmSync(app, { recursive: true });
}
