/** One round's work. Each thread takes the next record until none is left, and then answers. */
export interface RoundMessage {
  readonly module: WebAssembly.Module;
  readonly slabs: readonly ArrayBufferLike[];
  readonly recordBytes: number;
  /** Shared. The number of records taken so far; then, for each record, its slab and its offset there. */
  readonly queue: Int32Array;
}
