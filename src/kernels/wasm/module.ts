import { describe } from "../../board/describe";
import { GridError } from "../../board/errors";
import { BUILD_SECTION, WASM_BASE64 } from "./binary.generated";

let bundled: WebAssembly.Module | undefined;

/** The inlined kernels, compiled on first use. Throws whatever the host throws if it cannot or will not. */
export function bundledModule(): WebAssembly.Module {
  if (bundled === undefined) {
    const binary = atob(WASM_BASE64);
    const bytes = new Uint8Array(binary.length);
    for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
    bundled = new WebAssembly.Module(bytes);
  }
  return bundled;
}

/** The build names a custom section after the code's hash, so no foreign or stale module is ever started. */
export function checkModule(module: WebAssembly.Module): void {
  const isModule =
    typeof WebAssembly === "object" && Object.prototype.toString.call(module) === "[object WebAssembly.Module]";
  if (isModule && WebAssembly.Module.customSections(module, BUILD_SECTION).length > 0) return;
  throw new GridError(
    "UNAVAILABLE",
    `module must be this release's gridblast/kernels.wasm, compiled; got ${isModule ? "another module" : describe(module)}`,
  );
}
