import { checkBoard, checkCellValue, checkPlace } from "../../board/checks";
import { checkOptions } from "../../board/options";
import type { Board, MaskedRegion, Region } from "../../board/types";
import { bound } from "../../runtime/binding";
import type { Kernel } from "../../runtime/kernel";
import { type NeighborOptions, topologyOf } from "../topology";
import { fillDriver, findDriver } from "./driver";
import { fill, find } from "./plain";

const FILL: Kernel<typeof fill> = { plain: fill, driver: fillDriver };
export const FIND: Kernel<typeof find> = { plain: find, driver: findDriver };

const OPTIONS: readonly string[] = ["connectivity", "wrap"];

/** Sets the connected cells that equal the start cell to `value`, in place, and returns their region. */
export const floodFill: (board: Board, row: number, col: number, value: number, options?: NeighborOptions) => Region =
  bound((runtime) => (board, row, col, value, options = {}) => {
    checkBoard(board);
    checkPlace(board, row, col);
    checkCellValue("value", value);
    const topology = topologyOf(checkOptions("floodFill", options, OPTIONS), 4);
    // `| 0` turns −0 into 0, which keeps it out of the bounds.
    return runtime.run(FILL, board, row | 0, col | 0, value, topology);
  });

/** The region that `floodFill` would fill, with a mask of it. The board is not changed. */
export const findRegion: (board: Board, row: number, col: number, options?: NeighborOptions) => MaskedRegion = bound(
  (runtime) =>
    (board, row, col, options = {}) => {
      checkBoard(board);
      checkPlace(board, row, col);
      return runtime.run(FIND, board, row | 0, col | 0, topologyOf(checkOptions("findRegion", options, OPTIONS), 4));
    },
);
