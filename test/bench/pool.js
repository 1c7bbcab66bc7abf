// The worker pool of the example, started afresh for each run, against one thread.

import { simulate } from 'door-or-deal/deal-or-no-deal';
import { simulateOnPool } from '../../docs/examples/worker-pool.js';
import { medianLap, report, speed } from './measure.js';

const options = { edition: 'us', seed: 1, trials: 20_000_000 };

async function timed(job) {
  const start = performance.now();
  await job();
  return performance.now() - start;
}

const laps = [];
while (laps.length < 5) {
  laps.push([await timed(() => simulateOnPool(options, 2)), await timed(() => simulate(options))]);
}
const [pooled, alone] = medianLap(laps);
report(
  'Deal or No Deal, two workers against one thread',
  speed(pooled, alone),
  `${pooled.toFixed(0)} ms, against ${alone.toFixed(0)}`,
);
