// Ctrl-C. A simulation can run inside a game, and then Ctrl-C must stop only the simulation.

import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';

/** The exit status after Ctrl-C. */
export const INTERRUPTED = 130;

const SIGNAL_DELAY_MS = 20;

const handlers: (() => void)[] = [];
let interrupted = false;

function handleSignal(): void {
  interrupted = true;
  handlers.at(-1)!();
}

/** Runs `task`. Until it ends, Ctrl-C calls `handler`, unless a nested task has its own. */
export async function onInterrupt<Result>(
  handler: () => void,
  task: () => Promise<Result>,
): Promise<Result> {
  if (handlers.push(handler) === 1) process.on('SIGINT', handleSignal);
  try {
    return await task();
  } finally {
    handlers.pop();
    if (handlers.length === 0) process.off('SIGINT', handleSignal);
  }
}

/**
 * Ctrl-C also stops the other programs of a pipeline, and a closed pipe may be noticed just before
 * the signal arrives. This waits for such a signal, and returns whether there has been a Ctrl-C.
 */
export async function awaitLateSignal(): Promise<boolean> {
  await sleep(SIGNAL_DELAY_MS);
  // Timers run before signal handlers in a turn of the event loop.
  await nextTurn();
  return interrupted;
}
