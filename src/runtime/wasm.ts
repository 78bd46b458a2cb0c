import { GridError } from "../errors/grid-error";
import { warnOnce } from "../errors/warn";
import { outOfMemory } from "../host/memory";
import type { Backend, Binary, Job, Kernel, Runtime } from "./kernel";
import { adviceFor, probe } from "./probe";
import { KEPT_BYTES, Scratch } from "./scratch";

/** Input and output together stay in a core's L2 cache. */
const WINDOW_BYTES = 128 * 1024;

export interface WasmOptions {
  /** Throws `UNAVAILABLE` where Wasm cannot run, instead of falling back. */
  readonly demanded?: boolean;
  /** Holds every kernel, so that nothing is compiled. */
  readonly module?: WebAssembly.Module;
  /** A multiple of 64. */
  readonly windowBytes?: number;
}

/** Runs kernels on Wasm, starting each on first use. Where the host cannot run Wasm, it runs plain twins from then on. */
export class WasmRuntime implements Runtime {
  private readonly options: WasmOptions;
  private scratch: Scratch | undefined;
  private active: Backend | undefined;

  constructor(options: WasmOptions = {}) {
    this.options = options;
  }

  backend(): Backend {
    return this.active ?? (this.start(probe) ? "wasm" : "reference");
  }

  run<Plain extends Job>({ plain, driver }: Kernel<Plain>, ...args: Parameters<Plain>): ReturnType<Plain> {
    const wasm = this.scratch?.started(driver.binary) ?? this.start(driver.binary);
    if (!wasm) return plain(...args) as ReturnType<Plain>;
    const scratch = this.scratch as Scratch;
    try {
      return driver.run(wasm, scratch, ...args);
    } finally {
      if (scratch.bytes.length > KEPT_BYTES) this.scratch = undefined;
    }
  }

  private start(binary: Binary): object | undefined {
    if (this.active === "reference") return undefined;
    const { demanded, module, windowBytes = WINDOW_BYTES } = this.options;
    try {
      this.scratch ??= new Scratch(windowBytes, module);
      const wasm = this.scratch.start(binary);
      this.active = "wasm";
      return wasm;
    } catch (cause) {
      // Wasm has run here, so it is only a new memory that cannot be had.
      if (this.active && !this.scratch) throw outOfMemory(windowBytes, cause);
      const reason = String((cause as Error | undefined)?.message ?? cause);
      const advice = adviceFor(reason, module !== undefined);
      const message = advice
        ? `Wasm SIMD cannot run here (${reason}). ${advice}`
        : `a kernel did not start (${reason}), though Wasm SIMD runs here; this is a fault in gridblast`;
      if (demanded || !advice) throw new GridError("UNAVAILABLE", message, { cause });
      warnOnce("fallback", () => `${message}. Using the slower reference kernels, which give the same results.`);
      this.active = "reference";
      this.scratch = undefined;
      return undefined;
    }
  }
}
