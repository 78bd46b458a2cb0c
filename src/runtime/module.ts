// Compiling, checking and instantiating Wasm modules.

import { describe, kindOf } from "../errors/describe";
import { GridError } from "../errors/grid-error";
import { BUILD_SECTION } from "../generated/build";
import { loader } from "../generated/loader";
import type { Binary } from "./kernel";

const compiled: WeakMap<Binary, WebAssembly.Module> = new WeakMap();

/** Throws whatever the host throws if it cannot or will not. */
export function compile(binary: Binary): WebAssembly.Module {
  const module = compiled.get(binary) ?? new WebAssembly.Module(binary());
  compiled.set(binary, module);
  return module;
}

export function instantiate(module: WebAssembly.Module, memory: WebAssembly.Memory): object {
  return loader().instantiateSync(module, { env: { memory } }).exports;
}

function isOwnBuild(module: WebAssembly.Module): boolean {
  try {
    return WebAssembly.Module.customSections(module, BUILD_SECTION).length > 0;
  } catch {
    return false;
  }
}

/** The build names a custom section after the code's hash, so no foreign or stale module is ever started. */
export function checkModule(module: WebAssembly.Module): void {
  if (isOwnBuild(module)) return;
  const found = kindOf(module) === "WebAssembly.Module" ? "another module" : describe(module);
  throw new GridError("UNAVAILABLE", `module must be this release's gridblast/kernels.wasm, compiled; got ${found}`);
}
