// Run-length encoded patterns.

import { blankBoard } from "../../board/board";
import { checkCellCount } from "../../board/checks";
import { boundsOf, MAX_CELLS } from "../../board/types";
import { GridError } from "../../errors/grid-error";
import { ALIVE, DEAD, planesOf } from "../../rules/rule";
import { blankTree, MAX_PLACE, offThePlane } from "../../simulation/tree/tree";
import { isSpace, linesOf } from "../../text/lines";
import { type Drawing, drawRun, generationIn } from "./drawing";
import { firstPlaceOf, offTheGrid, type RuleFinder } from "./grid";
import { peek, strayCharacter } from "./lines";
import type { Pattern } from "./pattern";
import { cornerOf, type RleHeader, RULE_LINE, readRleHeader } from "./rle-header";
import { CAPITAL_A, COMMENT, END_OF_ROW, LETTERS_IN_A_PREFIX, type RunVisitor, ZERO } from "./symbols";

const SMALL_O = 111;
const END = 33;

const EXPECTED = 'a count, "b", "o", "$" or "!"';

function tooFar(what: string, most: number, line: number): GridError {
  return new GridError("TOO_LARGE", `${what} is past the limit of ${most} rows or columns`, { line });
}

function isLetter(byte: number): boolean {
  return byte >= CAPITAL_A && byte < CAPITAL_A + LETTERS_IN_A_PREFIX;
}

/** "p" to "y" put a letter after them 24 states higher each. Alone they are alive, as some old files have it. */
function isPrefix(byte: number): boolean {
  return byte > SMALL_O && byte <= SMALL_O + 10;
}

function stateAt(bytes: Uint8Array, at: number): number | undefined {
  const byte = bytes[at];
  if (byte === 98 || byte === 46) return DEAD;
  if (byte === SMALL_O) return ALIVE;
  if (isLetter(byte)) return byte - CAPITAL_A + 1;
  if (!isPrefix(byte)) return undefined;
  return isLetter(bytes[at + 1]) ? (byte - SMALL_O) * LETTERS_IN_A_PREFIX + bytes[at + 1] - CAPITAL_A + 1 : ALIVE;
}

/** No row or column may be past `most`. */
function readRuns(
  text: Uint8Array,
  { line: headerLine, size, rule }: RleHeader,
  most: number,
  visit: RunVisitor,
): void {
  let row = 0;
  let col = 0;
  let count = 0;
  const lines = linesOf(text);
  for (const line of lines) {
    const { bytes, number } = line;
    if (number <= headerLine) continue;
    if (bytes[0] === COMMENT) {
      if (!RULE_LINE.test(peek(line))) continue;
      throw new GridError("PARSE", 'this "#r" line comes too late; put the rule in the header', { line: number });
    }
    for (let at = 0; at < bytes.length; at++) {
      const byte = bytes[at];
      if (byte >= ZERO && byte <= ZERO + 9) {
        if (count === 0 ? byte === ZERO : isSpace(bytes[at - 1]))
          throw strayCharacter(line, at, "a count of 1 or more, in one piece");
        count = count * 10 + (byte - ZERO);
        if (count > most) throw tooFar("a run", most, number);
        continue;
      }
      if (isSpace(byte)) continue;
      if (byte === END) return;
      if (byte === END_OF_ROW) {
        row += count || 1;
        col = 0;
      } else {
        const state = stateAt(bytes, at);
        if (state === undefined) throw strayCharacter(line, at, EXPECTED);
        if (state >= rule.states) throw strayCharacter(line, at, `one of the ${rule.states} states of ${rule.name}`);
        if (state > LETTERS_IN_A_PREFIX) at++;
        visit(row, col, count || 1, state, number);
        col += count || 1;
      }
      if (row > most || col > most) throw tooFar("the pattern", most, number);
      count = 0;
    }
  }
  // The last "!" may be left out, but not along with rows that the header promised.
  if (count > 0 || (size && row + Math.sign(col) < size.rows)) {
    const place = count > 0 ? "inside a run" : `in row ${row + 1} of the header's ${size?.rows}`;
    throw new GridError("PARSE", `the text ends ${place}, with no "!"; is it cut short?`, { line: lines.count });
  }
}

/** The runs are read twice: to check and measure them, and then to fill the board. */
export function parseRle(text: Uint8Array, header: RleHeader): Pattern {
  const { grid } = header;
  const [top, left] = grid ? cornerOf(header).map((place, axis) => place - firstPlaceOf(grid)[axis]) : [0, 0];
  let { rows, cols } = grid ?? header.size ?? { rows: 0, cols: 0 };
  checkCellCount(rows, cols, header.line);
  readRuns(text, header, MAX_CELLS, (row, col, count, state, line) => {
    const fits = top + row >= 0 && top + row < rows && left + col >= 0 && left + col + count <= cols;
    if (fits || (grid && state === DEAD)) return;
    if (grid) throw offTheGrid(grid, line);
    rows = Math.max(rows, row + 1);
    cols = Math.max(cols, col + count);
    checkCellCount(rows, cols, line);
  });
  const board = blankBoard(rows, cols);
  const { cells } = board;
  readRuns(text, header, MAX_CELLS, (row, col, count, state) => {
    if (state === DEAD) return;
    for (let at = (top + row) * cols + left + col, end = at + count; at < end; at++) cells[at] = state;
  });
  return { board, rule: header.rule.name, edges: grid?.edges ?? "grow" };
}

/** If it `startsAfresh`, a pattern on the plane starts at row and column 0. */
export function readRle(text: Uint8Array, find: RuleFinder, startsAfresh: boolean = false): Drawing {
  const header = readRleHeader(text, find);
  const { rule, grid, size } = header;
  const [top, left] = startsAfresh && !grid ? [0, 0] : cornerOf(header);
  const generation = header.generation && generationIn(...header.generation);
  if (!Number.isSafeInteger(top) || !Number.isSafeInteger(left)) throw offThePlane(1);
  const tree = blankTree(planesOf(rule));
  const box = boundsOf({ top, left, rows: 0, cols: 0, ...size });
  readRuns(text, header, MAX_PLACE, (row, col, count, state, line) => {
    if (state !== DEAD) drawRun({ tree, grid }, top + row, left + col, count, state, line);
    box.bottom = Math.max(box.bottom, top + row);
    box.right = Math.max(box.right, left + col + count - 1);
  });
  return { rule, grid, tree, generation, box };
}
