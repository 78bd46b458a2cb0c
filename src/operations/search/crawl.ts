import type { Board } from "../../board/types";
import { CRAWL_BYTES, CrawlWord, type Exports, MARK_ROW_BYTES } from "../../generated/search";
import type { Pointer } from "../../runtime/kernel";
import { copyIn, cutIntoPieces, type Piece } from "../../runtime/pieces";
import { areaAfter, FIRST_AREA, type Scratch, SMALL_TABLE } from "../../runtime/scratch";
import { traceBack } from "./trace";
import type { Outcome, Terrain } from "./types";

const CRAWL: Pointer = FIRST_AREA;
const AT: number = CRAWL / 4;
const STAGE: Pointer = areaAfter(CRAWL, CRAWL_BYTES);
const CELLS_PER_CALL: number = 2 ** 16;

/** A crawl takes 12 bytes of address space for each cell, and has no way across the edges. */
export function suitsCrawl({ cols, cells }: Board, { wrap }: Terrain): boolean {
  return !wrap && cols >= 16 && cells.length <= 2 ** 27;
}

function bandsOf({ windowBytes }: Scratch, { rows, cols }: Board): Iterable<Piece> {
  return cutIntoPieces({ top: 0, left: 0, rows, cols }, Math.max(cols, windowBytes / 2));
}

/** Lays out the search of assembly/search/crawl.ts. */
function begin(
  wasm: Exports,
  scratch: Scratch,
  board: Board,
  starts: Int32Array,
  terrain: Terrain,
  limit: number,
): void {
  const { rows, cols } = board;
  const capacity = Math.max(cols, scratch.windowBytes / 2);
  // The row of walls below one strip is also above the next.
  const stripBytes = (rows + 1) * MARK_ROW_BYTES;
  const strips = Math.ceil(cols / 16);
  const walls = areaAfter(STAGE, 4 * capacity);
  const marks = walls + MARK_ROW_BYTES + stripBytes;
  const front = marks + (strips + 1) * stripBytes;
  const spare = areaAfter(front, 4 * board.cells.length);
  scratch.reserve(spare + 4 * board.cells.length);
  const { bytes, words } = scratch;
  bytes
    .fill(0, CRAWL, CRAWL + CRAWL_BYTES)
    .fill(0, walls, marks)
    .fill(0, front - stripBytes, front);
  for (let end = marks + stripBytes; end < front; end += stripBytes) bytes.fill(0, end - MARK_ROW_BYTES, end);
  bytes.set(terrain.through, SMALL_TABLE);
  words[AT + CrawlWord.marks] = marks;
  words[AT + CrawlWord.stripBytes] = stripBytes;
  words[AT + CrawlWord.cols] = cols;
  words[AT + CrawlWord.diagonal] = Number(terrain.connectivity === 8);
  words[AT + CrawlWord.limit] = limit;
  words[AT + CrawlWord.front] = words[AT + CrawlWord.frontEnd] = front;
  words[AT + CrawlWord.spare] = spare;

  for (const band of bandsOf(scratch, board)) {
    copyIn(scratch, board, band, STAGE);
    wasm.markRows(CRAWL, STAGE, band.top, band.rows);
  }
  for (const start of starts) wasm.startCrawlAt(CRAWL, Math.floor(start / cols), start % cols);
}

export function crawlSteps(
  wasm: Exports,
  scratch: Scratch,
  board: Board,
  starts: Int32Array,
  terrain: Terrain,
  limit: number,
  steps: Int32Array,
): Outcome {
  begin(wasm, scratch, board, starts, terrain, limit);
  const [{ cols }, { bytes, words }] = [board, scratch];
  while (wasm.continueCrawl(CRAWL, CELLS_PER_CALL));
  for (const band of bandsOf(scratch, board)) {
    wasm.readMarks(CRAWL, STAGE, band.top, band.rows);
    steps.set(new Int32Array(bytes.buffer, STAGE, band.rows * cols), band.top * cols);
  }
  return {
    level: words[AT + CrawlWord.level],
    reached: words[AT + CrawlWord.reached],
    farthest: wasm.firstOfCrawl(CRAWL),
  };
}

export function crawlPath(
  wasm: Exports,
  scratch: Scratch,
  board: Board,
  start: number,
  goal: number,
  terrain: Terrain,
): Int32Array | undefined {
  begin(wasm, scratch, board, Int32Array.of(start), terrain, board.cells.length);
  const stepsAt = (index: number): number => wasm.crawledSteps(CRAWL, index);
  while (stepsAt(goal) < 0 && wasm.continueCrawl(CRAWL, CELLS_PER_CALL));
  if (stepsAt(goal) < 0) return undefined;
  return traceBack(board, terrain, goal, stepsAt(goal), (index, steps) => stepsAt(index) === steps);
}
