import { setImmediate as nextTurn } from 'node:timers/promises';
import type { RunResult } from 'door-or-deal/monty-hall';
import { counted } from '../front-end/format';
import { printable } from '../front-end/text';
import { comparisonTable, type ComparisonWording } from './comparison';
import { type Cell, csvLine } from './csv';
import type { Command } from './flags';
import { INTERRUPTED, onInterrupt } from './interrupt';
import { paint, say, sayJson, showStatus, stream, warn } from './terminal';
import { wrap } from './columns';

export interface Batches<View> {
  readonly trials: number;
  readonly batchSize: number;
  readonly onTrial?: (game: { trial: number; strategy: string; view: View }) => void;
}

/** How one game is simulated, and how its result is shown. */
export interface Simulator<Tally = unknown, View = unknown> {
  readonly heading: string;
  /** Throws for bad options when called, before any batch is played. */
  run(batches: Batches<View>): Iterable<RunResult<string, Tally>>;
  describe(result: RunResult<string, Tally>): { table: string[]; notes: string[] };
  readonly comparison: ComparisonWording;
  /** A game's CSV cells after `trial` and `strategy`, under their headings. */
  cellsOf(game: View): Readonly<Record<string, Cell>>;
}

type Result = RunResult<string, unknown>;

const DEFAULT_TRIALS = 100_000;
const MAX_BATCH = 1_000_000;
/** Smaller, because a batch's CSV rows are held in memory until it ends. */
const MAX_BATCH_OF_ROWS = 1000;
const BATCH_MS = 15;
const PROGRESS_MS = 250;

/** Runs a simulation, prints it, and returns the exit status. Ctrl-C prints the result so far. */
export async function simulate(
  simulator: Simulator,
  { trials = DEFAULT_TRIALS, json, csv, seed }: Command,
): Promise<number> {
  if (csv) {
    // A slow reader could keep the next batch waiting forever, so Ctrl-C exits immediately.
    await onInterrupt(
      () => process.exit(INTERRUPTED),
      () => streamRows(simulator, trials, seed === undefined),
    );
    return 0;
  }
  const result = await runWithProgress(simulator, trials);
  const isCutShort = result.trials < trials;
  if (isCutShort) warn(`stopped after ${counted(result.trials, 'game')}`);
  if (json) sayJson(result);
  else printResult(simulator, result);
  return isCutShort ? INTERRUPTED : 0;
}

export function printResult(simulator: Simulator, result: Result): void {
  const run = `${counted(result.trials, 'game')} for each strategy, seed ${printable(`${result.seed}`)}`;
  const { baseline, differences } = result;
  const { table, notes } = simulator.describe(result);
  const hasIntervals = simulator.comparison.format !== null;
  if (hasIntervals)
    notes.push('The 95% interval is a confidence interval: the likely range of the true value.');
  if (Object.keys(differences).length > 1) {
    if (baseline !== null)
      table.push('', ...comparisonTable(baseline, differences, simulator.comparison));
    notes.push(
      baseline === null
        ? 'To compare the strategies game by game, use simulate --baseline NAME.'
        : `Where ${hasIntervals ? 'an interval includes 0' : 'it is unclear'}, these games cannot tell which is better.`,
    );
  }
  say(simulator.heading, run, '', ...table, '');
  say(...notes.map((note) => wrap(paint('dim', note))));
}

export function runWithProgress(simulator: Simulator, trials: number): Promise<Result> {
  let isStopped = false;
  const stop = (): boolean => (isStopped = true);
  return onInterrupt(stop, async () => {
    let result: Result | undefined;
    const start = performance.now();
    let shownAt = start;
    const batchSize = batchSizeFor(simulator, Math.min(trials, MAX_BATCH));
    for (result of simulator.run({ trials, batchSize })) {
      // Signal handlers run only between two turns of the event loop.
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
async function streamRows(simulator: Simulator, trials: number, showsSeed: boolean): Promise<void> {
  let [rows, hasHeader] = ['', false];
  const batches = simulator.run({
    trials,
    batchSize: batchSizeFor(simulator, Math.min(trials, MAX_BATCH_OF_ROWS), () => {}),
    onTrial({ trial, strategy, view }) {
      const cells = { trial, strategy: printable(strategy), ...simulator.cellsOf(view) };
      if (!hasHeader) [rows, hasHeader] = [csvLine(Object.keys(cells)), true];
      rows += csvLine(Object.values(cells));
    },
  });
  for (const result of batches) {
    // The rows have no column for the seed. It comes first, since the reader may stop at any row.
    if (showsSeed) warn(`to repeat these games, add --seed ${result.seed}`);
    showsSeed = false;
    await stream(rows);
    rows = '';
    await nextTurn();
  }
}

/**
 * Finds a batch size small enough for Ctrl-C to feel instant. A trial takes from nanoseconds to most
 * of a second, depending on the rules, so this times larger and larger batches.
 */
function batchSizeFor(simulator: Simulator, largest: number, onTrial?: () => void): number {
  function isSlow(size: number): boolean {
    const start = performance.now();
    Array.from(simulator.run({ trials: size, batchSize: size, onTrial }));
    return performance.now() - start > BATCH_MS;
  }

  let size = 1;
  // A batch is timed twice before it counts as slow, in case the computer was busy the first time.
  while (size < largest && !(isSlow(size) && isSlow(size))) size *= 10;
  return size;
}
