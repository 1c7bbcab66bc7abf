import { setImmediate as breathe } from 'node:timers/promises';
import type { RunResult } from 'door-or-deal/monty-hall';
import { counted } from './figures';
import type { Command } from './flags';
import { INTERRUPTED, onInterrupt } from './interrupt';
import { paint, say, showStatus, warn } from './terminal';
import { plain } from './text';

/** How one game is simulated, and how its result reads. */
export interface Report<Tally> {
  readonly title: string;
  /** Bad options throw at the call. */
  run(trials: number, batchSize: number): Iterable<RunResult<string, Tally>>;
  table(result: RunResult<string, Tally>): string[];
}

const DEFAULT_TRIALS = 100_000;
const LARGEST_BATCH = 1_000_000;
const BATCH_MS = 15;
const PROGRESS_MS = 250;

/** Runs a simulation, prints it, and returns the exit status. Ctrl-C prints the result so far. */
export async function simulate<Tally>(report: Report<Tally>, command: Command): Promise<number> {
  const { trials = DEFAULT_TRIALS } = command;
  const result = await runWithProgress(report, trials);
  const isCutShort = result.trials < trials;
  if (isCutShort) warn(`stopped after ${counted(result.trials, 'game')}`);
  if (command.json) say(toJson(result));
  else printReport(report, result);
  return isCutShort ? INTERRUPTED : 0;
}

export function printReport<Tally>(report: Report<Tally>, result: RunResult<string, Tally>): void {
  const run = `${counted(result.trials, 'game')} for each strategy, seed ${plain(`${result.seed}`)}`;
  say(`${paint('bold', report.title)}: ${run}`, '', ...report.table(result));
}

export function runWithProgress<Tally>(
  report: Report<Tally>,
  trials: number,
): Promise<RunResult<string, Tally>> {
  let isStopped = false;
  const stop = (): boolean => (isStopped = true);
  return onInterrupt(stop, async () => {
    let result: RunResult<string, Tally> | undefined;
    const start = performance.now();
    let shownAt = start;
    for (result of report.run(trials, batchSizeFor(report, trials))) {
      // A signal is heard only between two turns of the event loop.
      await breathe();
      if (isStopped) break;
      if (performance.now() - shownAt < PROGRESS_MS) continue;
      shownAt = performance.now();
      const done = `${Math.floor((100 * result.trials) / trials)}%`;
      showStatus(`${counted(result.trials, 'game')}, ${done} done; Ctrl-C shows the result so far`);
    }
    if (shownAt > start) showStatus('');
    return result!;
  });
}

/**
 * Finds a batch that is over soon enough for Ctrl-C to feel instant. Under some rules a trial takes
 * nanoseconds, and under others most of a second, so this times ever larger batches.
 */
function batchSizeFor(report: Report<unknown>, trials: number): number {
  function isSlow(size: number): boolean {
    const start = performance.now();
    Array.from(report.run(size, size));
    return performance.now() - start > BATCH_MS;
  }

  let size = 1;
  // A batch is timed twice before it counts as slow, in case the computer was busy the first time.
  while (size < Math.min(trials, LARGEST_BATCH) && !(isSlow(size) && isSlow(size))) size *= 10;
  return size;
}

/** Also escapes the control characters that `JSON.stringify` lets through, which a seed may have. */
function toJson(result: unknown): string {
  return JSON.stringify(result, null, 2).replace(
    /[\x7f-\x9f\p{Bidi_C}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
