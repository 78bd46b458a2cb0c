import { GridError } from "../board/errors";
import type { Backend, KernelSource, Kernels } from "./kernels";
import { referenceKernels } from "./reference";
import { createWasmKernels } from "./wasm";
import { Bridge } from "./wasm/bridge";
import { bundledModule, checkModule } from "./wasm/module";

let hasWarned = false;

function startWasm(module: WebAssembly.Module | undefined): Kernels {
  try {
    return createWasmKernels(new Bridge(module ?? bundledModule()));
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new GridError("UNAVAILABLE", `Wasm SIMD cannot run here (${reason})`, { cause });
  }
}

function startWasmOrFallBack(module: WebAssembly.Module | undefined): Kernels {
  try {
    return startWasm(module);
  } catch (error) {
    if (!hasWarned) {
      console.warn(
        `gridblast: ${(error as GridError).message}. Using the slower reference kernels, which give the same results. ` +
          "Under a content security policy, allow 'wasm-unsafe-eval'.",
      );
    }
    hasWarned = true;
    return referenceKernels;
  }
}

/** Demanded Wasm starts at once, so that a failure is thrown here. Otherwise it starts on first use, or falls back. */
export function selectKernels(backend?: Backend, module?: WebAssembly.Module): KernelSource {
  if (module !== undefined) checkModule(module);
  let kernels = backend === "wasm" ? startWasm(module) : backend === "reference" ? referenceKernels : undefined;
  return (): Kernels => {
    kernels ??= startWasmOrFallBack(module);
    return kernels;
  };
}
