import type { Board } from "../../../board/types";
import { binary, type Exports } from "../../../generated/flood";
import { SEARCH, STAGE, searchBoard, suitsTiles } from "../../../operations/flood/tile-search";
import { walk } from "../../../operations/flood/walk";
import type { Topology } from "../../../operations/topology";
import type { Driver } from "../../../runtime/kernel";
import { copyIn, copyOut, laidFlat } from "../../../runtime/pieces";
import type { Scratch } from "../../../runtime/scratch";
import { uncover } from "./plain";

const OPENING: Topology = { connectivity: 8, wrap: false };

function uncoverByTiles(
  wasm: Exports,
  scratch: Scratch,
  covered: Board,
  row: number,
  col: number,
  viewCells: Int8Array,
): number {
  if (covered.cols === 1 && covered.rows > 1)
    return uncoverByTiles(wasm, scratch, laidFlat(covered), col, row, viewCells);
  if (walk.run(covered, row, col, OPENING) || !suitsTiles(covered)) {
    return uncover(covered, row, col, viewCells);
  }

  const search = searchBoard(wasm, scratch, covered, row, col, OPENING);
  const view = { rows: covered.rows, cols: covered.cols, cells: viewCells };
  const { secondStage } = search;
  let uncovered = 0;
  search.grow();
  for (const patch of search.patches()) {
    for (const piece of search.piecesOf(patch, 0, covered.cols)) {
      copyIn(scratch, covered, piece, STAGE);
      copyIn(scratch, view, piece, secondStage);
      uncovered += wasm.uncoverTiles(SEARCH, STAGE, piece.top, piece.left, piece.rows, piece.cols, secondStage);
      copyOut(scratch, covered, piece, STAGE);
      copyOut(scratch, view, piece, secondStage);
    }
  }
  return uncovered;
}

export const driver: Driver<typeof uncover, Exports> = { binary, run: uncoverByTiles };
