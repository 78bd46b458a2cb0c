/** At full speed, a batch of generations is meant to take about this long. */
const BATCH_MS = 80;
const WINDOW_MS = 500;

/** Chooses how many generations to run at full speed, and measures how many are run, drawing included. */
export class Pace {
  batch: number = 1;
  /** Generations a second. */
  rate: number | undefined;
  private generations: number = 0;
  private ms: number = 0;

  reset(): void {
    this.batch = 1;
    this.rate = undefined;
    this.generations = this.ms = 0;
  }

  /** A frame ran some `generations` in `stepMs`, and took `frameMs` in all. */
  record(generations: number, stepMs: number, frameMs: number): void {
    if (stepMs < BATCH_MS / 2) this.batch = Math.min(2 * generations, 2 ** 16);
    else this.batch = stepMs > 2 * BATCH_MS ? Math.ceil(generations / 2) : generations;
    this.generations += generations;
    this.ms += frameMs;
    if (this.ms < WINDOW_MS) return;
    this.rate = (1000 * this.generations) / this.ms;
    this.generations = this.ms = 0;
  }
}
