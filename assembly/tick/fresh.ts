// Bombs that were planted together go off together, so one bit a cell can follow them. Each blast leaves the next
// to go off exactly where it did not reach.
import { bitsEqualTo, lowBits, quarterMask } from "../bits";

const EMPTY: i8 = -1;
const FUSE_SECONDS: i8 = 3;

/** For 16 cells: a value above 0 for each bomb that is not fresh. */
function staleLanes(cells: v128, fresh: v128): v128 {
  return v128.andnot(cells, i8x16.eq(cells, fresh));
}

/** Makes each row `rowBytes` of bits, and stops with `false` at a row with a bomb that is not fresh. */
function pack(cells: usize, rows: usize, cols: usize, plane: usize, rowBytes: usize): bool {
  const fresh = i8x16.splat(FUSE_SECONDS);
  const none = i8x16.splat(0);
  for (const end = cells + rows * cols; cells < end; cells += cols) {
    // Reading past the end of the last row can only raise a false alarm, which costs time and nothing else.
    let stale = none;
    for (let at = cells, last = plane + rowBytes; plane < last; plane += 8, at += 64) {
      const front = i8x16.max_s(staleLanes(v128.load(at), fresh), staleLanes(v128.load(at, 16), fresh));
      const back = i8x16.max_s(staleLanes(v128.load(at, 32), fresh), staleLanes(v128.load(at, 48), fresh));
      stale = i8x16.max_s(stale, i8x16.max_s(front, back));
      store<u64>(plane, inline.always(bitsEqualTo(at, fresh)));
    }
    if (v128.any_true(stale)) return false;
  }
  return true;
}

/** Replaces bombs with the cells out of their reach. The result lies one row earlier, and so needs no room of its own. */
function blast(plane: usize, rows: usize, rowBytes: usize, lastWord: u64): void {
  const end = plane + rows * rowBytes;
  memory.fill(plane - rowBytes, 0, rowBytes);
  memory.fill(end, 0, rowBytes);
  for (let last = plane + rowBytes - 8; last < end; last += rowBytes) store<u64>(last, load<u64>(last) & lastWord);
  for (let at = plane; at < end; ) {
    let left: u64 = 0;
    let here = load<u64>(at);
    for (const last = at + rowBytes - 8; at <= last; at += 8) {
      const right = select<u64>(load<u64>(at, 8), 0, at < last);
      const across = here | (here << 1) | (here >> 1) | (left >> 63) | (right << 63);
      store<u64>(at - rowBytes, ~(across | load<u64>(at - rowBytes) | load<u64>(at + rowBytes)));
      left = here;
      here = right;
    }
  }
}

function unpack(plane: usize, rowBytes: usize, rows: usize, cols: usize, cells: usize, bomb: i8, other: i8): void {
  const others = i8x16.splat(other);
  const change = i8x16.splat(bomb ^ other);
  for (const end = cells + rows * cols; cells < end; cells += cols) {
    for (let to = cells, last = plane + rowBytes; plane < last; plane += 8, to += 64) {
      const word = v128.load64_zero(plane);
      v128.store(to, v128.xor(others, v128.and(change, inline.always(quarterMask(word, 0)))));
      v128.store(to, v128.xor(others, v128.and(change, inline.always(quarterMask(word, 1)))), 16);
      v128.store(to, v128.xor(others, v128.and(change, inline.always(quarterMask(word, 2)))), 32);
      v128.store(to, v128.xor(others, v128.and(change, inline.always(quarterMask(word, 3)))), 48);
    }
  }
}

/**
 * Runs a band from an even second for 3 to 6 `seconds`, if all the bombs in it and its halo are fresh.
 * `spare` has room for the bits of three more rows than those.
 */
export function runFreshBombs(
  source: usize,
  target: usize,
  spare: usize,
  above: usize,
  rows: usize,
  below: usize,
  cols: usize,
  seconds: i32,
): bool {
  const rowBytes = ((cols + 63) / 64) * 8;
  const allRows = above + rows + below;
  let plane = spare + 2 * rowBytes;
  if (!pack(source - above * cols, allRows, cols, plane, rowBytes)) return false;
  for (let second = <i32>FUSE_SECONDS; second <= seconds; second += 2, plane -= rowBytes) {
    blast(plane, allRows, rowBytes, lowBits(((cols - 1) % 64) + 1));
  }
  const isOdd = seconds % 2 === 1;
  unpack(plane + above * rowBytes, rowBytes, rows, cols, target, isOdd ? 2 : 1, isOdd ? EMPTY : FUSE_SECONDS);
  return true;
}
