import { outOfMemory } from "../../board/memory";
import { Scratch } from "./scratch";

/** Input and output together stay in a core's L2 cache. */
const WINDOW_BYTES: number = 128 * 1024;

/** Wasm memory never shrinks, so an instance that a call has grown past this is let go. */
const KEPT_BYTES = 32 * 1024 * 1024;

/** Lends the kernels' instance to one call at a time. */
export class Bridge {
  private readonly module: WebAssembly.Module;
  private readonly windowBytes: number;
  private scratch: Scratch | undefined;

  /** Throws whatever the host throws if the module cannot start. `windowBytes` is a multiple of 64. */
  constructor(module: WebAssembly.Module, windowBytes: number = WINDOW_BYTES) {
    this.module = module;
    this.windowBytes = windowBytes;
    this.scratch = new Scratch(module, windowBytes);
  }

  lend<Result>(driver: (scratch: Scratch) => Result): Result {
    const scratch = this.scratch ?? this.restart();
    try {
      return driver(scratch);
    } finally {
      this.scratch = scratch.bytes.length > KEPT_BYTES ? undefined : scratch;
    }
  }

  private restart(): Scratch {
    try {
      return new Scratch(this.module, this.windowBytes);
    } catch (cause) {
      throw outOfMemory(this.windowBytes, cause);
    }
  }
}
