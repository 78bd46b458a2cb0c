// A thread's whole program. The build turns it into a string, so that there is no file to serve.

import type { Exports } from "../generated/tiles";
import { visitBytes, visitIn } from "../simulation/tiles/staging";
import type { RoundMessage } from "./protocol";

const PAGE_BYTES = 65536;

/** Node's `parentPort`, or a browser worker's `self`. */
declare const port: Pick<MessagePort, "addEventListener" | "postMessage">;

const memory: WebAssembly.Memory = new WebAssembly.Memory({ initial: 1 });

function work({ module, slabs, taskBytes, queue }: RoundMessage): void {
  memory.grow(Math.max(0, Math.ceil((visitBytes(taskBytes) - memory.buffer.byteLength) / PAGE_BYTES)));
  const bytes = new Int8Array(memory.buffer);
  const wasm = new WebAssembly.Instance(module, { env: { memory } }).exports as unknown as Exports;
  const take = (): number => 1 + 2 * Atomics.add(queue, 0, 1);
  for (let at = take(); at < queue.length; at = take()) {
    visitIn(wasm, bytes, new Int8Array(slabs[queue[at]], queue[at + 1], taskBytes));
  }
}

port.addEventListener("message", ({ data }: MessageEvent<RoundMessage>): void => {
  work(data);
  port.postMessage(0);
});
port.addEventListener("messageerror", (): void => {
  throw new Error("shared memory could not be passed to a thread");
});
port.postMessage(0);
