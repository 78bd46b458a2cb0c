import type { Scratch } from "./scratch";

/** Which kernels an engine runs on. */
export type Backend = "wasm" | "reference";

/** An address in scratch memory. */
export type Pointer = number;

/** Gives the bytes of a Wasm module. It is compiled on first use. */
export interface Binary<Exports = unknown> {
  (): Uint8Array<ArrayBuffer>;
  /** Never set: it ties the module to the type of its exports. */
  readonly exports?: Exports;
}

/** Any function. A job's arguments are already checked, and its boards have at least one cell. */
export type Job = (...args: never[]) => unknown;

/** Does the job of a plain twin by streaming the caller's arrays through a Wasm module's scratch memory. */
export interface Driver<Plain extends Job, Exports = unknown> {
  readonly binary: Binary<Exports>;
  run(wasm: Exports, scratch: Scratch, ...args: Parameters<Plain>): ReturnType<Plain>;
}

/** One job, written twice. Both give the same result for every input. */
export interface Kernel<Plain extends Job> {
  /** The readable statement of the rule, and the fallback. */
  readonly plain: Plain;
  readonly driver: Driver<Plain>;
}

/** Runs kernels, one way or the other. It knows none of them. */
export interface Runtime {
  /** For tests, which put the seams and the memory limit of tiles within easy reach. */
  readonly limits?: {
    /** Of a model's window. */ readonly cacheBytes?: number;
    readonly tile?: { readonly rowBytes: number; readonly rows: number };
    readonly bytes?: number;
  };
  backend(): Backend;
  run<Plain extends Job>(kernel: Kernel<Plain>, ...args: Parameters<Plain>): ReturnType<Plain>;
}
