// Ctrl-C. A simulation can run inside a game, and then Ctrl-C must stop only the simulation.

/** The exit status after Ctrl-C. */
export const INTERRUPTED = 130;

const handlers: (() => void)[] = [];
let interrupted = false;

function handleSignal(): void {
  interrupted = true;
  handlers.at(-1)!();
}

/** Runs `task`. Until it ends, Ctrl-C calls `handler`, unless a task inside it has its own. */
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

export function wasInterrupted(): boolean {
  return interrupted;
}
