// Packs the built package, and installs the tarball in an app outside the checkout.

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
  // The root's values reach every project, so those of one run share a tarball.
  const root = project.vitest.getRootProject();
  if (root.getProvidedContext().app) return;
  const app = mkdtempSync(join(tmpdir(), 'door-or-deal-app-'));
  npm(['pack', '--ignore-scripts', '--pack-destination', app]);
  const tarball = join(app, readdirSync(app)[0]);
  installInto(app, tarball);
  root.provide('app', app);
  root.provide('tarball', tarball);
  return () => rmSync(app, { recursive: true });
}
