// A group's shape in little memory: the lengths of its mask's runs, outside and inside by turns, seven bits a byte.

import { blankBoard } from "../../board/board";
import { allocate } from "../../board/memory";
import type { Board } from "../../board/types";
import { NO_BYTES } from "../../text/lines";

const MORE = 128;

export interface PackedMask {
  readonly rows: number;
  readonly cols: number;
  readonly runs: Uint8Array;
}

/** Returns how many bytes the runs take, and writes as many as `runs` has room for. */
function writeRuns(cells: Int8Array, runs: Uint8Array): number {
  let next = 0;
  for (let at = 0, inside = 0; at < cells.length; inside ^= 1) {
    const start = at;
    while (at < cells.length && cells[at] === inside) at++;
    let length = at - start;
    for (; length >= MORE; length >>>= 7) runs[next++] = MORE | length;
    runs[next++] = length;
  }
  return next;
}

export function packMask({ rows, cols, cells }: Board): PackedMask {
  const runs = allocate(Uint8Array, writeRuns(cells, NO_BYTES));
  writeRuns(cells, runs);
  return { rows, cols, runs };
}

export function unpackMask({ rows, cols, runs }: PackedMask): Board {
  const mask = blankBoard(rows, cols);
  for (let next = 0, at = 0, inside = 0; next < runs.length; inside ^= 1) {
    let length = 0;
    for (let shift = 0, byte = MORE; byte >= MORE; shift += 7) {
      byte = runs[next++];
      length |= (byte & (MORE - 1)) << shift;
    }
    if (inside === 1) mask.cells.fill(1, at, at + length);
    at += length;
  }
  return mask;
}
