import type { Region } from "../../board/types";
import { binary, type Exports } from "../../generated/flood";
import type { Driver } from "../../runtime/kernel";
import { copyIn, copyOut, fillPiece, type Piece } from "../../runtime/pieces";
import { regionOf, SEARCH, STAGE, suitsTiles, TileSearch } from "../flood/tile-search";
import { CHANNELS, fillPixels } from "./plain";

const MATCHED = -1;

function bytesUnder({ top, left, rows, cols }: Piece): Piece {
  return { top, left: left * CHANNELS, rows, cols: cols * CHANNELS };
}

export const driver: Driver<typeof fillPixels, Exports> = {
  binary,
  run(wasm, scratch, bytes, row, col, bucket): Region {
    const { rows, cells } = bytes;
    const cols = bytes.cols / CHANNELS;
    if (!suitsTiles({ rows, cols })) return fillPixels(bytes, row, col, bucket);
    const wanted = new DataView(cells.buffer, cells.byteOffset).getInt32((row * cols + col) * CHANNELS, true);
    const stage = (piece: Piece): number => {
      copyIn(scratch, bytes, bytesUnder(piece), STAGE);
      wasm.matchPixels(STAGE, piece.rows * piece.cols, wanted, bucket.tolerance);
      return MATCHED;
    };
    const search = new TileSearch(wasm, scratch, { rows, cols, cellBytes: CHANNELS, stage }, row, col, bucket);
    const patches = search.patches();
    // Whole pixels can only be written at a multiple of four bytes.
    const words = cells.byteOffset % CHANNELS === 0 && new Int32Array(cells.buffer, cells.byteOffset, rows * cols);
    for (const patch of patches) {
      if (words && patch.size === patch.rows * patch.cols) {
        fillPiece({ cols, cells: words }, patch, bucket.color);
        continue;
      }
      for (const piece of search.piecesOf(patch, 0, cols)) {
        copyIn(scratch, bytes, bytesUnder(piece), STAGE);
        wasm.paintPixels(SEARCH, STAGE, piece.top, piece.left, piece.rows, piece.cols, bucket.color);
        copyOut(scratch, bytes, bytesUnder(piece), STAGE);
      }
    }
    return regionOf(patches);
  },
};
