// How a record is put in Wasm memory for a visit. The main thread and the workers share this.
import type { Exports } from "../../generated/tiles";

/** Kernels may read a row or two either side of a record. */
export const RECORD = 1024;

/** From one work area to the next. They are out of step, because a load just behind a store 4096 bytes away stalls. */
function spacingFor(recordBytes: number): number {
  return Math.ceil((recordBytes + RECORD) / 4096) * 4096 + 2048 + 64;
}

export function visitBytes(recordBytes: number): number {
  return RECORD + 5 * spacingFor(recordBytes);
}

/** The record is written back in one copy, so a thread that is stopped leaves it either as it was or done. */
export function visitIn(wasm: Exports, memory: Int8Array, record: Int8Array): void {
  memory.set(record, RECORD);
  wasm.visitTile(RECORD, spacingFor(record.length));
  record.set(memory.subarray(RECORD, RECORD + record.length));
}
