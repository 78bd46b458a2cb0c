// A search a cell at a time, for a frontier so thin that most of each tile's work would be wasted.

import type { Board } from "../../board/types";
import { allocate } from "../../host/memory";
import { hasValue } from "../match";
import { Neighbors } from "../neighbors";
import { UNREACHED } from "./plain";
import type { Terrain } from "./types";

/** The cells of a search's last level, and those of the one before if they are known. */
export interface Front {
  readonly level: number;
  readonly cells: Int32Array;
  readonly behind?: Int32Array;
}

/**
 * Goes on until a level has `widest` cells, or is the last. Only in the first case has the result a `behind`. Also gives how
 * many cells it reached.
 */
export function crawl(
  board: Board,
  terrain: Terrain,
  steps: Int32Array,
  front: Front,
  limit: number,
  widest: number,
): [Front, number] {
  const { cols, cells } = board;
  const isOpen = Uint8Array.from({ length: 256 }, (_, value) => Number(hasValue(terrain.through, value)));
  const neighbors = new Neighbors(board, terrain);
  // A level adds at most eight cells for each of its own, and the queue starts again once it is past half full.
  const queue = allocate(Int32Array, 20 * widest + 4096);
  queue.set(front.cells);
  let { level } = front;
  let [behind, head, tail, reached] = [0, 0, front.cells.length, 0];
  for (; level < limit && tail - head < widest; level++) {
    if (2 * tail > queue.length) {
      queue.copyWithin(0, head, tail);
      tail -= head;
      head = 0;
    }
    const end = tail;
    for (let at = head; at < end; at++) {
      const index = queue[at];
      const row = (index / cols) | 0;
      const offsets = neighbors.offsetsAt(row, index - row * cols);
      for (let k = 0; k < offsets.length; k++) {
        const near = index + offsets[k];
        if (isOpen[cells[near] & 255] === 0 || steps[near] !== UNREACHED) continue;
        steps[near] = level + 1;
        queue[tail++] = near;
      }
    }
    if (tail === end) break;
    reached += tail - end;
    behind = head;
    head = end;
  }
  const isWide = level < limit && tail - head >= widest;
  return [
    { level, cells: queue.subarray(head, tail), behind: isWide ? queue.subarray(behind, head) : undefined },
    reached,
  ];
}
