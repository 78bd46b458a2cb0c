import { GridError } from "../errors/grid-error";
import { checkHeap } from "../host/heap";
import { allocate, copyCells, mayOverlap } from "../host/memory";
import {
  checkAnyBoard,
  checkCellCount,
  checkCellValue,
  checkSize,
  invalidBoard,
  isIntegerIn,
  leastValueOf,
} from "./checks";
import { checkOptions } from "./options";
import {
  type AnyBoard,
  type AnyCells,
  type Board,
  type BoardOf,
  MAX_CELL_VALUE,
  MIN_CELL_VALUE,
  type Size,
  type WideCells,
} from "./types";

const MAX_NESTED_CELLS: number = 2 ** 27;
const MAX_NESTED_SIDE: number = 2 ** 24;
const NESTED_CELL_BYTES = 8;
const NESTED_ROW_BYTES = 64;

export interface CreateBoardOptions {
  /** The value of every cell; 0 by default. */
  fill?: number;
}

/** A board of zeros, of a size that is already checked. */
export function blankBoard(rows: number, cols: number): Board {
  return { rows, cols, cells: allocate(Int8Array, rows * cols) };
}

/** A new board. */
export function createBoard(rows: number, cols: number, options: CreateBoardOptions = {}): Board {
  const { fill = 0 } = checkOptions("createBoard", options, ["fill"]);
  checkSize(rows, cols);
  checkCellValue("fill", fill);
  const board = blankBoard(rows, cols);
  if (fill !== 0) board.cells.fill(fill);
  return board;
}

/** A board of zeros with another's type of cells, and by default its size. */
export function blankLike<Cells extends AnyCells | WideCells>(
  board: BoardOf<Cells>,
  { rows, cols }: Size = board,
): BoardOf<Cells> {
  const { cells } = board;
  const Type = { Int8Array, Uint8Array, Uint8ClampedArray, Int32Array, Float32Array }[cells[Symbol.toStringTag]];
  const blank = allocate(Type as Uint8ArrayConstructor, rows * cols);
  // Node's Buffer is a Uint8Array that may not be constructed.
  const buffer = cells.constructor as unknown as { isBuffer?: unknown; from(memory: ArrayBuffer): Uint8Array };
  return { rows, cols, cells: (buffer.isBuffer ? buffer.from(blank.buffer) : blank) as AnyCells as Cells };
}

/** A copy that shares no memory with the board. */
export function cloneBoard<Cells extends AnyCells>(board: BoardOf<Cells>): BoardOf<Cells>;
export function cloneBoard(board: Board): Board;
export function cloneBoard(board: AnyBoard): AnyBoard {
  checkAnyBoard(board);
  const copy = blankLike(board);
  copy.cells.set(board.cells);
  return copy;
}

/** The board, or a copy if `out` may lie partly over it: through a second handle on shared memory, nothing can tell. */
export function apartFrom(board: AnyBoard, out: AnyBoard | undefined): AnyBoard {
  const mayBeShifted = out && out.cells.byteOffset !== board.cells.byteOffset && mayOverlap(out.cells, board.cells);
  return mayBeShifted ? { rows: board.rows, cols: board.cols, cells: copyCells(asSigned(board).cells) } : board;
}

/** A board from rows of equal length that hold integers from −128 to 127. */
export function fromRows(rows: readonly ArrayLike<number>[]): Board {
  if (!Array.isArray(rows)) throw invalidBoard("rows", "an array of rows", rows);
  for (const [index, row] of rows.entries()) {
    if (typeof row !== "object" || !isIntegerIn(row?.length, 0, Infinity)) {
      throw invalidBoard(`row ${index}`, "an array", row);
    }
    if (row.length !== rows[0].length)
      throw invalidBoard(`row ${index}`, `of length ${rows[0].length} like row 0`, row);
  }
  const cols: number = rows[0]?.length ?? 0;
  checkCellCount(rows.length, cols);
  const board = blankBoard(rows.length, cols);
  for (const [index, row] of rows.entries()) {
    for (let col = 0; col < cols; col++) {
      if (!isIntegerIn(row[col], MIN_CELL_VALUE, MAX_CELL_VALUE)) {
        const expected = `an integer from ${MIN_CELL_VALUE} to ${MAX_CELL_VALUE}`;
        throw invalidBoard(`the cell at row ${index}, column ${col}`, expected, row[col]);
      }
    }
    if (cols > 0) board.cells.set(row, index * cols);
  }
  return board;
}

/** The board as nested arrays. */
export function toRows(board: AnyBoard): number[][] {
  checkAnyBoard(board);
  const { rows, cols, cells } = board;
  if (Math.max(rows, cols) > MAX_NESTED_SIDE || cells.length > MAX_NESTED_CELLS) {
    const limit = `${MAX_NESTED_CELLS} cells and ${MAX_NESTED_SIDE} rows or columns`;
    throw new GridError(
      "TOO_LARGE",
      `a ${rows}×${cols} board is past toRows's limit of ${limit}; read its cells instead`,
    );
  }
  checkHeap({ bytes: cells.length * NESTED_CELL_BYTES + rows * NESTED_ROW_BYTES }, () => [
    `a ${rows}×${cols} board as nested arrays`,
    "read its cells instead",
  ]);
  // Given its length at the start, an array takes no room to spare.
  return Array.from({ length: rows }, (_, row) => {
    const values = new Array<number>(cols);
    for (let col = 0; col < cols; col++) values[col] = cells[row * cols + col];
    return values;
  });
}

/** A view of `count` whole rows, on the board's own memory. */
export function sliceRows({ cols, cells }: Board, top: number, count: number): Board {
  return { rows: count, cols, cells: cells.subarray(top * cols, (top + count) * cols) };
}

/** The same memory as signed cells, which is how kernels see every board. */
export function asSigned(board: AnyBoard): Board {
  const { rows, cols, cells } = board;
  return leastValueOf(board) === 0
    ? { rows, cols, cells: new Int8Array(cells.buffer, cells.byteOffset, cells.length) }
    : (board as Board);
}
