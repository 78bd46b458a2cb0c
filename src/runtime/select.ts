import { checkChoice } from "../board/checks";
import type { Backend, Runtime } from "./kernel";
import { checkModule } from "./module";
import { plainRuntime } from "./plain";
import { WasmRuntime } from "./wasm";

/** Demanded Wasm starts at once, so that a failure is thrown here. Otherwise it starts on first use, or falls back. */
export function selectRuntime(backend?: Backend, module?: WebAssembly.Module): Runtime {
  if (backend !== undefined) checkChoice("backend", backend, ["wasm", "reference"]);
  if (module !== undefined) checkModule(module);
  if (backend === "reference") return plainRuntime;
  const runtime = new WasmRuntime({ demanded: backend === "wasm", module });
  if (backend === "wasm") runtime.backend();
  return runtime;
}
