// `npm run bench` runs every suite, and `npm run bench -- solver` just the ones named.

import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';

const SUITES = ['simulators', 'variants', 'pool', 'exact', 'solver', 'server', 'growth'];

const named = process.argv.slice(2);
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const suite of named.length ? named : SUITES) {
  console.log(`\n${suite}`);
  const file = fileURLToPath(new URL(`${suite}.js`, import.meta.url));
  execFileSync(process.execPath, [file], { stdio: 'inherit' });
}
