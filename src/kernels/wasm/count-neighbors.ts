import type { Board } from "../../board/types";
import type { Keep, Topology } from "../kernels";
import type { Band } from "./bands";
import type { Scratch } from "./scratch";
import { runStencil } from "./stencil";

export function countNeighbors(
  scratch: Scratch,
  board: Board,
  value: number,
  { connectivity, wrap }: Topology,
  keep: Keep,
  out: Int8Array,
): void {
  const run = ({ source, targets, rows, cols }: Band): number => {
    scratch.wasm.countNeighbors(source, targets[0], rows, cols, value, connectivity === 8, wrap, keep);
    return targets[0];
  };
  runStencil(scratch, board, { reach: 1, wrap, outside: ~value, run }, out);
}
