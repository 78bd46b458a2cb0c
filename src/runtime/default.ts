import type { Runtime } from "./kernel";
import { WasmRuntime } from "./wasm";

/** What the top-level exports run on. The build of `gridblast/reference` puts the plain runtime in its place. */
export const defaultRuntime: Runtime = new WasmRuntime();
