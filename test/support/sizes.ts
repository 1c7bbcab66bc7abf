// `npm test` uses small samples, so that it is quick. `npm run test:slow` runs the same files at full size.

/** A sample's size, or a list of cases. */
export const sized = (small, full) => (process.env.FULL_SIZE ? full : small);

/** How many times to run a property: a sixth of `full` in `npm test`. Set RUNS to search further. */
export const runs = (full) => Number(process.env.RUNS ?? sized(Math.ceil(full / 6), full));
