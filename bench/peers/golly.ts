// Golly's command-line program, in a process of its own.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const BGOLLY: string = process.env.BGOLLY ?? "bgolly";

export const GOLLY_VERSION: string | undefined = /bgolly (\S+)/.exec(
  spawnSync(BGOLLY, { encoding: "utf8" }).stdout ?? "",
)?.[1];

export type Algorithm = "QuickLife" | "HashLife";

export interface GollyRun {
  population(): number;
  /** In milliseconds, less a run of no generations. That of HashLife is too short to tell from it, and keeps it. */
  time(): number;
  dispose(): void;
}

export function gollyRun(rle: Uint8Array, generations: number, algorithm: Algorithm): GollyRun {
  const folder = mkdtempSync(join(tmpdir(), "gridblast-"));
  const file = join(folder, "pattern.rle");
  writeFileSync(file, rle);
  const run = (count: number, ...flags: string[]): [ms: number, output: string] => {
    const args = ["-a", algorithm, "-m", `${count}`, "-i", `${generations}`, ...flags, file];
    const began = performance.now();
    const { status, stdout, stderr } = spawnSync(BGOLLY, args, { encoding: "utf8" });
    if (status !== 0) throw new Error(`bgolly failed: ${stdout}${stderr}`);
    return [performance.now() - began, stdout];
  };
  return {
    population: (): number => Number(/: ([\d,]+)\s*$/.exec(run(generations)[1])?.[1].replaceAll(",", "")),
    time: (): number => run(generations, "-q", "-q")[0] - (algorithm === "HashLife" ? 0 : run(0, "-q", "-q")[0]),
    dispose: (): void => rmSync(folder, { recursive: true }),
  };
}
