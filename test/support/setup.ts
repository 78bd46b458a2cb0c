import fc from "fast-check";

// Property tests are seeded, so a failure repeats. Set SEED and RUNS to search further.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 20261225), numRuns: Number(process.env.RUNS ?? 200) });
