// An earlier commit's library, built from git history, to run beside this one.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Engine } from "../dist/index.js";

const ROOT: URL = new URL("..", import.meta.url);

let makeEngine: (() => Engine) | undefined;

/** Builds it under `build/`, where it finds this checkout's tools. */
export async function useBaseline(revision: string): Promise<string> {
  const git = (...args: string[]): Buffer => execFileSync("git", args, { cwd: ROOT, maxBuffer: Infinity });
  const commit = `${git("rev-parse", "--short", "--verify", "--end-of-options", `${revision}^{commit}`)}`.trim();
  const folder = new URL(`build/${commit}/`, ROOT);
  if (!existsSync(new URL("package.json", folder))) {
    mkdirSync(folder, { recursive: true });
    execFileSync("tar", ["-x", "-C", fileURLToPath(folder)], { input: git("archive", commit) });
  }
  execFileSync(process.execPath, ["scripts/build.mjs"], { cwd: folder });
  const library: typeof import("../dist/index.js") = await import(new URL("dist/index.js", folder).href);
  makeEngine = (): Engine => library.createEngine({ backend: "wasm" });
  return commit;
}

export function baselineEngine(): Engine | undefined {
  return makeEngine?.();
}
