import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { transformSync } from "esbuild";
import type { Board } from "../dist/index.js";
import { bombs, garden, PAINT, SHAPES, startOf, WALL } from "./boards";
import type { Probe } from "./cold-probe";
import { MAIN } from "./jobs/sizes";
import { quantile } from "./measure";

const PROCESSES = 7;

export interface ColdRow {
  job: string;
  firstMs: number;
  warmMs: number;
  /** How far the first call raised the process's peak resident memory, beyond the boards. */
  peakMiB: number;
}

export const COLD_JOBS: Readonly<Record<string, (size: number) => Board>> = {
  tick: bombs,
  count: (size: number): Board => garden(size, 1),
  "fill open": SHAPES.open,
  "fill noise": SHAPES.noise,
  "label noise": SHAPES.noise,
};

/** Medians over several fresh processes. */
export function measureCold(job: string): ColdRow {
  const board = COLD_JOBS[job](MAIN);
  const folder = mkdtempSync(join(tmpdir(), "gridblast-"));
  try {
    const file = join(folder, "board");
    writeFileSync(file, board.cells);
    // Plain JavaScript, so that no loader thread shares the process.
    const { code } = transformSync(readFileSync(new URL("cold-probe.ts", import.meta.url), "utf8"), { loader: "ts" });
    const args = ["--input-type=module", "-", job.split(" ")[0], file, MAIN, ...startOf(board), PAINT, WALL].map(
      String,
    );
    const options = { input: code, cwd: fileURLToPath(new URL(".", import.meta.url)), encoding: "utf8" } as const;
    const probes = Array.from(
      { length: PROCESSES },
      (): Probe => JSON.parse(execFileSync(process.execPath, args, options)),
    );
    const median = (pick: (probe: Probe) => number): number => quantile(probes.map(pick), 0.5);
    return {
      job,
      firstMs: median((probe) => probe.firstMs),
      warmMs: median((probe) => quantile(probe.warmMs, 0.5)),
      peakMiB: median((probe) => probe.peakMiB),
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
