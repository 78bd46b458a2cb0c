// What the kernels do to a tile, one byte for each cell.

import { blankBoard, cloneBoard } from "../../board/board";
import { type Board, type Bounds, include } from "../../board/types";
import {
  BOTTOM,
  CHANGED,
  LEFT,
  LEFT_HALO,
  MarksWord,
  OUTSIDE_ALIVE,
  REACH,
  RESTLESS,
  RIGHT,
  RIGHT_HALO,
  TileWord,
  TOP,
} from "../../generated/tiles";
import { COL_OFFSETS, ROW_OFFSETS } from "../../operations/neighbors";
import { ALIVE, DEAD, fillsEmptySpace, nextState, type Rule } from "../../rules/rule";
import type { Piece } from "../../runtime/pieces";
import { ruleIn, type TileRecord } from "./record";

/** The rows of a visit with their halo on every side. Place (0, 0) is `generations` above and left of the first cell. */
function cellsAround(record: TileRecord): Board {
  const { words } = record;
  const reach = words[TileWord.generations];
  const width = words[TileWord.width];
  const board = blankBoard(words[TileWord.last] - words[TileWord.first] + 1 + 2 * reach, width + 2 * reach);
  for (let row = words[TileWord.first] - reach, at = 0; at < board.cells.length; row++) {
    for (let col = -reach; col < 0; col++) board.cells[at++] = record.getSide(LEFT_HALO, row, REACH + col);
    for (let col = 0; col < width; col++) board.cells[at++] = record.get(row, col);
    for (let col = 0; col < reach; col++) board.cells[at++] = record.getSide(RIGHT_HALO, row, col);
  }
  return board;
}

/** The part of `cellsAround` that lies on the board. */
function boardWithin({ words }: TileRecord, { rows, cols }: Board): Bounds {
  const reach = words[TileWord.generations];
  const borders = words[TileWord.borders];
  const top = reach - words[TileWord.first];
  return {
    top: borders & TOP ? Math.max(top, 0) : 0,
    left: borders & LEFT ? reach : 0,
    bottom: borders & BOTTOM ? Math.min(top + words[TileWord.height], rows) - 1 : rows - 1,
    right: cols - 1 - (borders & RIGHT ? reach : 0),
  };
}

function fillOutside({ rows, cols, cells }: Board, inside: Bounds, state: number): void {
  cells.fill(state, 0, inside.top * cols).fill(state, (inside.bottom + 1) * cols);
  for (let row = 0; row < rows; row++) {
    cells
      .fill(state, row * cols, row * cols + inside.left)
      .fill(state, row * cols + inside.right + 1, (row + 1) * cols);
  }
}

/** The least box around the cells for which `test` holds; upside down if there is none. */
function boxAround(rows: number, cols: number, test: (row: number, col: number) => boolean): Bounds {
  const box = { top: rows, left: cols, bottom: -1, right: -1 };
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) if (test(row, col)) include(box, row, col);
  }
  return box;
}

/** One generation for the cells of `area`, which keeps off the board's rim. */
export function nextGeneration(board: Board, rule: Rule, area: Bounds): Board {
  const { cols, cells } = board;
  const next = cloneBoard(board);
  const offsets = ROW_OFFSETS.slice(0, rule.neighbors).map((rowOffset, k) => rowOffset * cols + COL_OFFSETS[k]);
  for (let row = area.top; row <= area.bottom; row++) {
    for (let index = row * cols + area.left; index <= row * cols + area.right; index++) {
      let liveNeighbors = 0;
      for (let k = 0; k < offsets.length; k++) if (cells[index + offsets[k]] === ALIVE) liveNeighbors++;
      next.cells[index] = nextState(rule, cells[index], liveNeighbors);
    }
  }
  return next;
}

function markDifferences({ words }: TileRecord, marks: number, a: Board, b: Board): void {
  const reach = words[TileWord.generations];
  const width = words[TileWord.width];
  const differs = (row: number, col: number): boolean =>
    a.cells[(reach + row) * a.cols + reach + col] !== b.cells[(reach + row) * a.cols + reach + col];
  const { top, left, bottom, right } = boxAround(a.rows - 2 * reach, width, differs);
  const sides = top > bottom ? 0 : (left < REACH ? LEFT : 0) | (right >= width - REACH ? RIGHT : 0);
  words[marks / 4 + MarksWord.first] = words[TileWord.first] + top;
  words[marks / 4 + MarksWord.last] = words[TileWord.first] + bottom;
  words[marks / 4 + MarksWord.sides] = sides;
}

/**
 * Runs the generations that the header asks for on its rows `First..Last`, with the halo as it stands. Marks the
 * cells that then differ from the start as `Changed`, and those that differ from the generation before as `Restless`.
 */
export function visit(record: TileRecord, _isLongRun: boolean): void {
  const { words } = record;
  const rule = ruleIn(record);
  const generations = words[TileWord.generations];
  const start = cellsAround(record);
  const { rows, cols, cells } = start;
  const inside = boardWithin(record, start);
  fillOutside(start, inside, words[TileWord.borders] & OUTSIDE_ALIVE ? ALIVE : DEAD);
  const busy = boxAround(rows, cols, (row, col) => cells[row * cols + col] !== DEAD || fillsEmptySpace(rule));

  let previous = start;
  let current = start;
  for (let done = 1; done <= generations; done++) {
    // Life spreads one cell a generation, and so does the doubt about what lies past the halo.
    const area = {
      top: Math.max(inside.top, busy.top - done, done),
      left: Math.max(inside.left, busy.left - done, done),
      bottom: Math.min(inside.bottom, busy.bottom + done, rows - 1 - done),
      right: Math.min(inside.right, busy.right + done, cols - 1 - done),
    };
    previous = current;
    current = nextGeneration(previous, rule, area);
  }

  markDifferences(record, CHANGED, current, start);
  markDifferences(record, RESTLESS, current, previous);
  for (let row = words[TileWord.first]; row <= words[TileWord.last]; row++) {
    for (
      let col = 0, at = (generations + row - words[TileWord.first]) * cols + generations;
      col < words[TileWord.width];
      col++, at++
    ) {
      if (current.cells[at] !== cells[at]) record.set(row, col, current.cells[at]);
    }
  }
  words[TileWord.waiting] = 0;
}

/** Copies a piece of a board into the tile at (top, left), and tells whether all of it held states of the rule. */
export function weave(record: TileRecord, top: number, left: number, { cols, cells }: Board, piece: Piece): boolean {
  for (let row = 0; row < piece.rows; row++) {
    for (let col = 0; col < piece.cols; col++) {
      const state = cells[(piece.top + row) * cols + piece.left + col];
      if (state < 0 || state >= record.words[TileWord.states]) return false;
      record.set(top + row, left + col, state);
    }
  }
  return true;
}

/** The reverse of `weave`. */
export function unweave(record: TileRecord, top: number, left: number, { cols, cells }: Board, piece: Piece): void {
  for (let row = 0; row < piece.rows; row++) {
    for (let col = 0; col < piece.cols; col++) {
      cells[(piece.top + row) * cols + piece.left + col] = record.get(top + row, left + col);
    }
  }
}

/** Writes in the header how many cells are not dead, and their bounds. */
export function survey(record: TileRecord): void {
  const { words } = record;
  let population = 0;
  const { top, left, bottom, right } = boxAround(words[TileWord.height], words[TileWord.width], (row, col) => {
    const holdsLife = record.get(row, col) !== DEAD;
    if (holdsLife) population++;
    return holdsLife;
  });
  record.fillIn({ population, top, left, bottom, right });
}
