/** Steps a soup on two threads. `host` has the `Worker` class, which is wrapped to count those started. */
export async function parallelSmoke({ life }, { stepParallel }, host) {
  const outcome = { agrees: false, workers: 0, isResponsive: false };
  host.Worker = class extends host.Worker {
    constructor(...args) {
      super(...args);
      outcome.workers++;
    }
  };
  const [shared, alone] = [0, 1].map(() =>
    life.create({ rows: 3000, cols: 3000 }, { rule: "B36/S23", density: 0.4, seed: 1 }),
  );
  setTimeout(() => {
    outcome.isResponsive = shared.generation < 800;
  }, 1);
  await stepParallel(shared, 800, { threads: 2 });
  alone.step(800);
  const expected = alone.toBoard().cells;
  outcome.agrees = shared.toBoard().cells.every((cell, index) => cell === expected[index]);
  return { ...outcome };
}
