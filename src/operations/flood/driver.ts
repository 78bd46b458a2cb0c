import { blankBoard } from "../../board/board";
import { type Board, heightOf, type MaskedRegion, type Region, widthOf } from "../../board/types";
import { binary, type Exports } from "../../generated/flood";
import type { Driver } from "../../runtime/kernel";
import { copyIn, copyOut, fillPiece, laidFlat } from "../../runtime/pieces";
import type { Scratch } from "../../runtime/scratch";
import type { Adjacency } from "../topology";
import { fill, find } from "./plain";
import { regionOf, SEARCH, STAGE, searchBoard, suitsTiles } from "./tile-search";
import { walk } from "./walk";

function transposed({ size, bounds }: Region): Region {
  return { size, bounds: { top: bounds.left, left: bounds.top, bottom: bounds.right, right: bounds.bottom } };
}

function fillByTiles(
  wasm: Exports,
  scratch: Scratch,
  board: Board,
  row: number,
  col: number,
  value: number,
  adjacency: Adjacency,
): Region {
  const changes = adjacency.through || board.cells[row * board.cols + col] !== value;
  if (walk.run(board, row, col, adjacency)) {
    if (changes) walk.paint(board, value);
    return { size: walk.size, bounds: walk.bounds };
  }
  if (board.cols === 1 && board.rows > 1) {
    return transposed(fillByTiles(wasm, scratch, laidFlat(board), col, row, value, adjacency));
  }
  if (!suitsTiles(board)) return fill(board, row, col, value, adjacency);

  const search = searchBoard(wasm, scratch, board, row, col, adjacency);
  const patches = search.patches();
  for (const patch of changes ? patches : []) {
    if (patch.size === patch.rows * patch.cols) {
      fillPiece(board, patch, value);
      continue;
    }
    for (const piece of search.piecesOf(patch, 0, board.cols)) {
      copyIn(scratch, board, piece, STAGE);
      wasm.paintTiles(SEARCH, STAGE, piece.top, piece.left, piece.rows, piece.cols, value);
      copyOut(scratch, board, piece, STAGE);
    }
  }
  return regionOf(patches);
}

function findByTiles(
  wasm: Exports,
  scratch: Scratch,
  board: Board,
  row: number,
  col: number,
  adjacency: Adjacency,
): MaskedRegion {
  if (walk.run(board, row, col, adjacency)) return { size: walk.size, bounds: walk.bounds, mask: walk.mask() };
  if (board.cols === 1 && board.rows > 1) {
    const region = findByTiles(wasm, scratch, laidFlat(board), col, row, adjacency);
    return { ...transposed(region), mask: { rows: region.mask.cols, cols: 1, cells: region.mask.cells } };
  }
  if (!suitsTiles(board)) return find(board, row, col, adjacency);

  const search = searchBoard(wasm, scratch, board, row, col, adjacency);
  const patches = search.patches();
  const { size, bounds } = regionOf(patches);
  const mask = blankBoard(heightOf(bounds), widthOf(bounds));
  for (const patch of patches) {
    for (const { top, left, rows, cols } of search.piecesOf(patch, bounds.left, mask.cols)) {
      scratch.bytes.fill(0, STAGE, STAGE + rows * cols);
      wasm.paintTiles(SEARCH, STAGE, top, left, rows, cols, 1);
      copyOut(scratch, mask, { top: top - bounds.top, left: left - bounds.left, rows, cols }, STAGE);
    }
  }
  return { size, bounds, mask };
}

export const fillDriver: Driver<typeof fill, Exports> = { binary, run: fillByTiles };
export const findDriver: Driver<typeof find, Exports> = { binary, run: findByTiles };
