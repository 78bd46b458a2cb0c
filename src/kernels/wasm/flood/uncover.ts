import type { Board } from "../../../board/types";
import type { Topology } from "../../kernels";
import * as reference from "../../reference/uncover";
import { copyIn, copyOut, laidFlat } from "../pieces";
import type { Scratch } from "../scratch";
import { SEARCH, STAGE, suitsTiles, TileSearch } from "./tile-search";
import type { Walk } from "./walk";

const OPENING: Topology = { connectivity: 8, wrap: false };

export function uncover(
  scratch: Scratch,
  walk: Walk,
  covered: Board,
  row: number,
  col: number,
  viewCells: Int8Array,
): number {
  if (covered.cols === 1 && covered.rows > 1) return uncover(scratch, walk, laidFlat(covered), col, row, viewCells);
  if (walk.run(covered, row, col, OPENING) || !suitsTiles(scratch, covered)) {
    return reference.uncover(covered, row, col, viewCells);
  }

  const search = new TileSearch(scratch, covered, row, col, OPENING);
  const view = { rows: covered.rows, cols: covered.cols, cells: viewCells };
  const { secondStage } = search;
  let uncovered = 0;
  search.grow();
  for (const patch of search.patches()) {
    for (const piece of search.piecesOf(patch, 0, covered.cols)) {
      copyIn(scratch, covered, piece, STAGE);
      copyIn(scratch, view, piece, secondStage);
      uncovered += scratch.wasm.uncoverTiles(SEARCH, STAGE, piece.top, piece.left, piece.rows, piece.cols, secondStage);
      copyOut(scratch, covered, piece, STAGE);
      copyOut(scratch, view, piece, secondStage);
    }
  }
  return uncovered;
}
