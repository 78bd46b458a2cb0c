import type { Board } from "../../board/types";
import {
  type Exports,
  FAR_BYTES,
  FINISHED,
  LEVELS_BYTES,
  LevelsWord,
  MOST_WOKEN,
  NEEDS_LINKS,
  NEEDS_ROOM,
} from "../../generated/search";
import type { Scratch } from "../../runtime/scratch";
import type { Topology } from "../topology";
import { type Blocks, LEVELS } from "./blocks";

/** Where the `Levels` record lies, in words. */
const AT: number = LEVELS / 4;

const TILES_PER_CALL = 4096;
const WATCH_MASKS_BYTES = 1024;
const LEVELS_PER_LOOK = 128;

/** In place of a level: the search gave up. */
export const TOO_THIN = -1;

export interface Aim {
  readonly starts: Int32Array;
  /** It gives up once it has reached about this many cells in levels that had no more cells than tiles. */
  readonly patience?: number;
  /** The last level to reach. */
  readonly limit?: number;
  /** A cell at which to stop. A search without one keeps every cell's steps. */
  readonly goal?: number;
}

/** Moves the lists to where twice as many tiles, and all that they can wake, will fit. */
function growLists(scratch: Scratch, blocks: Blocks, tiles: number): void {
  const room = (2 * tiles + 16) * MOST_WOKEN;
  const list = blocks.take(2 * 4 * room);
  const { words, bytes } = scratch;
  bytes.copyWithin(list, words[AT + LevelsWord.awake], words[AT + LevelsWord.awakeEnd]);
  words[AT + LevelsWord.awakeEnd] += list - words[AT + LevelsWord.awake];
  words[AT + LevelsWord.awake] = list;
  words[AT + LevelsWord.spare] = list + 4 * room;
  words[AT + LevelsWord.room] = room;
}

function awakeTiles({ words }: Scratch): number {
  return (words[AT + LevelsWord.awakeEnd] - words[AT + LevelsWord.awake]) / 4;
}

function makeRoom(scratch: Scratch, blocks: Blocks): void {
  const tiles = awakeTiles(scratch);
  if (tiles * MOST_WOKEN > scratch.words[AT + LevelsWord.room]) {
    growLists(scratch, blocks, tiles);
    return;
  }
  const bytes = (2 * tiles + Math.min(scratch.words[AT + LevelsWord.level] >> 6, 256)) * FAR_BYTES;
  const free = blocks.take(bytes);
  scratch.words[AT + LevelsWord.free] = free;
  scratch.words[AT + LevelsWord.freeEnd] = free + bytes;
}

/** Searches in scratch memory, and writes to nothing else. Returns the last level that it reached. */
export function searchBlocks(
  wasm: Exports,
  scratch: Scratch,
  blocks: Blocks,
  { rows, cols }: Board,
  { connectivity, wrap }: Topology,
  { starts, limit = -1, goal, patience = Infinity }: Aim,
): number {
  const masks = blocks.take(WATCH_MASKS_BYTES);
  const words = scratch.words.fill(0, AT, AT + Math.ceil(LEVELS_BYTES / 4));
  words[AT + LevelsWord.rows] = rows;
  words[AT + LevelsWord.cols] = cols;
  words[AT + LevelsWord.diagonal] = Number(connectivity === 8);
  words[AT + LevelsWord.wrap] = Number(wrap);
  words[AT + LevelsWord.hasSteps] = Number(goal === undefined);
  words[AT + LevelsWord.limit] = limit;
  words[AT + LevelsWord.closed] = blocks.closed;
  words[AT + LevelsWord.watchMasks] = masks;
  if (goal !== undefined) {
    const row = Math.floor(goal / cols);
    const tile = blocks.tileAt(row, goal % cols);
    scratch.words[AT + LevelsWord.goalRow] = tile + 2 * (row & 15);
    scratch.words[AT + LevelsWord.goalCells] = 1 << ((goal % cols) & 15);
  }
  growLists(scratch, blocks, Math.min(starts.length, Math.ceil(rows / 16) * Math.ceil(cols / 16)));
  for (const start of starts) {
    const row = Math.floor(start / cols);
    const tile = blocks.tileAt(row, start % cols);
    blocks.link(tile);
    wasm.addStart(LEVELS, tile, row, start % cols);
  }
  wasm.beginLevels(LEVELS);
  for (let looked = 0, thinCells = 0; ; ) {
    const status = wasm.searchLevels(LEVELS, TILES_PER_CALL);
    const level = scratch.words[AT + LevelsWord.level];
    if (status === FINISHED) return level;
    if (patience < Infinity && level >= looked + LEVELS_PER_LOOK) {
      const cells = wasm.countFrontier(LEVELS);
      if (cells <= awakeTiles(scratch)) thinCells += cells * (level - looked);
      if (thinCells > patience) return TOO_THIN;
      looked = level;
    }
    if (status === NEEDS_ROOM) makeRoom(scratch, blocks);
    if (status !== NEEDS_LINKS) continue;
    blocks.linkAll(scratch.words[AT + LevelsWord.unlinked]);
    scratch.words[AT + LevelsWord.unlinked] = 0;
  }
}
