/** Settings for a property test. `RUNS=100 SEED=2 npm test` searches a hundred times as long, and elsewhere. */
export const seeded = (runs) => ({
  seed: Number(process.env.SEED ?? 1),
  numRuns: runs * Number(process.env.RUNS ?? 1),
});
