// What the kernels do to a tile, one byte for each cell.

import { blankBoard, cloneBoard } from "../../board/board";
import { type Board, type Bounds, include } from "../../board/types";
import {
  BOTTOM,
  CHANGED,
  DIRTY,
  LEFT,
  LEFT_HALO,
  MarksWord,
  OUTSIDE_ALIVE,
  REACH,
  RIGHT,
  RIGHT_HALO,
  TileWord,
  TOP,
  WRAPS_DOWN,
} from "../../generated/tiles";
import { answerAt } from "../../rules/chance";
import { ALIVE, DEAD, isBlockDraw, isTimed, type PlaceVariable, type Rule } from "../../rules/rule";
import { keepsEmpty, walkOf } from "../../rules/walk";
import type { Piece } from "../../runtime/pieces";
import type { TileRecord } from "./record";
import { generationIn, type RuleCode } from "./step-tile";

/** How far a change can travel in the round. */
function reachOf(words: Int32Array): number {
  return words[TileWord.generations] * words[TileWord.radius];
}

/** The rows of a round with their halo on every side. Place (0, 0) is `reachOf` above and left of the first cell. */
function cellsAround(record: TileRecord): Board {
  const { words } = record;
  const reach = reachOf(words);
  const width = words[TileWord.width];
  const board = blankBoard(words[TileWord.last] - words[TileWord.first] + 1 + 2 * reach, width + 2 * reach);
  for (let line = words[TileWord.first] - reach, at = 0; at < board.cells.length; line++) {
    const row = wrapped(0, line, words[TileWord.borders] & WRAPS_DOWN ? words[TileWord.height] : 0);
    for (let col = -reach; col < 0; col++) board.cells[at++] = record.getSide(LEFT_HALO, row, REACH + col);
    for (let col = 0; col < width; col++) board.cells[at++] = record.get(row, col);
    for (let col = 0; col < reach; col++) board.cells[at++] = record.getSide(RIGHT_HALO, row, col);
  }
  return board;
}

/** The part of `cellsAround` that lies on the board. */
function boardWithin({ words }: TileRecord, { rows, cols }: Board): Bounds {
  const reach = reachOf(words);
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

/** The board's row or column that lies `offset` from a tile's first. */
function wrapped(origin: number, offset: number, torusLength: number): number {
  return torusLength > 0 ? (origin + offset + REACH * torusLength) % torusLength : origin + offset;
}

/** One generation for `area` of `cellsAround`. With no `generation`, every cell changes that some generation could. */
function stepArea({ words }: TileRecord, rule: Rule, board: Board, area: Bounds, generation?: number): Board {
  const { cols, cells } = board;
  const next = cloneBoard(board);
  const walk = walkOf(rule, cols);
  const reach = reachOf(words);
  let [row, col] = [0, 0];
  const placeAnswers = (variable: PlaceVariable): boolean | undefined => {
    if (generation === undefined && isTimed(variable)) return undefined;
    // A block begins at rows and columns that are even or odd as the generation is.
    const placeOf = (origin: number, offset: number, torusLength: number): number =>
      wrapped(
        origin,
        offset - (isBlockDraw(variable) ? (origin + offset + ((generation as number) % 2)) & 1 : 0),
        torusLength,
      );
    const boardRow = placeOf(words[TileWord.row], words[TileWord.first] + row - reach, words[TileWord.torusRows]);
    const boardCol = placeOf(words[TileWord.col], col - reach, words[TileWord.torusCols]);
    return answerAt(variable, words[TileWord.seed] >>> 0, generation ?? 0, boardRow, boardCol);
  };
  for (row = area.top; row <= area.bottom; row++) {
    for (col = area.left; col <= area.right; col++)
      next.cells[row * cols + col] = walk(cells, row * cols + col, placeAnswers);
  }
  return next;
}

function markDifferences({ words }: TileRecord, marks: number, a: Board, b: Board): void {
  const reach = reachOf(words);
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
 * Runs the generations that the header asks for on its rows `first..last`, with the halo as it stands. Marks as CHANGED
 * the cells that then differ from the start, and as DIRTY those that the last generation changed, or could have.
 */
export function stepTile(record: TileRecord, rule: Rule): void {
  const { words } = record;
  const reach = reachOf(words);
  const start = cellsAround(record);
  const { rows, cols, cells } = start;
  const inside = boardWithin(record, start);
  fillOutside(start, inside, words[TileWord.borders] & OUTSIDE_ALIVE ? ALIVE : DEAD);
  const isEmptyQuiet = keepsEmpty(rule);
  const busy = boxAround(rows, cols, (row, col) => cells[row * cols + col] !== DEAD || !isEmptyQuiet);
  // Life spreads, and as quickly so does the invalid border inside the halo.
  const areaAfter = (spread: number): Bounds => ({
    top: Math.max(inside.top, busy.top - spread, spread),
    left: Math.max(inside.left, busy.left - spread, spread),
    bottom: Math.min(inside.bottom, busy.bottom + spread, rows - 1 - spread),
    right: Math.min(inside.right, busy.right + spread, cols - 1 - spread),
  });

  let previous = start;
  let current = start;
  for (let done = 0; done < words[TileWord.generations]; done++) {
    previous = current;
    current = stepArea(
      record,
      rule,
      previous,
      areaAfter((done + 1) * words[TileWord.radius]),
      generationIn(words) + done,
    );
  }

  markDifferences(record, CHANGED, current, start);
  const possible = rule.questions.some(isTimed) ? stepArea(record, rule, previous, areaAfter(reach)) : current;
  markDifferences(record, DIRTY, possible, previous);
  for (let row = words[TileWord.first]; row <= words[TileWord.last]; row++) {
    for (
      let col = 0, at = (reach + row - words[TileWord.first]) * cols + reach;
      col < words[TileWord.width];
      col++, at++
    ) {
      if (current.cells[at] !== cells[at]) record.set(row, col, current.cells[at]);
    }
  }
  words[TileWord.waiting] = 0;
}

/** What other threads need to step these records. They run only Wasm. */
export interface TileCode {
  readonly kind: "rule";
  readonly module: WebAssembly.Module;
  readonly ruleCode: RuleCode;
}

export function codeFor(_records: readonly TileRecord[], _rule: Rule): TileCode | undefined {
  return undefined;
}

/** Copies a piece of a board into the tile at (top, left), and tells whether all of it held states of the rule. */
export function interleave(
  record: TileRecord,
  top: number,
  left: number,
  { cols, cells }: Board,
  piece: Piece,
): boolean {
  for (let row = 0; row < piece.rows; row++) {
    for (let col = 0; col < piece.cols; col++) {
      const state = cells[(piece.top + row) * cols + piece.left + col];
      if (state < 0 || state >= record.words[TileWord.states]) return false;
      record.set(top + row, left + col, state);
    }
  }
  return true;
}

/** The reverse of `interleave`. */
export function deinterleave(
  record: TileRecord,
  top: number,
  left: number,
  { cols, cells }: Board,
  piece: Piece,
): void {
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

/** How many cells are in each state, with 0 for the dead ones. */
export function countStates(record: TileRecord): Uint32Array {
  const { words } = record;
  const counts = new Uint32Array(words[TileWord.states]);
  for (let row = 0; row < words[TileWord.height]; row++) {
    for (let col = 0; col < words[TileWord.width]; col++) counts[record.get(row, col)]++;
  }
  return counts.fill(0, DEAD, DEAD + 1);
}
