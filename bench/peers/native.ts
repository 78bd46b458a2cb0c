// Native OpenCV, through Python. Each turn is a process of its own, which times only the call.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { Board } from "../../dist/index.js";
import type { Contender } from "../contender";
import { inRowOrder, withoutCentre } from "./opencv";

const PYTHON: string = process.env.PYTHON ?? "python3";
const SCRIPT: string = fileURLToPath(new URL("native.py", import.meta.url));

/** Its version and what it was built with, if Python has it. */
export const NATIVE_BUILD: string | undefined =
  spawnSync(PYTHON, [SCRIPT, "describe"], { encoding: "utf8" }).stdout?.trim() || undefined;

export function nativeOpenCv(
  job: "count" | "fill" | "label" | "measure",
  board: Board,
  start: readonly number[] = [],
): Contender | undefined {
  if (!NATIVE_BUILD) return undefined;
  const ask = (answer: "time" | "result"): Buffer => {
    const args = [SCRIPT, answer, job, board.rows, ...start].map(String);
    const { stdout, stderr, status } = spawnSync(PYTHON, args, { input: board.cells, maxBuffer: Infinity });
    if (status !== 0) throw new Error(`native OpenCV failed: ${stderr}`);
    return stdout;
  };
  return {
    timesItself: true,
    run: (): number => Number(ask("time")),
    result(): ArrayBufferView {
      const bytes = new Int8Array(ask("result"));
      if (job === "count") return withoutCentre(bytes, board);
      return job === "label" ? inRowOrder(new Int32Array(bytes.buffer)) : bytes;
    },
  };
}
