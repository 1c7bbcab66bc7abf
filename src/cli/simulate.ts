import { setImmediate as nextTurn } from 'node:timers/promises';
import type { RunResult } from 'door-or-deal/monty-hall';
import { type Cell, csvLine } from './csv';
import { counted } from './format';
import type { Command } from './flags';
import { INTERRUPTED, onInterrupt } from './interrupt';
import { paint, say, sayJson, showStatus, stream, warn } from './terminal';
import { printable } from './text';

export interface Batches<View> {
  readonly trials: number;
  readonly batchSize: number;
  readonly onTrial?: (game: { trial: number; strategy: string; view: View }) => void;
}

/** How one game is simulated, and how its result reads. */
export interface Report<Tally, View> {
  readonly title: string;
  /** Bad options throw at the call. */
  run(batches: Batches<View>): Iterable<RunResult<string, Tally>>;
  table(result: RunResult<string, Tally>): string[];
  /** The CSV columns after `trial` and `strategy`. */
  readonly columns: Readonly<Record<string, (game: View) => Cell>>;
}

const DEFAULT_TRIALS = 100_000;
const LARGEST_BATCH = 1_000_000;
/** A batch's rows are held until it ends. */
const LARGEST_BATCH_OF_ROWS = 1000;
const BATCH_MS = 15;
const PROGRESS_MS = 250;

/** Runs a simulation, prints it, and returns the exit status. Ctrl-C prints the result so far. */
export async function simulate<Tally, View>(
  report: Report<Tally, View>,
  { trials = DEFAULT_TRIALS, json, csv }: Command,
): Promise<number> {
  if (csv) {
    // A slow reader could keep the next batch waiting for ever, so Ctrl-C does not wait for it.
    await onInterrupt(
      () => process.exit(INTERRUPTED),
      () => streamRows(report, trials),
    );
    return 0;
  }
  const result = await runWithProgress(report, trials);
  const isCutShort = result.trials < trials;
  if (isCutShort) warn(`stopped after ${counted(result.trials, 'game')}`);
  if (json) sayJson(result);
  else printReport(report, result);
  return isCutShort ? INTERRUPTED : 0;
}

export function printReport<Tally, View>(
  report: Report<Tally, View>,
  result: RunResult<string, Tally>,
): void {
  const run = `${counted(result.trials, 'game')} for each strategy, seed ${printable(`${result.seed}`)}`;
  say(`${paint('bold', report.title)}: ${run}`, '', ...report.table(result));
}

export function runWithProgress<Tally, View>(
  report: Report<Tally, View>,
  trials: number,
): Promise<RunResult<string, Tally>> {
  let isStopped = false;
  const stop = (): boolean => (isStopped = true);
  return onInterrupt(stop, async () => {
    let result: RunResult<string, Tally> | undefined;
    const start = performance.now();
    let shownAt = start;
    const batchSize = batchSizeFor(report, Math.min(trials, LARGEST_BATCH));
    for (result of report.run({ trials, batchSize })) {
      // A signal is heard only between two turns of the event loop.
      await nextTurn();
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

/** Plays no batch until the reader has taken the one before, so that memory stays flat. */
async function streamRows<Tally, View>(report: Report<Tally, View>, trials: number): Promise<void> {
  const cells = Object.values(report.columns);
  let rows = csvLine(['trial', 'strategy', ...Object.keys(report.columns)]);
  const batches = report.run({
    trials,
    batchSize: batchSizeFor(report, Math.min(trials, LARGEST_BATCH_OF_ROWS), () => {}),
    onTrial({ trial, strategy, view }) {
      rows += csvLine([trial, printable(strategy), ...cells.map((cell) => cell(view))]);
    },
  });
  for (const result of batches) {
    await stream(rows);
    rows = '';
    await nextTurn();
    // The rows have no place for the seed, and a person may want the same games again.
    if (result.trials === trials) showStatus(`seed ${printable(`${result.seed}`)}\n`);
  }
}

/**
 * Finds a batch that is over soon enough for Ctrl-C to feel instant. Under some rules a trial takes
 * nanoseconds, and under others most of a second, so this times ever larger batches.
 */
function batchSizeFor<Tally, View>(
  report: Report<Tally, View>,
  largest: number,
  onTrial?: () => void,
): number {
  function isSlow(size: number): boolean {
    const start = performance.now();
    Array.from(report.run({ trials: size, batchSize: size, onTrial }));
    return performance.now() - start > BATCH_MS;
  }

  let size = 1;
  // A batch is timed twice before it counts as slow, in case the computer was busy the first time.
  while (size < largest && !(isSlow(size) && isSlow(size))) size *= 10;
  return size;
}
