import type { Panel } from "./panel";
import { Runner } from "./runner";
import { compact } from "./words";

/** At full speed, a batch of generations is meant to take about this long. */
const BATCH_MS = 80;
const WINDOW_MS = 500;

/** Generations a frame; or 0 for as many as fit; or, below 0, generations a second. */
const SPEEDS: readonly number[] = [-2, -8, 1, 4, 16, 0];

function labelOf(speed: number): string {
  return speed < 0 ? `${-speed} a second` : speed > 0 ? `${speed} a frame` : "Full speed";
}

/** Runs generations and waits for their picture. Gives the engine's time. */
type Advance = (generations: number) => Promise<number>;

/** Play, Step and Speed for a simulation. It measures how many generations are run, drawing included. */
export class Player extends Runner {
  private readonly advance: Advance;
  private batch: number = 1;
  /** Generations a second. */
  private rate: number | undefined;
  private generations: number = 0;
  private ms: number = 0;

  constructor(panel: Panel, advance: Advance) {
    super(panel, () => this.frame());
    this.advance = advance;
    panel.part("speed").append(...SPEEDS.map((speed) => new Option(labelOf(speed), `${speed}`, false, speed === 1)));
    panel.on("speed", "change", () => this.forget());
    panel.on("step", "click", () => {
      this.pause();
      return advance(1);
    });
  }

  get generationsPerFrame(): number {
    return this.speed < 0 ? 1 : this.speed || this.batch;
  }

  get leastFrameMs(): number {
    return this.speed < 0 ? -1000 / this.speed : 0;
  }

  /** Plays without being asked, unless the visitor wants less motion. */
  autoplay(): void {
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) this.play();
  }

  /** For a board that is replaced. */
  stop(): void {
    this.pause();
    this.forget();
  }

  /** Generations a second, or the cells that they come to. */
  rateOf(cells: number = 1): string {
    return this.rate === undefined ? "–" : compact(this.rate * cells);
  }

  private get speed(): number {
    return Number(this.panel.value("speed"));
  }

  private forget(): void {
    this.batch = 1;
    this.rate = undefined;
    this.generations = this.ms = 0;
  }

  private async frame(): Promise<void> {
    const start = performance.now();
    const generations = this.generationsPerFrame;
    const stepMs = await this.advance(generations);
    do await new Promise(requestAnimationFrame);
    while (performance.now() - start < this.leastFrameMs);
    const frameMs = performance.now() - start;
    // A page in the background gets no frames.
    if (frameMs > stepMs + 2000) return;
    if (stepMs < BATCH_MS / 2) this.batch = Math.min(2 * generations, 2 ** 16);
    else this.batch = stepMs > 2 * BATCH_MS ? Math.ceil(generations / 2) : generations;
    this.generations += generations;
    this.ms += frameMs;
    if (this.ms < WINDOW_MS) return;
    this.rate = (1000 * this.generations) / this.ms;
    this.generations = this.ms = 0;
  }
}
