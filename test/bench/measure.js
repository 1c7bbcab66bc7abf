import { execFileSync } from 'node:child_process';
import { Bench } from 'tinybench';

/** Of several laps, each a list of times, the one with the median ratio of the first to the last. */
export function medianLap(laps, timeOf = (entry) => entry) {
  const ratio = (lap) => timeOf(lap[0]) / (lap.length > 1 ? timeOf(lap.at(-1)) : 1);
  return laps.toSorted((a, b) => ratio(a) - ratio(b))[laps.length >> 1];
}

/** Each job's milliseconds. They take short turns, so that a drift of the machine hits both alike. */
export function race(...jobs) {
  const laps = Array.from({ length: 11 }, (_, lap) => {
    const bench = new Bench({ time: 80, iterations: 1, warmup: lap === 0, warmupIterations: 2 });
    jobs.forEach((job, index) => bench.add(`${index}`, job));
    return bench.runSync().map(({ result }) => {
      if (result.error) throw result.error;
      return result.latency.p50;
    });
  });
  return medianLap(laps);
}

/** Runs an expression once, in a fresh process. Gives its value, milliseconds and peak megabytes. */
export function inFreshProcess(expression) {
  const script = `
    import { dealOrNoDeal, montyHall } from 'door-or-deal';
    import { peakMegabytes } from '../support/peak-memory.js';
    import * as baselines from './baselines.js';
    const start = performance.now();
    const value = ${expression};
    const ms = performance.now() - start;
    console.log(JSON.stringify({ value, ms, mb: peakMegabytes() }));`;
  const cwd = new URL('.', import.meta.url);
  return JSON.parse(execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd }));
}

export function report(name, ratio, detail) {
  console.log(`${name.padEnd(60)}${ratio.padEnd(28)}${detail}`);
}

export const speed = (ours, baseline) => `${(baseline / ours).toFixed(2)} × the speed`;
export const time = (ours, baseline) => `${(ours / baseline).toFixed(2)} × the time`;
