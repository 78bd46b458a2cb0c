// The cells that a rule's gates left open, which they mark in a plane after the state's, are walked one at a time.
import { deinterleavePlanes, interleaveLanes } from "./cells";
import { buildMask } from "./line";
import { LEFT, planeBytes, REACH, RIGHT, Tile, wrapped } from "./tile";
import { drawRowKeys, FIRST_OFFSET, FlatRule, follow, LINE_BYTES, Row } from "./walk";

// Work areas: a row of bits, a line of next states, and a `Row` with its keys.
const MASK: usize = 0;
const STATES: usize = 256;
const ROW: usize = STATES + 2048;

/** For each cell of a row that is being walked: its byte, and the branch that it has come to. */
export const WALKERS_BYTES: i32 = 8 * 2048;

/** Lists the cells that are set in an interleaved row, and gives the list's end. */
function listWalkers(walkers: usize, open: usize, rowBytes: i32, root: i32): usize {
  for (let byte = 0; byte < rowBytes; byte += 16) {
    let bits = v128.and(v128.load(open + byte), v128.load(MASK + byte));
    v128.store(open + byte, bits);
    if (!v128.any_true(bits)) continue;
    for (let first = 7 * rowBytes + byte; first >= 0; first -= 4 * rowBytes) {
      // Four bits of each byte at a time, so that few loops end unforeseen.
      let cells: u64 = 0;
      for (let bit: u64 = 0; bit < 64; bit += 16, bits = i8x16.add(bits, bits))
        cells |= (<u64>i8x16.bitmask(bits)) << bit;
      for (; cells !== 0; cells &= cells - 1, walkers += 8) {
        const lane = <i32>ctz(cells);
        store<i32>(walkers, first - (lane >> 4) * rowBytes + (lane & 15));
        store<i32>(walkers, root, 4);
      }
    }
  }
  return walkers;
}

/** All take one step before any takes the next, so that no load waits for the one before. */
function walkAll(rule: usize, walkers: usize, end: usize, line: usize): void {
  while (end > walkers) {
    let least = i32.MAX_VALUE;
    for (let at = walkers; at < end; at += 8) {
      const node = load<i32>(at, 4);
      const branch = inline.always(follow(rule, node, line, load<i32>(at), changetype<Row>(ROW)));
      store<i32>(at, branch, 4);
      least = min(least, branch);
    }
    if (least >= FIRST_OFFSET) continue;
    let kept = walkers;
    for (let at = walkers; at < end; at += 8) {
      const walker = load<i64>(at);
      store<u8>(STATES + <i32>walker, walker >> 32);
      store<i64>(kept, walker);
      kept += 8 * usize(<i32>(walker >> 32) >= FIRST_OFFSET);
    }
    end = kept;
  }
}

/**
 * Finishes `rows` rows from `first`, which a sweep has taken from `source` to `target`, and which can be felt `reach`
 * cells into the halo. `walkers` has room for their list, and then for the rows as bytes, with the rule's radius above and below.
 */
export function settleRows(
  tile: Tile,
  source: usize,
  target: usize,
  first: i32,
  rows: i32,
  reach: i32,
  rule: usize,
  walkers: usize,
  generation: f64,
): void {
  const rowBytes = tile.rowBytes;
  const stride = planeBytes(tile);
  const flat = changetype<FlatRule>(rule);
  const row = changetype<Row>(ROW);
  row.parity = <i32>(<u64>generation & 1);
  row.col = wrapped(tile.col, -REACH, tile.torusCols);
  row.torusCols = tile.torusCols;
  const left = tile.borders & LEFT ? 0 : reach;
  buildMask(MASK, rowBytes, -left, left + tile.width + (tile.borders & RIGHT ? 0 : reach));
  let line = walkers + WALKERS_BYTES;
  deinterleavePlanes(tile, source - tile.radius * rowBytes, line, rows + 2 * tile.radius, LINE_BYTES);
  line += tile.radius * LINE_BYTES;
  for (const end = first + rows; first < end; first++, line += LINE_BYTES, target += rowBytes) {
    const marks = target + tile.planes * stride;
    const walkersEnd = listWalkers(walkers, marks, rowBytes, flat.root);
    if (walkersEnd === walkers) continue;
    row.number = wrapped(tile.row, first, tile.torusRows);
    drawRowKeys(flat, row, tile.torusRows, tile.seed, <u64>generation);
    walkAll(rule, walkers, walkersEnd, line);
    for (let byte = 0; byte < rowBytes; byte += 16) {
      const open = v128.load(marks + byte);
      if (!v128.any_true(open)) continue;
      for (let to = target + byte, plane = 0; to < marks; to += stride, plane++) {
        v128.store(
          to,
          v128.bitselect(inline.always(interleaveLanes(STATES + byte, rowBytes, plane)), v128.load(to), open),
        );
      }
    }
  }
}
