import type { SharedCode } from "../simulation/rounds";

/** One round's work. Each thread takes the next task until none is left, and then answers. */
export interface RoundMessage {
  readonly code: SharedCode;
  readonly slabs: readonly ArrayBufferLike[];
  readonly taskBytes: number;
  /** Shared. The number of tasks taken so far; then, for each task, its slab and its offset there. */
  readonly queue: Int32Array;
}
