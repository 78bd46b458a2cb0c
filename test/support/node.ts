import { spawnSync } from "node:child_process";

/** Runs a module in a fresh Node, where `gridblast` is the built package, and returns the JSON that it prints. */
export function inFreshNode(code, { flags = [], prefix = "" } = {}) {
  const args = [process.execPath, ...flags, "--input-type=module"];
  const [command, ...rest] = prefix ? ["bash", "-c", `${prefix}; exec "$@"`, "bash", ...args] : args;
  const { stdout, stderr, status } = spawnSync(command, rest, { input: code, encoding: "utf8" });
  if (status !== 0) throw new Error(`status ${status}: ${stderr}`);
  return { result: JSON.parse(stdout), stderr };
}
