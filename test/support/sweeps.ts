// Runtimes that each run a rule in one of the ways that there are, and count which way it did run.
import { readFileSync } from "node:fs";
import { plainRuntime } from "../../src/runtime/plain";
import { WasmRuntime } from "../../src/runtime/wasm";
import { ruleCodeFor } from "../../src/simulation/tiles/compile";
import { STEP_TILE } from "../../src/simulation/tiles/kernels";

/** `ran` gathers "compiled", "interpreted" and "conway". An eager one takes every run for a long one. */
export class WatchedRuntime extends WasmRuntime {
  ran = new Set();

  constructor({ isEager = false, ...options } = {}) {
    super({ demanded: true, ...options });
    this.isEager = isEager;
  }

  override run(kernel, ...args) {
    if (kernel !== STEP_TILE) return super.run(kernel, ...args);
    const noting =
      (way, call) =>
      (...given) =>
        this.ran.add(way) && call(...given);
    const run = (wasm, scratch, record, rule) => {
      if (this.isEager) ruleCodeFor(rule, record.layout, { cells: 2 ** 28, live: 0 }, scratch.mayCompile);
      scratch.bytes.fill(0x5a);
      scratch.link = (module) => ({
        sweep: noting("compiled", Object.getPrototypeOf(scratch).link.call(scratch, module).sweep),
      });
      const [interpret, sweepConway] = [noting("interpreted", wasm.interpret), noting("conway", wasm.sweepConway)];
      STEP_TILE.driver.run({ ...wasm, interpret, sweepConway }, scratch, record, rule);
      delete scratch.link;
    };
    return super.run({ ...kernel, driver: { ...kernel.driver, run } }, ...args);
  }
}

export const SMALL_TILES = { tile: { rowBytes: 32, rows: 40 } };
const module = new WebAssembly.Module(readFileSync("dist/kernels.wasm"));

/** In this order, since a rule that has had a long run keeps its better gates. */
export const SWEEPS = [
  { name: "a short run", runtime: new WatchedRuntime(), way: "interpreted" },
  {
    name: "a long run on small tiles",
    runtime: new WatchedRuntime({ isEager: true }),
    limits: SMALL_TILES,
    way: "compiled",
  },
  { name: "a long run", runtime: new WatchedRuntime({ isEager: true }), way: "compiled" },
  {
    name: "kernels.wasm",
    runtime: new WatchedRuntime({ isEager: true, module }),
    limits: SMALL_TILES,
    way: "interpreted",
  },
  { name: "the reference on small tiles", runtime: plainRuntime, limits: SMALL_TILES },
];
