import { type Board, EMPTY } from "../../../board/types";
import { checkHeap } from "../../../host/heap";
import { allocate } from "../../../host/memory";
import { regionSizes } from "../../../operations/label";
import { runKernel } from "../../../runtime/current";
import type { Kernel } from "../../../runtime/kernel";
import { GROUP } from "../pile";
import type { BlokkyMove } from "../types";
import { driver } from "./driver";
import { MAX_SMALL_COLS, MAX_SMALL_ROWS, smallGroups } from "./plain";

const SMALL_GROUPS: Kernel<typeof smallGroups> = { plain: smallGroups, driver };

/** What a move takes of the JavaScript heap. */
const MOVE_BYTES = 72;

/** A board's groups of two or more, by their first cells. */
export function groupsOf(board: Board): BlokkyMove[] {
  const { rows, cols, cells } = board;
  if (rows <= MAX_SMALL_ROWS && cols <= MAX_SMALL_COLS) return runKernel(SMALL_GROUPS, board);
  const labels = allocate(Int32Array, cells.length);
  const sizes = regionSizes(board, GROUP, EMPTY, labels);
  let groups = 0;
  for (let label = 1; label < sizes.length; label++) if (sizes[label] > 1) groups++;
  checkHeap({ bytes: groups * MOVE_BYTES, items: groups }, () => [
    `a list of ${groups} moves`,
    "use labelRegions on the game's board, which gives typed arrays",
  ]);
  const moves: BlokkyMove[] = [];
  for (let index = 0, next = 1; next < sizes.length; index++) {
    if (labels[index] !== next) continue;
    const size = sizes[next++];
    if (size > 1) moves.push({ row: Math.floor(index / cols), col: index % cols, size, color: cells[index] });
  }
  return moves;
}
