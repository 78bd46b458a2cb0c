// Models in NumPy and Numba, on one thread. One process serves all of a job's turns.
import { spawn, spawnSync } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import type { Contender } from "../contender";

const PYTHON: string = process.env.PYTHON ?? "python3";
const SCRIPT: string = fileURLToPath(new URL("arrays.py", import.meta.url));

function versionOf(library: string): string | undefined {
  const program = `from importlib.metadata import version; print(version("${library}"))`;
  return spawnSync(PYTHON, ["-c", program], { encoding: "utf8" }).stdout?.trim() || undefined;
}

/** Of those that Python has. */
export const ARRAY_VERSIONS = { numpy: versionOf("numpy"), numba: versionOf("numba") };

export function inPython(
  library: keyof typeof ARRAY_VERSIONS,
  model: string,
  side: number,
  generations: number,
  fields: readonly Float32Array[],
): Contender | undefined {
  if (!ARRAY_VERSIONS[library]) return undefined;
  const args = [library, model, side, fields.length, generations].map(String);
  const input = Buffer.concat(fields.map(({ buffer }) => new Uint8Array(buffer)));
  const python = spawn(PYTHON, [SCRIPT, "turns", ...args], { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface(python.stdout)[Symbol.asyncIterator]();
  python.stdin.write(input);
  return {
    timesItself: true,
    async run(): Promise<number> {
      python.stdin.write("\n");
      const { value, done } = await lines.next();
      if (done) throw new Error(`${library} failed`);
      return Number(value);
    },
    dispose: (): void => void python.stdin.end(),
    result(): Float32Array {
      const { stdout } = spawnSync(PYTHON, [SCRIPT, "result", ...args], { input, maxBuffer: Infinity });
      return new Float32Array(new Uint8Array(stdout).buffer);
    },
  };
}
