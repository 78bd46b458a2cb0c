// Breadth-first search a cell at a time, for frontiers so thin that most of a tile's work would be wasted.
//
// Each cell has a byte for its mark: 0 for a wall, -1 while it is open, and then one more than the low bits of its steps.
// Walls lie all around them. The queue holds the address of a mark and its whole steps.
import { MATCH, matchLanes } from "../match";

export const MARKED_STEPS: i32 = 63;
const ENTRY_BYTES: usize = 8;

/** Marks some whole rows from their cells, with a wall after each. There are at least 16 marks between rows. */
export function markRows(cells: usize, marks: usize, rows: usize, cols: usize, stride: usize): void {
  const low = v128.load(MATCH);
  const high = v128.load(MATCH, 16);
  for (const end = cells + rows * cols; cells < end; cells += cols, marks += stride) {
    for (let col: usize = 0; col < cols; col += 16)
      v128.store(marks + col, inline.always(matchLanes(v128.load(cells + col), low, high)));
    store<u8>(marks + cols, 0);
    store<u8>(marks + stride - 1, 0);
  }
}

/** Adds a cell to the queue if it is open, and returns the queue's end. */
export function reach(at: usize, steps: i32, end: usize): usize {
  if (load<i8>(at) >= 0) return end;
  store<i8>(at, (steps & MARKED_STEPS) + 1);
  store<u32>(end, at);
  store<i32>(end, steps, 4);
  return end + ENTRY_BYTES;
}

/** Serves the queue from `entry` until `stop` or its end, and returns that end. What is served gets its cell's index. */
export function serveQueue(
  entry: usize,
  stop: usize,
  end: usize,
  first: usize,
  stride: usize,
  rows: usize,
  cols: usize,
  limit: i32,
  diagonal: bool,
  wrap: bool,
): usize {
  for (; entry < end && entry < stop; entry += ENTRY_BYTES) {
    const at = <usize>load<u32>(entry);
    const steps = load<i32>(entry, 4) + 1;
    const row = (at - first) / stride;
    store<u32>(entry, at - first - row * (stride - cols));
    if (steps > limit) continue;
    let above = at - stride;
    let below = at + stride;
    let left: usize = -1;
    let right: usize = 1;
    if (wrap) {
      const col = at - first - row * stride;
      if (row === 0) above += rows * stride;
      if (row === rows - 1) below -= rows * stride;
      if (col === 0) left += cols;
      if (col === cols - 1) right -= cols;
    }
    end = inline.always(reach(above, steps, end));
    end = inline.always(reach(at + left, steps, end));
    end = inline.always(reach(at + right, steps, end));
    end = inline.always(reach(below, steps, end));
    if (!diagonal) continue;
    end = inline.always(reach(above + left, steps, end));
    end = inline.always(reach(above + right, steps, end));
    end = inline.always(reach(below + left, steps, end));
    end = inline.always(reach(below + right, steps, end));
  }
  return end;
}
