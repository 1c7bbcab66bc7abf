#!/usr/bin/env node
import { INTERRUPTED, wasInterrupted } from './interrupt';
import { FAILED, run } from './run';
import { warn } from './terminal';

/** Ctrl-C stops a pipe's reader too, and the broken pipe may be noticed this long before the signal. */
const SIGNAL_DELAY_MS = 20;

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') {
    warn(`cannot write the output: ${error.message}`);
    process.exit(FAILED);
  }
  // A reader that has seen enough, such as `head`, is no fault.
  setTimeout(() => process.exit(wasInterrupted() ? INTERRUPTED : 0), SIGNAL_DELAY_MS);
});
// If a message cannot be written, there is nowhere left to say so.
process.stderr.on('error', () => {});

process.exitCode = await run(process.argv.slice(2));
