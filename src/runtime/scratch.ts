import { outOfMemory } from "../host/memory";
import type { Binary, Pointer } from "./kernel";
import { compile, instantiate } from "./module";

const PAGE_BYTES = 65536;

/** All that a 32-bit module can address, less a page, so that no pointer just past an area wraps to 0. */
export const MAX_SCRATCH_BYTES: number = 2 ** 32 - PAGE_BYTES;

/** Wasm memory never shrinks, so one that a call has grown past this is let go. */
export const KEPT_BYTES: number = 2 ** 25;

/** Kernels may touch this many bytes either side of an area. */
const MARGIN = 128;

/** 64 bytes for a match or a rule, which kernels look for here. */
export const SMALL_TABLE: Pointer = 0;

/** Where the first area goes. */
export const FIRST_AREA: Pointer = 64 + MARGIN;

/**
 * Where the next area goes, after one of `bytes` at `area`. Large areas end up about half a page out of
 * step, because a load just behind a store with the same low 12 address bits stalls.
 */
export function areaAfter(area: number, bytes: number): number {
  const room = bytes + 2 * MARGIN;
  return area + (bytes < 4096 ? Math.ceil(room / 64) * 64 : Math.ceil(room / 4096) * 4096 + 1344);
}

/** What a worker has in place of a `Scratch`. */
export type ThreadMemory = Pick<Scratch, "bytes" | "words" | "reserve" | "link">;

/** One memory, shared by an instance of each module. Nothing in it outlives a call, and no call expects it clean. */
export class Scratch {
  /** How many bytes of a board pass through at a time. */
  readonly windowBytes: number;
  /** Views of the whole memory. `reserve` replaces them. */
  bytes: Int8Array;
  words: Uint32Array;
  data: DataView;
  private readonly memory: WebAssembly.Memory = new WebAssembly.Memory({ initial: 1 });
  private readonly instances: WeakMap<Binary | WebAssembly.Module, object> = new WeakMap();
  private readonly allKernels: WebAssembly.Module | undefined;

  /** Given a `module` that holds every kernel, it compiles no other. */
  constructor(windowBytes: number, module?: WebAssembly.Module) {
    this.windowBytes = windowBytes;
    this.allKernels = module;
    this.bytes = new Int8Array(this.memory.buffer);
    this.words = new Uint32Array(this.memory.buffer);
    this.data = new DataView(this.memory.buffer);
  }

  /** A new memory for the same kernels. */
  another(): Scratch {
    try {
      return new Scratch(this.windowBytes, this.allKernels);
    } catch (cause) {
      throw outOfMemory(PAGE_BYTES, cause);
    }
  }

  /** A module's exports, if it has been started. */
  started(binary: Binary): object | undefined {
    return this.instances.get(binary);
  }

  get mayCompile(): boolean {
    return this.allKernels === undefined;
  }

  moduleOf(binary: Binary): WebAssembly.Module {
    return this.allKernels ?? compile(binary);
  }

  /** A module's exports, on this memory. */
  link(module: WebAssembly.Module): object {
    const wasm = this.instances.get(module) ?? instantiate(module, this.memory);
    this.instances.set(module, wasm);
    return wasm;
  }

  /** Throws whatever the host throws if the module cannot start. */
  start(binary: Binary): object {
    const wasm = this.link(this.moduleOf(binary));
    this.instances.set(binary, wasm);
    return wasm;
  }

  /** Makes the memory reach `end`, keeping what it holds, or throws `TOO_LARGE`. */
  reserve(end: number): void {
    const missing = end + MARGIN - this.bytes.length;
    if (missing <= 0) return;
    // Each growth may start a garbage collection, so a memory that is growing step by step takes some to spare.
    const pages = this.bytes.length / PAGE_BYTES;
    const spare = Math.min(pages >> 1, (end < KEPT_BYTES ? KEPT_BYTES : MAX_SCRATCH_BYTES) / PAGE_BYTES - pages);
    try {
      if (end + MARGIN > MAX_SCRATCH_BYTES) throw new RangeError("past the 4 GiB that Wasm can address");
      this.memory.grow(Math.max(Math.ceil(missing / PAGE_BYTES), spare));
    } catch (cause) {
      throw outOfMemory(end, cause);
    }
    this.bytes = new Int8Array(this.memory.buffer);
    this.words = new Uint32Array(this.memory.buffer);
    this.data = new DataView(this.memory.buffer);
  }
}
