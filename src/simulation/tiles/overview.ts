import { blankBoard } from "../../board/board";
import { type Board, type Bounds, boundsOf, heightOf, widthOf } from "../../board/types";
import { REACH } from "../../generated/tiles";
import { ALIVE, DEAD } from "../../rules/rule";
import { firstCellOf } from "../pixels";
import { commonPiece } from "./cells";
import type { TileRecord } from "./record";
import type { World } from "./world";

/** Each pixel that the cells `first..last` belong to, with those among them that do. */
function sharesOf(
  first: number,
  last: number,
  pixels: number,
  cells: number,
): [pixel: number, from: number, end: number][] {
  const shares: [number, number, number][] = [];
  for (let pixel = Math.max(0, Math.floor(first * (pixels / cells)) - 1), from = first; from <= last; pixel++) {
    const end = pixel === pixels - 1 ? last + 1 : Math.min(firstCellOf(pixel + 1, pixels, cells), last + 1);
    if (end <= from) continue;
    shares.push([pixel, from, end]);
    from = end;
  }
  return shares;
}

/** ORs a tile's rows from `first` up to `end`, in every plane, into one interleaved row. Tells whether any bit is set. */
function mergeRows(record: TileRecord, first: number, end: number, merged: Int32Array): boolean {
  const { words, layout } = record;
  let any = 0;
  for (let word = 0; word < merged.length; word++) {
    let bits = 0;
    for (let plane = 0; plane < layout.planes; plane++) {
      const stop = record.rowAt(plane, end) >> 2;
      for (let at = (record.rowAt(plane, first) >> 2) + word; at < stop; at += merged.length) bits |= words[at];
    }
    merged[word] = bits;
    any |= bits;
  }
  return any !== 0;
}

/** The first of some columns whose bit is set in an interleaved row, or −1. */
function firstLiveColumn(line: Int8Array, first: number, end: number): number {
  let bit = ((REACH + first) / line.length) | 0;
  for (let col = first, byte = REACH + first - bit * line.length; col < end; col++) {
    if ((line[byte] >> bit) & 1) return col;
    if (++byte < line.length) continue;
    byte = 0;
    bit++;
  }
  return -1;
}

/** The first state that is not dead, from a row down a column that has one. */
function firstLiveState(record: TileRecord, first: number, col: number): number {
  let state = record.layout.planes === 1 ? ALIVE : DEAD;
  for (let row = first; state === DEAD; row++) state = record.get(row, col);
  return state;
}

export function overviewOf(world: World, view: Bounds, rows: number, cols: number): Board {
  const board = blankBoard(rows, cols);
  const merged = new Int32Array(world.tiling.layout.rowBytes / 4);
  const line = new Int8Array(merged.buffer);
  for (const tile of world.all()) {
    const { top, left, bottom, right } = boundsOf(commonPiece(tile, view));
    if (top > bottom || left > right) continue;
    const [rowShift, colShift] = [view.top - tile.top, view.left - tile.left];
    const columns = sharesOf(left - view.left, right - view.left, cols, widthOf(view));
    for (const [row, first, end] of sharesOf(top - view.top, bottom - view.top, rows, heightOf(view))) {
      if (!mergeRows(tile.record, first + rowShift, end + rowShift, merged)) continue;
      for (const share of columns) {
        const col = firstLiveColumn(line, share[1] + colShift, share[2] + colShift);
        if (col >= 0) board.cells[row * cols + share[0]] = firstLiveState(tile.record, first + rowShift, col);
      }
    }
  }
  return board;
}
