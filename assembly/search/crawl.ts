// Breadth-first search a cell at a time, for frontiers so thin that most of a tile's work would be wasted.
//
// Each cell has a mark: 0 for a wall, -1 while it is open, and then one more than its steps. Marks lie in upright strips of
// 16 columns, so that a move in any direction stays near in memory. Walls lie all around them.
import { MATCH, matchLanes } from "../match";

export const MARK_ROW_BYTES: usize = 64;
const LANES: usize = 16;

@unmanaged
export class Crawl {
  /** The first cell's mark. */
  marks: usize;
  stripBytes: usize;
  cols: usize;
  diagonal: u32;
  limit: i32;
  level: i32;
  reached: u32;
  /** The addresses of the last level's marks, and room for the next's. */
  front: usize;
  frontEnd: usize;
  spare: usize;
}

function markAt(crawl: Crawl, row: usize, col: usize): usize {
  return crawl.marks + (col / LANES) * crawl.stripBytes + row * MARK_ROW_BYTES + 4 * (col % LANES);
}

/** Marks some whole rows from their cells. */
export function markRows(crawl: Crawl, cells: usize, top: usize, rows: usize): void {
  const low = v128.load(MATCH);
  const high = v128.load(MATCH, 16);
  const cols = crawl.cols;
  for (let col: usize = 0; col < cols; col += LANES) {
    const lanes = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    const onBoard = i8x16.lt_s(lanes, i8x16.splat(<i8>min(cols - col, LANES)));
    for (let row: usize = 0, to = markAt(crawl, top, col); row < rows; row++, to += MARK_ROW_BYTES) {
      const open = v128.and(inline.always(matchLanes(v128.load(cells + row * cols + col), low, high)), onBoard);
      const front = i16x8.extend_low_i8x16_s(open);
      const back = i16x8.extend_high_i8x16_s(open);
      v128.store(to, i32x4.extend_low_i16x8_s(front));
      v128.store(to, i32x4.extend_high_i16x8_s(front), 16);
      v128.store(to, i32x4.extend_low_i16x8_s(back), 32);
      v128.store(to, i32x4.extend_high_i16x8_s(back), 48);
    }
  }
}

/** Writes the steps of some whole rows. The last strip goes first, since it spills into the next row. */
export function readMarks(crawl: Crawl, steps: usize, top: usize, rows: usize): void {
  const cols = crawl.cols;
  for (let strip = (cols + LANES - 1) / LANES; strip-- > 0; ) {
    for (let row: usize = 0, from = markAt(crawl, top, strip * LANES); row < rows; row++, from += MARK_ROW_BYTES) {
      for (let i: usize = 0, to = steps + 4 * (row * cols + strip * LANES); i < MARK_ROW_BYTES; i += 16) {
        v128.store(to + i, i32x4.sub(i32x4.max_s(v128.load(from + i), i32x4.splat(0)), i32x4.splat(1)));
      }
    }
  }
}

/** Adds a cell to a list if it is open, and returns the list's end. */
function reach(at: usize, mark: i32, end: usize): usize {
  if (load<i32>(at) >= 0) return end;
  store<i32>(at, mark);
  store<u32>(end, at);
  return end + 4;
}

export function startCrawlAt(crawl: Crawl, row: usize, col: usize): void {
  crawl.frontEnd = reach(markAt(crawl, row, col), 1, crawl.frontEnd);
  crawl.reached = <u32>(crawl.frontEnd - crawl.front) / 4;
}

/** Goes on for about `work` cells, and tells whether there is more to do. */
export function continueCrawl(crawl: Crawl, work: u32): bool {
  const leap = crawl.stripBytes - MARK_ROW_BYTES + 4;
  let front = crawl.front;
  let frontEnd = crawl.frontEnd;
  let spare = crawl.spare;
  let level = crawl.level;
  let reached: u32 = 0;
  for (; level < crawl.limit && reached < work; level++) {
    let end = spare;
    for (let entry = front; entry < frontEnd; entry += 4) {
      const at = <usize>load<u32>(entry);
      const left = at - (at % MARK_ROW_BYTES === 0 ? leap : 4);
      const right = at + ((at + 4) % MARK_ROW_BYTES === 0 ? leap : 4);
      end = inline.always(reach(at - MARK_ROW_BYTES, level + 2, end));
      end = inline.always(reach(left, level + 2, end));
      end = inline.always(reach(right, level + 2, end));
      end = inline.always(reach(at + MARK_ROW_BYTES, level + 2, end));
      if (!crawl.diagonal) continue;
      end = inline.always(reach(left - MARK_ROW_BYTES, level + 2, end));
      end = inline.always(reach(right - MARK_ROW_BYTES, level + 2, end));
      end = inline.always(reach(left + MARK_ROW_BYTES, level + 2, end));
      end = inline.always(reach(right + MARK_ROW_BYTES, level + 2, end));
    }
    if (end === spare) break;
    reached += <u32>(end - spare) / 4;
    const old = front;
    front = spare;
    frontEnd = end;
    spare = old;
  }
  crawl.front = front;
  crawl.frontEnd = frontEnd;
  crawl.spare = spare;
  crawl.level = level;
  crawl.reached += reached;
  return reached >= work;
}

/** The index of the last level's first cell in row-major order. */
export function firstOfCrawl(crawl: Crawl): usize {
  let first = usize.MAX_VALUE;
  for (let entry = crawl.front; entry < crawl.frontEnd; entry += 4) {
    const offset = <usize>load<u32>(entry) - crawl.marks;
    const within = offset % crawl.stripBytes;
    first = min(
      first,
      (within / MARK_ROW_BYTES) * crawl.cols + (offset / crawl.stripBytes) * LANES + (within % MARK_ROW_BYTES) / 4,
    );
  }
  return first;
}

/** Below 0 for a cell that has not been reached. */
export function crawledSteps(crawl: Crawl, index: usize): i32 {
  const cols = crawl.cols;
  const row = index / cols;
  return load<i32>(inline.always(markAt(crawl, row, index - row * cols))) - 1;
}
