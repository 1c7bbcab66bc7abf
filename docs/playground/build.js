// Bundles the playground into the docs site. With --serve, it then serves the site on this computer.

import { copyFileSync } from 'node:fs';
import { context, stop } from 'esbuild';

const bundler = await context({
  bundle: true,
  minify: true,
  // The root's tsconfig would resolve the imports of src/front-end to the library's source, not its build.
  tsconfig: 'docs/tsconfig.json',
  entryPoints: ['docs/playground/index.html', 'docs/playground/main.ts'],
  outdir: 'docs/site/playground',
  banner: { js: '// This bundle includes uPlot, whose licence is in uPlot.LICENSE.txt.' },
  loader: { '.html': 'copy' },
});
await bundler.rebuild();
copyFileSync('node_modules/uplot/LICENSE', 'docs/site/playground/uPlot.LICENSE.txt');

if (process.argv.includes('--serve')) {
  const port = process.env.PORT ? Number(process.env.PORT) : undefined;
  const server = await bundler.serve({ servedir: 'docs/site', host: '127.0.0.1', port });
  // Otherwise esbuild's own process can outlive this one, and keep its output open.
  process.once('SIGTERM', stop);
  console.log(`The playground is at http://127.0.0.1:${server.port}/playground/`);
} else {
  await bundler.dispose();
}
