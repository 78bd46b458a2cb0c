import type { Board } from "../../board/types";
import type { Pointer } from "../../runtime/kernel";
import type { Scratch } from "../../runtime/scratch";
import type { Topology } from "../topology";
import { type BlockExports, type Blocks, LEVELS } from "./blocks";

export interface SearchExports extends BlockExports {
  addStart(search: Pointer, tile: Pointer, row: number, col: number): void;
  beginLevels(search: Pointer): void;
  searchLevels(search: Pointer, work: number): number;
  firstOfFrontier(search: Pointer): number;
}

/** Words of `Levels` in assembly/search/tiles.ts. */
const GOAL_ROW: number = LEVELS / 4 + 6;
const AWAKE: number = GOAL_ROW + 4;
const AWAKE_END: number = AWAKE + 1;
const ROOM: number = AWAKE + 3;
const FREE: number = AWAKE + 4;
const FREE_END: number = AWAKE + 5;
const UNLINKED: number = AWAKE + 6;
const LEVEL: number = AWAKE + 7;

const FINISHED = 0;
const NEEDS_LINKS = 1;
const NEEDS_ROOM = 2;

const TILES_PER_CALL = 4096;
const MOST_WOKEN = 9;
const WATCH_MASKS_BYTES = 1024;
const FAR_BYTES = 768;

export interface Aim {
  readonly starts: Int32Array;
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
  bytes.copyWithin(list, words[AWAKE], words[AWAKE_END]);
  words.set([list, list + words[AWAKE_END] - words[AWAKE], list + 4 * room, room], AWAKE);
}

function makeRoom(scratch: Scratch, blocks: Blocks): void {
  const tiles = (scratch.words[AWAKE_END] - scratch.words[AWAKE]) / 4;
  if (tiles * MOST_WOKEN > scratch.words[ROOM]) {
    growLists(scratch, blocks, tiles);
    return;
  }
  const bytes = (2 * tiles + Math.min(scratch.words[LEVEL] >> 6, 256)) * FAR_BYTES;
  const free = blocks.take(bytes);
  scratch.words[FREE] = free;
  scratch.words[FREE_END] = free + bytes;
}

/** Searches in scratch memory, and writes to nothing else. Returns the last level that it reached. */
export function searchBlocks(
  wasm: SearchExports,
  scratch: Scratch,
  blocks: Blocks,
  { rows, cols }: Board,
  { connectivity, wrap }: Topology,
  { starts, limit = -1, goal }: Aim,
): number {
  const masks = blocks.take(WATCH_MASKS_BYTES);
  const flags = [connectivity === 8, wrap, goal === undefined].map(Number);
  scratch.words.fill(0, AWAKE, LEVEL + 1).set([rows, cols, ...flags, limit, 0, 0, blocks.closed, masks], LEVELS / 4);
  if (goal !== undefined) {
    const row = Math.floor(goal / cols);
    const tile = blocks.tileAt(row, goal % cols);
    scratch.words.set([tile + 2 * (row & 15), 1 << ((goal % cols) & 15)], GOAL_ROW);
  }
  growLists(scratch, blocks, Math.min(starts.length, Math.ceil(rows / 16) * Math.ceil(cols / 16)));
  for (const start of starts) {
    const row = Math.floor(start / cols);
    const tile = blocks.tileAt(row, start % cols);
    blocks.link(tile);
    wasm.addStart(LEVELS, tile, row, start % cols);
  }
  wasm.beginLevels(LEVELS);
  for (;;) {
    const status = wasm.searchLevels(LEVELS, TILES_PER_CALL);
    if (status === FINISHED) return scratch.words[LEVEL];
    if (status === NEEDS_ROOM) makeRoom(scratch, blocks);
    if (status !== NEEDS_LINKS) continue;
    blocks.linkAll(scratch.words[UNLINKED]);
    scratch.words[UNLINKED] = 0;
  }
}
