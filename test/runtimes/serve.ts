// Serves the docs site for the whole run, as `npm run playground` does.

import { spawn } from 'node:child_process';
import { once } from 'node:events';

export async function setup(project) {
  const server = spawn(process.execPath, ['docs/playground/build.js', '--serve'], {
    env: { ...process.env, PORT: '0' },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const [printed] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  const [origin] = /http:\/\/[^/]+(?=\/)/.exec(printed) ?? [];
  if (!origin) throw new Error('the docs site could not be served');
  project.provide('site', origin);
  return () => server.kill();
}
