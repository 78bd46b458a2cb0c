// Finding out whether Wasm SIMD can run here, and if not, why.

const EMPTY_MODULE: readonly number[] = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const PADDING_BYTES = 4096;

/** A module that asks what the kernels ask of a host: SIMD, and more than the 4 KB at which old Chromium stops. */
export function probe(): Uint8Array<ArrayBuffer> {
  const types = [1, 4, 1, 0x60, 0, 0];
  const functions = [3, 2, 1, 0];
  // i32.const 1, i32x4.splat, drop
  const code = [10, 9, 1, 7, 0, 0x41, 1, 0xfd, 0x11, 0x1a, 0x0b];
  const namelessSection = [0, 0x80, PADDING_BYTES >> 7];
  const start = [...EMPTY_MODULE, ...types, ...functions, ...code, ...namelessSection];
  const bytes = new Uint8Array(start.length + PADDING_BYTES);
  bytes.set(start);
  return bytes;
}

function works(attempt: () => unknown): boolean {
  try {
    attempt();
    return true;
  } catch {
    return false;
  }
}

/** The way out of what this host lacks, if it lacks anything. One that is given a module need not compile. */
export function adviceFor(reason: string, hasModule: boolean): string | undefined {
  const passModule = "pass gridblast/kernels.wasm, compiled, to createEngine({ module })";
  if (typeof WebAssembly !== "object") return "Turn WebAssembly on, or import gridblast/reference";
  if (!works(() => new WebAssembly.Memory({ initial: 1 }))) {
    return "Raise any limit on address space, such as ulimit -v, or make fewer engines";
  }
  if (hasModule || works(() => new WebAssembly.Instance(new WebAssembly.Module(probe())))) return undefined;
  if (/content.security|unsafe-eval|\bCSP\b/i.test(reason)) {
    return "Allow 'wasm-unsafe-eval' in the content security policy";
  }
  if (!works(() => new WebAssembly.Module(new Uint8Array(EMPTY_MODULE)))) {
    return `This host forbids compiling bytes, so ${passModule}`;
  }
  if (!WebAssembly.validate(probe())) return "This host or processor has no Wasm SIMD; a newer one will";
  return `Call gridblast from a Worker, or ${passModule}`;
}
