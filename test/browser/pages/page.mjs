import * as gridblast from "../../../dist/gridblast.min.js";
import * as parallel from "../../../dist/parallel.js";
import { parallelSmoke } from "../../support/parallel-smoke.mjs";
import { smoke } from "../../support/smoke.mjs";

const WAYS = {
  page: () => smoke(gridblast),
  worker: () =>
    new Promise((done, fail) => {
      const worker = new Worker("./worker.mjs", { type: "module" });
      worker.onmessage = ({ data }) => done(data);
      worker.onerror = ({ message }) => fail(new Error(message));
    }),
  async worklet() {
    const context = new OfflineAudioContext(1, 128, 44100);
    await context.audioWorklet.addModule("./worklet.mjs");
    const { port } = new AudioWorkletNode(context, "smoke");
    return new Promise((done) => {
      port.onmessage = ({ data }) => done(data);
    });
  },
  async module() {
    const module = await WebAssembly.compileStreaming(fetch("../../../dist/kernels.wasm"));
    // As on a host that forbids compiling bytes.
    WebAssembly.Module = new Proxy(WebAssembly.Module, {
      construct() {
        throw new Error("compiling is forbidden");
      },
    });
    return smoke(gridblast, gridblast.createEngine({ module }));
  },
  parallel: () => parallelSmoke(gridblast, parallel, globalThis),
  demanded: () => gridblast.createEngine({ backend: "wasm" }).activeBackend(),
};

// The work starts here, not in the test's own evaluation, which a policy would not bind.
globalThis.outcome = Promise.resolve()
  .then(WAYS[location.search.slice(1)])
  .catch((error) => error.code ?? error.message);
