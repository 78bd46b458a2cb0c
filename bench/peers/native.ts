import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { NativeTask } from "../contender";
import { inRowOrder, withoutCentre } from "./opencv";

const PYTHON: string = process.env.PYTHON ?? "python3";

/** OpenCV's version, if Python has it. */
export const NATIVE_VERSION: string | undefined =
  spawnSync(PYTHON, ["-c", "import cv2; print(cv2.__version__)"], { encoding: "utf8" }).stdout?.trim() || undefined;

export function runNative({ job, board, start = [] }: NativeTask): { times: number[]; result: ArrayBufferView } {
  const script = fileURLToPath(new URL("native.py", import.meta.url));
  const args = [script, job, board.rows, ...start].map(String);
  const { stdout, stderr, status } = spawnSync(PYTHON, args, { input: board.cells, maxBuffer: Infinity });
  if (status !== 0) throw new Error(`native OpenCV failed: ${stderr}`);
  const split = stdout.indexOf("\n");
  const bytes = new Int8Array(stdout.subarray(split + 1));
  const result =
    job === "count" ? withoutCentre(bytes, board) : job === "label" ? inRowOrder(new Int32Array(bytes.buffer)) : bytes;
  return { times: JSON.parse(stdout.toString("utf8", 0, split)), result };
}
