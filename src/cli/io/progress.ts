import { beforeExit } from "../cleanup";
import type { Output } from "./output";

const DELAY_MS = 400;
const INTERVAL_MS = 100;
const BAR_WIDTH = 24;
const CLEAR_LINE = "\r\x1b[K";

/** A bar on standard error for runs that turn out long. It keeps off pipes, and off a terminal that shows the results. */
export class Progress {
  private nextDraw: number;
  private erase: (() => void) | undefined;

  constructor(output: Output, { endsBeforeResults = false }: { endsBeforeResults?: boolean } = {}) {
    const shows = process.stderr.isTTY && (endsBeforeResults || !output.isTerminal) && process.env.TERM !== "dumb";
    this.nextDraw = shows ? performance.now() + DELAY_MS : Infinity;
  }

  /** Without a `fraction`, the bar only shows life. */
  update(count: number, fraction: number | undefined, unit: string = "rows"): void {
    const now = performance.now();
    if (now < this.nextDraw) return;
    this.nextDraw = now + INTERVAL_MS;
    this.erase ??= beforeExit(() => process.stderr.write(CLEAR_LINE));
    const done = Math.min(fraction ?? 0, 1);
    const bar =
      fraction === undefined
        ? `${"░".repeat(Math.floor(now / INTERVAL_MS) % BAR_WIDTH)}█`
        : "█".repeat(done * BAR_WIDTH);
    const percent = fraction === undefined ? "" : ` ${Math.floor(done * 100)}%`;
    process.stderr.write(`${CLEAR_LINE}${bar.padEnd(BAR_WIDTH, "░")}${percent} ${count.toLocaleString("en")} ${unit}`);
  }

  stop(): void {
    this.erase?.();
  }
}
