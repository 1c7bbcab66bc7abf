// One simulation on every core, with Tinypool. Run it with `node docs/examples/worker-pool.js`.

import { realpathSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { availableParallelism } from 'node:os';
import { merge } from 'door-or-deal/deal-or-no-deal';
import { Tinypool } from 'tinypool';

/** As `simulate`, for options that have a seed and no function, and so can go to a worker. */
export async function simulateOnPool(options, threads = availableParallelism()) {
  // The workers run the library's own `simulate`.
  const filename = import.meta.resolve('door-or-deal/deal-or-no-deal');
  const pool = new Tinypool({ filename, name: 'simulate', maxThreads: threads });
  const size = Math.ceil(options.trials / threads);
  const shards = [];
  for (let firstTrial = 0; firstTrial < options.trials; firstTrial += size) {
    const trials = Math.min(size, options.trials - firstTrial);
    shards.push(pool.run({ ...options, firstTrial, trials }));
  }
  try {
    return merge(await Promise.all(shards));
  } finally {
    await pool.destroy();
  }
}

if (process.argv[1] && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  const { strategies } = await simulateOnPool({ edition: 'us', seed: 1, trials: 10_000_000 });
  for (const [name, { games, mean }] of Object.entries(strategies)) {
    console.log(`${name}: $${mean.toFixed(0)} on average over ${games} games`);
  }
}
