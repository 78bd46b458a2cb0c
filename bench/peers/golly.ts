// Golly's command-line program. Each turn is a process of its own.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Contender } from "../contender";

export const BGOLLY: string = process.env.BGOLLY ?? "bgolly";

export const PATTERNS: string = join(process.env.GOLLY_HOME ?? "/usr/share/golly", "Patterns");

export const GOLLY_VERSION: string | undefined = /bgolly (\S+)/.exec(
  spawnSync(BGOLLY, { encoding: "utf8" }).stdout ?? "",
)?.[1];

/** Its result is the population. Its time is less a run of no generations, but HashLife's is too short for that. */
export function golly(
  rle: Uint8Array,
  generations: number,
  algorithm: "QuickLife" | "HashLife" | "Larger than Life",
): Contender | undefined {
  if (!GOLLY_VERSION) return undefined;
  const folder = mkdtempSync(join(tmpdir(), "gridblast-"));
  const file = join(folder, "pattern.rle");
  writeFileSync(file, rle);
  const run = (count: number, ...flags: string[]): [ms: number, output: string] => {
    const args = ["-a", algorithm, "-m", `${count}`, "-i", `${generations}`, "-M", "1024", ...flags, file];
    const began = performance.now();
    const { status, stdout, stderr } = spawnSync(BGOLLY, args, { encoding: "utf8" });
    if (status !== 0) throw new Error(`bgolly failed: ${stdout}${stderr}`);
    return [performance.now() - began, stdout];
  };
  return {
    timesItself: true,
    run: (): number => run(generations, "-q", "-q")[0] - (algorithm === "HashLife" ? 0 : run(0, "-q", "-q")[0]),
    result: (): Int32Array =>
      Int32Array.of(Number(/: ([\d,]+)\s*$/.exec(run(generations)[1])?.[1].replaceAll(",", ""))),
    dispose: (): void => rmSync(folder, { recursive: true }),
  };
}
