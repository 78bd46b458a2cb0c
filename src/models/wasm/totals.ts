import type { Exports } from "../../generated/models";
import type { ThreadMemory } from "../../runtime/scratch";
import type { totalsOf } from "../plain";

const [TOTALS, CELLS] = [256, 512];
/** A multiple of four, so that a cell's lane does not depend on it. */
const PIECE_CELLS = 8192;

export function totalsIn(wasm: Exports, memory: ThreadMemory, cells: Float32Array): ReturnType<typeof totalsOf> {
  memory.reserve(CELLS + 4 * PIECE_CELLS);
  const { buffer } = memory.bytes;
  const sums = new Float64Array(buffer, TOTALS, 4).fill(0);
  const ends = new Float32Array(buffer, TOTALS + sums.byteLength, 8).fill(Infinity).fill(-Infinity, 4);
  const staged = new Float32Array(buffer, CELLS);
  for (let start = 0; start < cells.length; start += PIECE_CELLS) {
    const piece = cells.subarray(start, start + PIECE_CELLS);
    staged.set(piece);
    wasm.addStats(TOTALS, CELLS, piece.length);
  }
  return {
    min: Math.min(ends[0], ends[1], ends[2], ends[3]),
    max: Math.max(ends[4], ends[5], ends[6], ends[7]),
    sums: sums.slice(),
  };
}
