import { mayOverlap } from "../host/memory";
import { blankLike } from "./board";
import { ANY_CELLS, checkBoard, checkView, refusedCell, WIDE_CELLS } from "./checks";
import type { PasteOptions, ValueTest } from "./paste";
import { placingOf } from "./paste";
import {
  type AnyCells,
  type Board,
  type BoardOf,
  type Bounds,
  boundsOf,
  heightOf,
  type WideCells,
  widthOf,
} from "./types";

type AllCells = AnyCells | WideCells;

/** Below this width, making a view of each row costs more than its cells do. */
const NARROW_COLS = 32;

function checkAnyKind(board: BoardOf<AllCells>, name: string): void {
  checkBoard(board as Board, name, [...ANY_CELLS, ...WIDE_CELLS]);
}

function copyRows(
  from: BoardOf<AllCells>,
  source: number,
  to: BoardOf<AllCells>,
  target: number,
  rows: number,
  cols: number,
): void {
  for (let row = 0; row < rows && cols > 0; row++, source += from.cols, target += to.cols) {
    if (cols >= NARROW_COLS) to.cells.set(from.cells.subarray(source, source + cols), target);
    else for (let col = 0; col < cols; col++) to.cells[target + col] = from.cells[source + col];
  }
}

/** A new board of the cells in a view, of the same array type. */
export function cropBoard<Kind extends AllCells>(board: BoardOf<Kind>, view: Bounds): BoardOf<Kind> {
  checkAnyKind(board, "board");
  checkView(view, boundsOf({ top: 0, left: 0, rows: board.rows, cols: board.cols }));
  const part = blankLike(board, { rows: heightOf(view), cols: widthOf(view) });
  copyRows(board, view.top * board.cols + view.left, part, 0, part.rows, part.cols);
  return part;
}

/** Refuses the first of a part's cells that the board's array would change. */
function checkHolds({ cells }: BoardOf<AllCells>, part: BoardOf<AllCells>, isSkipped?: ValueTest): void {
  const kind = cells[Symbol.toStringTag];
  if (kind === part.cells[Symbol.toStringTag]) return;
  const probe = blankLike({ rows: 0, cols: 0, cells }, { rows: 1, cols: 1 }).cells;
  for (let index = 0; index < part.cells.length; index++) {
    probe[0] = part.cells[index];
    if (probe[0] !== part.cells[index] && !isSkipped?.(part.cells[index]))
      throw refusedCell(part as Board, index, `a value that the board's ${kind} can hold`);
  }
}

/** Writes `part` into `board`, with its top left corner at (row, col). Without `clip`, it must fit. */
export function pasteBoard(
  board: BoardOf<AllCells>,
  part: BoardOf<AllCells>,
  row: number,
  col: number,
  options: PasteOptions = {},
): void {
  checkAnyKind(board, "board");
  checkAnyKind(part, "part");
  const { area, isSkipped } = placingOf(
    part,
    row,
    col,
    boundsOf({ top: 0, left: 0, rows: board.rows, cols: board.cols }),
    options,
  );
  checkHolds(board, part, isSkipped);
  if (!area) return;
  const [rows, cols] = [heightOf(area), widthOf(area)];
  const view = boundsOf({ top: area.top - row, left: area.left - col, rows, cols });
  const isWhole = rows * cols === part.cells.length && !isSkipped && !mayOverlap(board.cells, part.cells);
  const piece = isWhole ? part : cropBoard(part, view);
  const source = isSkipped ? cropBoard(board, area) : piece;
  if (isSkipped) {
    for (let at = 0; at < rows * cols; at++) if (!isSkipped(piece.cells[at])) source.cells[at] = piece.cells[at];
  }
  copyRows(source, 0, board, area.top * board.cols + area.left, rows, cols);
}
