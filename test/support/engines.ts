import { engineOn } from "../../src/engine";
import * as wasm from "../../src/index";
import { walk } from "../../src/operations/flood/walk";
import { onRuntime } from "../../src/runtime/current";
import { plainRuntime } from "../../src/runtime/plain";
import { tiny } from "../../src/runtime/tiny";
import { WasmRuntime } from "../../src/runtime/wasm";

export { onRuntime, plainRuntime, wasm };

export const reference = engineOn(plainRuntime);

/** An engine on a runtime, whose tiles have other sizes or another memory limit. */
export function limitedEngine(runtime, limits) {
  return engineOn({ limits, backend: () => runtime.backend(), run: (...args) => runtime.run(...args) });
}

export const ENGINES = [
  { name: "wasm", engine: wasm },
  { name: "reference", engine: reference },
];

const never = () => false;

/** Sends even the smallest job to its kernel, and may leave scratch memory full of one byte, as an earlier call might. */
class StrainedRuntime extends WasmRuntime {
  calls = 0;

  constructor(windowBytes) {
    super({ demanded: true, windowBytes });
    this.dirtyBytes = windowBytes ? 1 << 17 : 0;
  }

  override run(kernel, ...args) {
    this.scratch?.bytes.fill([1, 9, 0, -1, 3][this.calls++ % 5], 0, this.dirtyBytes);
    const [{ is }, { run }] = [tiny, walk];
    tiny.is = walk.run = never;
    try {
      return super.run(kernel, ...args);
    } finally {
      tiny.is = is;
      walk.run = run;
    }
  }
}

export const withoutWalk = engineOn(new StrainedRuntime());

/** Wasm with seams in other places than usual. */
export const VARIANTS = [
  { name: "as shipped", runtime: new WasmRuntime({ demanded: true }) },
  { name: "a 64-byte window", runtime: new StrainedRuntime(64) },
  { name: "a 1 KiB window", runtime: new StrainedRuntime(1024) },
].map((variant) => ({ ...variant, engine: engineOn(variant.runtime) }));
