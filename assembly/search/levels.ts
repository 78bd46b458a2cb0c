// Breadth-first search, one level at a time, 64 cells a step. In a tile's word, cell (y, x) is bit 8y + x.
import {
  blockOf,
  HIGH_CODE,
  IS_LINKED,
  LEFT,
  LOW_CODE,
  linkOf,
  NEWS,
  stepsOf,
  TOP,
  tileBeside,
  wordsOf,
} from "./blocks";

// What `searchLevels` returns; the same numbers as in src/operations/search/level-search.ts.
const FINISHED = 0;
const NEEDS_LINKS = 1;
const NEEDS_ROOM = 2;
const PAUSED = 3;

const FIRST_COLUMN: u64 = u64.MAX_VALUE / 255;
const LAST_COLUMN: u64 = FIRST_COLUMN << 7;
const CORNERS: u64 = (u64(0x81) << 56) | 0x81;

/** A tile can pass news to itself and the eight around it. */
const MOST_NEWS: u32 = 9;
/** In a frontier of so few tiles, such as a corridor's, the processor foresees branches. */
const THIN_FRONTIER: usize = 4;
/** In the frontier, a tile's name and then its cells. */
const ENTRY_BYTES: usize = 16;

/** The driver reads and writes these as 32-bit words. */
@unmanaged
export class Levels {
  rows: u32;
  cols: u32;
  diagonal: u32;
  wrap: u32;
  hasSteps: u32;
  limit: i32;
  /** The search ends once this bit of this tile is reached. 0 is no tile. */
  goalTile: usize;
  goalBit: u32;
  /** The names of the tiles that have news, and how many there is room for. */
  news: usize;
  newsEnd: usize;
  room: u32;
  /** The last level that was reached, and the next of its entries to spread from. */
  frontier: usize;
  frontierEnd: usize;
  next: usize;
  level: i32;
  reached: u32;
  wantedBlock: usize;
}

/** Reaches what is open of some cells of a tile, and returns the new end of the news. With no branch, unless `thin`. */
function reach(end: usize, tile: usize, cells: u64, thin: bool): usize {
  const words = inline.always(wordsOf(tile));
  const open = load<u64>(words);
  const gained = cells & open;
  if (thin && gained === 0) return end;
  const known = load<u64>(words, NEWS);
  store<u64>(words, open ^ gained);
  store<u64>(words, known | gained, NEWS);
  store<u32>(end, tile);
  return end + (usize(known === 0) & usize(gained !== 0)) * 4;
}

function reachBeside(end: usize, tile: usize, down: i32, right: i32, cells: u64, thin: bool): usize {
  if (thin && cells === 0) return end;
  return inline.always(reach(end, inline.always(tileBeside(tile, down, right)), cells, thin));
}

function spread(end: usize, tile: usize, cells: u64, diagonal: bool, thin: bool): usize {
  const sideways = ((cells & ~LAST_COLUMN) << 1) | ((cells & ~FIRST_COLUMN) >> 1);
  const across = diagonal ? cells | sideways : cells;
  const along = diagonal ? cells | (cells << 8) | (cells >> 8) : cells;
  end = inline.always(reach(end, tile, sideways | (across << 8) | (across >> 8), thin));
  end = inline.always(reachBeside(end, tile, -1, 0, across << 56, thin));
  end = inline.always(reachBeside(end, tile, 0, -1, (along & FIRST_COLUMN) << 7, thin));
  end = inline.always(reachBeside(end, tile, 0, 1, (along & LAST_COLUMN) >> 7, thin));
  end = inline.always(reachBeside(end, tile, 1, 0, across >> 56, thin));
  return diagonal && (cells & CORNERS) !== 0 ? spreadFromCorners(end, tile, cells) : end;
}

function spreadFromCorners(end: usize, tile: usize, cells: u64): usize {
  for (let corners = cells & CORNERS; corners !== 0; corners &= corners - 1) {
    const bit = <i32>ctz(corners);
    end = inline.always(reachBeside(end, tile, bit < 8 ? -1 : 1, bit & 1 ? 1 : -1, u64(1) << u64(63 - bit), false));
  }
  return end;
}

function rowOf(tile: usize, bit: u32): u32 {
  return load<u32>(blockOf(tile), TOP) + <u32>(tile & 56) + (bit >> 3);
}

function colOf(tile: usize, bit: u32): u32 {
  return load<u32>(blockOf(tile), LEFT) + <u32>(tile & 7) * 8 + (bit & 7);
}

/** Links join the blocks on opposite edges, but a board that ends inside a block wraps there: so rim cells go singly. */
function spreadAround(search: Levels, end: usize, tile: usize, cells: u64): usize {
  const rows = search.rows;
  const cols = search.cols;
  const top = rowOf(tile, 0);
  const left = colOf(tile, 0);
  if (top > 0 && left > 0 && top + 8 < rows && left + 8 < cols) return end;
  for (; cells !== 0; cells &= cells - 1) {
    const row = rowOf(tile, <u32>ctz(cells));
    const col = colOf(tile, <u32>ctz(cells));
    if (row > 0 && col > 0 && row < rows - 1 && col < cols - 1) continue;
    for (let down = -1; down <= 1; down++) {
      for (let right = -1; right <= 1; right++) {
        if (!search.diagonal && down !== 0 && right !== 0) continue;
        const y = (row + rows + down) % rows;
        const x = (col + cols + right) % cols;
        const block = linkOf(blockOf(tile), y >> 6 === row >> 6 ? 0 : down, x >> 6 === col >> 6 ? 0 : right);
        end = reachCell(end, block, y, x);
      }
    }
  }
  return end;
}

/** Reaches one cell of a block, by its place on the board. */
export function reachCell(end: usize, block: usize, row: u32, col: u32): usize {
  const cell = u64(1) << u64((row & 7) * 8 + (col & 7));
  return inline.always(reach(end, block | (row & 56) | ((col >> 3) & 7), cell, true));
}

/** Makes the news the frontier, and notes its level: as its steps, or else as 1, 2 or 3 by turns. */
function takeNews(search: Levels, news: usize, newsEnd: usize, level: i32): usize {
  const hasSteps = search.hasSteps;
  const code = hasSteps ? 0 : (<u32>level % 3) + 1;
  const low = 0 - <u64>(code & 1);
  const high = 0 - <u64>(code >> 1);
  let entry = search.frontier;
  let reached = search.reached;
  for (let at = news; at < newsEnd; at += 4, entry += ENTRY_BYTES) {
    const tile = <usize>load<u32>(at);
    const words = inline.always(wordsOf(tile));
    let cells = load<u64>(words, NEWS);
    store<u64>(words, 0, NEWS);
    store<u32>(entry, tile);
    store<u64>(entry, cells, 8);
    if (hasSteps) {
      const steps = inline.always(stepsOf(tile));
      reached += <u32>popcnt(cells);
      for (; cells !== 0; cells &= cells - 1) store<i32>(steps + <usize>ctz(cells) * 4, level);
    } else {
      store<u64>(words, load<u64>(words, LOW_CODE) | (cells & low), LOW_CODE);
      store<u64>(words, load<u64>(words, HIGH_CODE) | (cells & high), HIGH_CODE);
    }
  }
  search.reached = reached;
  return entry;
}

/** Spreads from the frontier's entries, and returns the first whose block is not linked, or their end. */
function spreadFrontier(search: Levels, entry: usize, last: usize, diagonal: bool, thin: bool): usize {
  const wrap = search.wrap;
  let end = search.newsEnd;
  for (; entry < last; entry += ENTRY_BYTES) {
    const tile = <usize>load<u32>(entry);
    if (load<u32>(blockOf(tile), IS_LINKED) === 0) break;
    const cells = load<u64>(entry, 8);
    end = inline.always(spread(end, tile, cells, diagonal, thin));
    if (wrap) end = spreadAround(search, end, tile, cells);
  }
  search.newsEnd = end;
  return entry;
}

function spreadBroadly(search: Levels, entry: usize, last: usize): usize {
  const diagonal = search.diagonal !== 0;
  return inline.always(spreadFrontier(search, entry, last, diagonal, false));
}

/** Goes on for about `work` tiles. Returning now and then lets the runtime swap in optimised code. */
export function searchLevels(search: Levels, work: i32): i32 {
  const news = search.news;
  const frontier = search.frontier;
  const diagonal = search.diagonal !== 0;
  let entry = search.next;
  let last = search.frontierEnd;
  let level = search.level;
  let status = PAUSED;
  for (; work > 0; work -= <i32>((last - frontier) / ENTRY_BYTES)) {
    entry =
      last - frontier > THIN_FRONTIER * ENTRY_BYTES
        ? spreadBroadly(search, entry, last)
        : inline.always(spreadFrontier(search, entry, last, diagonal, true));
    const newsEnd = search.newsEnd;
    if (entry < last) {
      search.wantedBlock = blockOf(load<u32>(entry));
      status = NEEDS_LINKS;
      break;
    }
    if (newsEnd === news || <u32>((newsEnd - news) / 4) * MOST_NEWS >= search.room) {
      status = newsEnd === news ? FINISHED : NEEDS_ROOM;
      break;
    }
    entry = frontier;
    last = inline.always(takeNews(search, news, newsEnd, ++level));
    search.newsEnd = news;
    const goal = search.goalTile;
    if (
      level === search.limit ||
      (goal !== 0 && ((load<u64>(inline.always(wordsOf(goal))) >> search.goalBit) & 1) === 0)
    ) {
      status = FINISHED;
      break;
    }
  }
  search.next = entry;
  search.frontierEnd = last;
  search.level = level;
  return status;
}

/** The index of the frontier's first cell in row-major order. */
export function firstOfFrontier(search: Levels): u32 {
  let first = u32.MAX_VALUE;
  for (let entry = search.frontier; entry < search.frontierEnd; entry += ENTRY_BYTES) {
    const tile = <usize>load<u32>(entry);
    const bit = <u32>ctz(load<u64>(entry, 8));
    first = min(first, rowOf(tile, bit) * search.cols + colOf(tile, bit));
  }
  return first;
}
