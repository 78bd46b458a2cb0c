import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads";
import { onTestFinished } from "vitest";

export const CLI = resolve("dist/cli.js");

const TIMEOUT_MS = 100_000;
const done = new Int32Array(new SharedArrayBuffer(4));
let port: MessagePort | undefined;

function startThread() {
  const { port1, port2 } = new MessageChannel();
  new Worker(resolve("test/support/cli-thread.mjs"), {
    workerData: { port: port2, done },
    transferList: [port2],
    execArgv: [],
    // Left unread, since the thread has streams of its own.
    stdout: true,
    stderr: true,
  }).unref();
  return port1;
}

/** Runs a command in this process. Arguments are split on spaces, unless they come as an array. */
export function gridblast(args, input = "", { cwd = "." } = {}) {
  port ??= startThread();
  const home = process.cwd();
  process.chdir(cwd);
  done[0] = 0;
  port.postMessage({ args: Array.isArray(args) ? args : args.split(" "), input });
  // The last command's notice may come late, and wake this wait before its own answer is there.
  while (Atomics.wait(done, 0, 0, TIMEOUT_MS) === "ok");
  process.chdir(home);
  return receiveMessageOnPort(port).message;
}

/** Runs a bash script in which `gridblast` is the built command. */
export function shell(script, cwd) {
  const prelude = `gridblast() { "${process.execPath}" "${CLI}" "$@"; }\n`;
  const { stdout, stderr, status } = spawnSync("bash", ["-c", prelude + script], { cwd, encoding: "utf8" });
  return { stdout, stderr, status };
}

/** Runs the command under a pseudo-terminal, through util-linux's `script`. */
export function inTerminal(command, env = {}) {
  const line = command.replace("gridblast", `"${process.execPath}" "${CLI}"`);
  const child = spawn("script", ["-qefc", `stty cols 80 rows 24; ${line}`, "/dev/null"], {
    env: { ...process.env, SHELL: "bash", TERM: "xterm", NO_COLOR: "", ...env },
  });
  const terminal = {
    text: "",
    type: (keys) => child.stdin.write(keys),
    status: new Promise((done) => child.on("close", done)),
  };
  child.stdout.setEncoding("utf8").on("data", (data) => {
    terminal.text += data;
  });
  onTestFinished(() => void child.kill());
  return terminal;
}

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "gridblast-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
