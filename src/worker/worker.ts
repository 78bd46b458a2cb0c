// A thread's whole program. The build turns it into a string, so that there is no file to serve.

import type { Exports as ModelExports } from "../generated/models";
import type { Exports } from "../generated/tiles";
import type { Program } from "../models/job";
import { HAS_NAN, type Machine, type SharedRound, WHOLE } from "../models/run";
import { type Answer, type BatchMessage, BatchRunner, type Plan } from "../models/study/batch";
import type { ModelCode } from "../models/wasm/code";
import { stepModelTile } from "../models/wasm/step-tile";
import { totalsIn } from "../models/wasm/totals";
import type { RoundMessage } from "../parallel/protocol";
import type { ThreadMemory } from "../runtime/scratch";
import type { TileCode } from "../simulation/tiles/plain";
import { stepTileIn } from "../simulation/tiles/step-tile";

const PAGE_BYTES = 65536;

/** This thread's end of the channel that `Thread` made. */
declare const port: MessagePort;

const memory: WebAssembly.Memory = new WebAssembly.Memory({ initial: 1 });
const instances: WeakMap<WebAssembly.Module, object> = new WeakMap();

const own = {
  bytes: new Int8Array(memory.buffer),
  words: new Uint32Array(memory.buffer),
  reserve(end: number): void {
    // A page to spare, since kernels may touch a little past an area.
    const missing = Math.ceil((end - own.bytes.length) / PAGE_BYTES) + 1;
    if (missing <= 0) return;
    memory.grow(missing);
    own.bytes = new Int8Array(memory.buffer);
    own.words = new Uint32Array(memory.buffer);
  },
  link(module: WebAssembly.Module): object {
    if (!instances.has(module)) instances.set(module, new WebAssembly.Instance(module, { env: { memory } }).exports);
    return instances.get(module) as object;
  },
} satisfies ThreadMemory;

const kernelsFor = ({ code }: Program): ModelExports => own.link((code as ModelCode).kernels) as ModelExports;

function doTask(code: TileCode | SharedRound, bytes: Int8Array): void {
  if (code.kind === "rule") stepTileIn(own.link(code.module) as Exports, own, code.ruleCode, bytes);
  else
    bytes[0] = stepModelTile(kernelsFor(code.job.program), own, code.job, code.tiles[bytes.byteOffset])
      ? WHOLE
      : HAS_NAN;
}

/** How long a batch runs between answers. */
const ANSWER_MS = 50;

/** Those of the study which this thread serves. */
let plan: Plan;
let runner: BatchRunner;

function advance({ batch, plan: next }: BatchMessage): Answer {
  plan = next ?? plan;
  const wasm = kernelsFor(plan.setup.step);
  const machine: Machine = {
    stepTile: (job, tile) => stepModelTile(wasm, own, job, tile),
    totalsOf: (cells) => totalsIn(wasm, own, cells),
  };
  if (batch) runner = new BatchRunner(machine, plan, batch);
  return runner.advance(ANSWER_MS);
}

function work({ code, slabs, taskBytes, queue }: RoundMessage): void {
  const take = (): number => 1 + 2 * Atomics.add(queue, 0, 1);
  for (let at = take(); at < queue.length; at = take()) {
    doTask(code as TileCode | SharedRound, new Int8Array(slabs[queue[at]], queue[at + 1], taskBytes));
  }
}

port.addEventListener("message", ({ data }: MessageEvent<RoundMessage | BatchMessage>): void => {
  port.postMessage("queue" in data ? work(data) : advance(data));
});
port.addEventListener("messageerror", (): void => {
  throw new Error("shared memory could not be passed to a thread");
});
port.start();
port.postMessage(0);
