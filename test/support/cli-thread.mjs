// Runs command lines, with strings for the standard streams. The test's own thread waits, so that tests stay synchronous.
import { Readable, Writable } from "node:stream";
import { workerData } from "node:worker_threads";
import { runProgram } from "../../build/source/cli/program.js";

const { port, done } = workerData;
/** What one read of a pipe gives at most. */
const PIPE_BYTES = 65536;

port.on("message", async ({ args, input }) => {
  const bytes = Buffer.from(input);
  const reads = Array.from({ length: Math.ceil(bytes.length / PIPE_BYTES) }, (_, at) =>
    bytes.subarray(at * PIPE_BYTES, (at + 1) * PIPE_BYTES),
  );
  Object.defineProperty(process, "stdin", { value: Readable.from(reads), configurable: true });
  const written = ["stdout", "stderr"].map((name) => {
    const parts = [];
    const write = (part, _, next) => next(void parts.push(Buffer.from(part)));
    Object.defineProperty(process, name, { value: new Writable({ write }), configurable: true });
    return parts;
  });
  process.exitCode = 0;
  await runProgram(args);
  const [stdout, stderr] = written.map((parts) => Buffer.concat(parts).toString());
  port.postMessage({ stdout, stderr, status: process.exitCode });
  Atomics.store(done, 0, 1);
  Atomics.notify(done, 0);
});
