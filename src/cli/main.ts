#!/usr/bin/env node
import { awaitLateSignal, INTERRUPTED } from './interrupt';
import { FAILED, run } from './run';
import { warn } from './terminal';

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') {
    warn(`cannot write the output: ${error.message}`);
    process.exit(FAILED);
  }
  // It is not an error if the reader stops early, as `head` does.
  void awaitLateSignal().then((isInterrupted) => process.exit(isInterrupted ? INTERRUPTED : 0));
});
// If a message cannot be written, there is nowhere left to say so.
process.stderr.on('error', () => {});

process.exitCode = await run(process.argv.slice(2));
