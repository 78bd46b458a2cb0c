import { buildEngine } from "../../src/engine";
import * as wasm from "../../src/index";
import { referenceKernels } from "../../src/kernels/reference";
import { createWasmKernels } from "../../src/kernels/wasm";
import { Bridge } from "../../src/kernels/wasm/bridge";
import { Walk } from "../../src/kernels/wasm/flood/walk";
import { bundledModule } from "../../src/kernels/wasm/module";
import * as reference from "../../src/reference";

export { reference, referenceKernels, wasm };

/** The two public entry points. */
export const ENGINES = [
  { name: "wasm", engine: wasm },
  { name: "reference", engine: reference },
];

/** Leaves scratch memory full of one byte before each call, as an earlier call might have. */
class DirtyBridge extends Bridge {
  calls = 0;

  override lend(driver) {
    return super.lend((scratch) => {
      scratch.bytes.fill([1, 9, 0, -1, 3][this.calls++ % 5], 0, 1 << 17);
      return driver(scratch);
    });
  }
}

const tileKernels = createWasmKernels(new Bridge(bundledModule()), new Walk(0));

/** Sends even the smallest fill to the tiles. */
export const withoutWalk = buildEngine(() => tileKernels);

/** Wasm kernels with seams in other places than usual. A walk of 0 cells sends every fill to the tiles. */
export const VARIANTS = [
  { name: "as shipped", kernels: createWasmKernels(new Bridge(bundledModule())) },
  { name: "a 64-byte window", kernels: createWasmKernels(new DirtyBridge(bundledModule(), 64), new Walk(0)) },
  { name: "a 1 KiB window", kernels: createWasmKernels(new DirtyBridge(bundledModule(), 1024), new Walk(0)) },
].map((variant) => ({ ...variant, engine: buildEngine(() => variant.kernels) }));
