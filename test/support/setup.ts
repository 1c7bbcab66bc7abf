import fc from 'fast-check';
import { runs } from './sizes';

// Seeded, so that a run can be repeated. Set SEED and RUNS to search further.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1963), numRuns: runs(100) });
