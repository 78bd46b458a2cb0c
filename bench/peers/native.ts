// Native OpenCV, through Python. One process serves all of a job's turns: forking between them would make this
// process fault on every page that it next writes.
import { spawn, spawnSync } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import type { Board, Picture } from "../../dist/index.js";
import type { Contender } from "../contender";
import { inRowOrder, withAlpha, withoutAlpha, withoutCentre } from "./opencv";

const PYTHON: string = process.env.PYTHON ?? "python3";
const SCRIPT: string = fileURLToPath(new URL("native.py", import.meta.url));

/** Its version and what it was built with, if Python has it. */
export const NATIVE_BUILD: string | undefined =
  spawnSync(PYTHON, [SCRIPT, "describe"], { encoding: "utf8" }).stdout?.trim() || undefined;

export function nativeOpenCv(
  job: "count" | "fill" | "bucket" | "label" | "measure" | "dilate" | "distance",
  board: Board,
  start: readonly number[] = [],
): Contender | undefined {
  if (!NATIVE_BUILD) return undefined;
  const args = [job, board.rows, ...start].map(String);
  const python = spawn(PYTHON, [SCRIPT, "turns", ...args], { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface(python.stdout)[Symbol.asyncIterator]();
  python.stdin.write(new Uint8Array(board.cells));
  return {
    timesItself: true,
    async run(): Promise<number> {
      python.stdin.write("\n");
      const { value, done } = await lines.next();
      if (done) throw new Error("native OpenCV failed");
      return Number(value);
    },
    dispose: (): void => void python.stdin.end(),
    result(): ArrayBufferView {
      const options = { input: board.cells, maxBuffer: Infinity };
      const bytes = new Int8Array(spawnSync(PYTHON, [SCRIPT, "result", ...args], options).stdout);
      if (job === "count") return withoutCentre(bytes, board);
      return job === "label" ? inRowOrder(new Int32Array(bytes.buffer)) : bytes;
    },
  };
}

export function nativeBucket(picture: Picture, x: number, y: number, tolerance: number): Contender | undefined {
  const rgb = { rows: picture.height, cols: 3 * picture.width, cells: new Int8Array(withoutAlpha(picture).buffer) };
  const bucket = nativeOpenCv("bucket", rgb, [y, x, tolerance]);
  return bucket && { ...bucket, result: () => withAlpha(picture, new Uint8Array(bucket.result().buffer)) };
}
