// One simulation on every core, with Tinypool. Run it with `node docs/examples/worker-pool.js`.

import { realpathSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { availableParallelism } from 'node:os';
import { merge, simulate, simulateInBatches, summarize } from 'door-or-deal/deal-or-no-deal';
import { Tinypool } from 'tinypool';

/** `simulate`, in parallel. A function cannot be sent to a worker: options with one run here. */
export async function simulateOnPool(options = {}, threads = availableParallelism()) {
  if (!Number.isInteger(threads) || threads < 1) throw new RangeError('threads must be 1, 2, 3…');
  try {
    structuredClone(options);
  } catch {
    return simulate(options);
  }
  // Bad options are rejected here, because a GameError from a worker would lose its class.
  simulateInBatches(options); // checks them, and plays nothing until it is iterated
  // All shards need the same seed. If the options have none, this one trial generates it.
  const { seed, firstTrial } = simulate({ ...options, trials: 1 });
  const { trials = 100_000 } = options;

  // The workers run the library's own `simulate`.
  const filename = import.meta.resolve('door-or-deal/deal-or-no-deal');
  const pool = new Tinypool({ filename, name: 'simulate', maxThreads: threads });
  const size = Math.ceil(trials / threads);
  const shards = [];
  for (let done = 0; done < trials; done += size) {
    const span = { firstTrial: firstTrial + done, trials: Math.min(size, trials - done) };
    shards.push(pool.run({ ...options, seed, ...span }));
  }
  try {
    return merge(await Promise.all(shards));
  } finally {
    await pool.destroy();
  }
}

if (process.argv[1] && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  console.table(summarize(await simulateOnPool({ seed: 1, trials: 10_000_000 })));
}
