import type { Board } from "../../board/types";
import type { Pointer } from "../../runtime/kernel";
import type { Scratch } from "../../runtime/scratch";
import type { Topology } from "../topology";
import { type BlockExports, type Blocks, LEVELS } from "./blocks";
import type { Outcome } from "./types";

export interface SearchExports extends BlockExports {
  reachCell(newsEnd: Pointer, block: Pointer, row: number, col: number): Pointer;
  searchLevels(search: Pointer, work: number): number;
  firstOfFrontier(search: Pointer): number;
}

/** The words of `Levels` in assembly/search/levels.ts that change. */
const NEWS: number = LEVELS / 4 + 8;
const NEWS_END: number = NEWS + 1;
const FRONTIER: number = NEWS + 3;
const LEVEL: number = NEWS + 6;
const REACHED: number = NEWS + 7;
const WANTED_BLOCK: number = NEWS + 8;

const FINISHED = 0;
const NEEDS_LINKS = 1;
const NEEDS_ROOM = 2;

const TILES_PER_CALL = 4096;
const MOST_NEWS = 9;
const ENTRY_BYTES = 16;

export interface Aim {
  readonly starts: Int32Array;
  /** The last level to reach. */
  readonly limit?: number;
  /** A cell at which to stop. */
  readonly goal?: number;
}

/** Moves the news to where a frontier of twice as many tiles, and all of its news, will fit. */
function makeRoom(scratch: Scratch, blocks: Blocks, tiles: number): void {
  const frontierRoom = 2 * tiles + 16;
  const frontier = blocks.take(frontierRoom * ENTRY_BYTES);
  const news = blocks.take(frontierRoom * MOST_NEWS * 4);
  const { words, bytes } = scratch;
  bytes.copyWithin(news, words[NEWS], words[NEWS_END]);
  words.set([news, news + words[NEWS_END] - words[NEWS], frontierRoom * MOST_NEWS], NEWS);
  words.fill(frontier, FRONTIER, FRONTIER + 3);
}

/** Searches in scratch memory, and writes to nothing else. */
export function searchBlocks(
  wasm: SearchExports,
  scratch: Scratch,
  blocks: Blocks,
  { rows, cols }: Board,
  { connectivity, wrap }: Topology,
  { starts, limit = -1, goal }: Aim,
): Outcome {
  const [goalRow, goalCol] = [Math.floor((goal ?? 0) / cols), (goal ?? 0) % cols];
  const goalTile = goal === undefined ? 0 : blocks.around(goalRow, goalCol) + (goalRow & 56) + ((goalCol >> 3) & 7);
  const flags = [connectivity === 8, wrap, goal === undefined].map(Number);
  scratch.words.set([rows, cols, ...flags, limit, goalTile, (goalRow & 7) * 8 + (goalCol & 7)], LEVELS / 4);
  scratch.words.fill(0, NEWS, WANTED_BLOCK)[LEVEL] = -1;
  makeRoom(scratch, blocks, Math.min(starts.length, Math.ceil(rows / 8) * Math.ceil(cols / 8)));
  for (const start of starts) {
    const row = Math.floor(start / cols);
    const block = blocks.around(row, start % cols);
    scratch.words[NEWS_END] = wasm.reachCell(scratch.words[NEWS_END], block, row, start % cols);
  }
  for (;;) {
    const status = wasm.searchLevels(LEVELS, TILES_PER_CALL);
    const { words } = scratch;
    if (status === FINISHED)
      return { reached: words[REACHED], level: words[LEVEL], farthest: wasm.firstOfFrontier(LEVELS) };
    if (status === NEEDS_LINKS) blocks.link(words[WANTED_BLOCK]);
    if (status === NEEDS_ROOM) makeRoom(scratch, blocks, (words[NEWS_END] - words[NEWS]) / 4);
  }
}
