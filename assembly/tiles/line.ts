// Bit-interleaved rows. In a row of S bytes, bit b of byte j holds place b × S + j, so a cell's left and right neighbours
// are the same bit of the bytes beside it. A tile's own cells start at place REACH.
import { laneMask } from "../bits";
import { LEFT_RIM, planeBytes, REACH, RIGHT_RIM, rowsOf, sideOf, Tile } from "./tile";

export function laneNumbers(): v128 {
  return i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
}

/** The bits of 16 `bytes`, given by their numbers, that hold a place before `end`. */
function placesBefore(end: i32, bytes: v128, rowBytes: i32): v128 {
  const whole = (1 << (end / rowBytes)) - 1;
  const hasOneMore = i8x16.lt_u(bytes, i8x16.splat(<i8>(end % rowBytes)));
  return v128.bitselect(i8x16.splat(<i8>(2 * whole + 1)), i8x16.splat(<i8>whole), hasOneMore);
}

/** Writes a row in which just the tile's columns from `left` on, `width` of them, are set. */
export function buildMask(mask: usize, rowBytes: i32, left: i32, width: i32): void {
  for (let byte = 0; byte < rowBytes; byte += 16) {
    const bytes = i8x16.add(laneNumbers(), i8x16.splat(<i8>byte));
    const before = placesBefore(REACH + left, bytes, rowBytes);
    v128.store(mask + byte, v128.andnot(placesBefore(REACH + left + width, bytes, rowBytes), before));
  }
}

/**
 * The bit that each lane holds of the 16 places from `place`. They may run off the end of the row, and then go on
 * at its start, one bit up: those are the `wrapped` ones.
 *
 *     byte        S-2 S-1 |  0   1   2 …
 *     unwrapped    04  04 | 00  00  00
 *     wrapped      00  00 | 08  08  08
 */
function probes(place: i32, rowBytes: i32, wrapped: bool): v128 {
  const fits = i8x16.lt_u(laneNumbers(), i8x16.splat(<i8>min(rowBytes - (place % rowBytes), 16)));
  const bit = 1 << (place / rowBytes);
  return wrapped ? v128.andnot(i8x16.splat(<i8>(2 * bit)), fits) : v128.and(i8x16.splat(<i8>bit), fits);
}

function probe(at: usize, rowBytes: i32, near: v128, far: v128): v128 {
  return v128.or(v128.and(v128.load(at), near), v128.and(v128.load(at - rowBytes), far));
}

/** Copies the 16 places from `place` of rows `first..last` to a side column. */
function readSide(rows: usize, rowBytes: i32, place: i32, side: usize, first: i32, last: i32): void {
  const near = probes(place, rowBytes, false);
  const far = probes(place, rowBytes, true);
  for (let row = first, at = rows + first * rowBytes + (place % rowBytes); row <= last; row++, at += rowBytes) {
    const dead = i8x16.eq(inline.always(probe(at, rowBytes, near, far)), i8x16.splat(0));
    store<u16>(side + row * 2, ~i8x16.bitmask(dead));
  }
}

/** The reverse of `readSide`. */
export function writeSide(rows: usize, rowBytes: i32, place: i32, side: usize, first: i32, last: i32): void {
  const near = probes(place, rowBytes, false);
  const far = probes(place, rowBytes, true);
  const wraps = v128.any_true(far);
  for (let row = first, at = rows + first * rowBytes + (place % rowBytes); row <= last; row++, at += rowBytes) {
    const cells = inline.always(laneMask(side + row * 2));
    v128.store(at, v128.bitselect(cells, v128.load(at), near));
    if (wraps) v128.store(at - rowBytes, v128.bitselect(cells, v128.load(at - rowBytes), far));
  }
}

/** Whether two sets of planes differ in the 16 places from `place` of rows `first..last`. */
export function sidesDiffer(tile: Tile, a: usize, b: usize, place: i32, first: i32, last: i32): bool {
  const rowBytes = tile.rowBytes;
  const near = probes(place, rowBytes, false);
  const far = probes(place, rowBytes, true);
  for (let plane = 0; plane < tile.planes; plane++) {
    let offset = plane * planeBytes(tile) + first * rowBytes + (place % rowBytes);
    for (let row = first; row <= last; row++, offset += rowBytes) {
      const inA = inline.always(probe(a + offset, rowBytes, near, far));
      if (v128.any_true(v128.xor(inA, inline.always(probe(b + offset, rowBytes, near, far))))) return true;
    }
  }
  return false;
}

/** Sets the 16 places from `place` of rows `first..last` to `cells`, which is all zeros or all ones. */
export function fillSide(rows: usize, rowBytes: i32, place: i32, cells: i8, first: i32, last: i32): void {
  const start = rows + first * rowBytes + (place % rowBytes);
  for (let wrapped = 0; wrapped < 2; wrapped++) {
    const places = probes(place, rowBytes, wrapped === 1);
    if (!v128.any_true(places)) return;
    const set = v128.and(places, i8x16.splat(cells));
    for (let row = first, at = start - wrapped * rowBytes; row <= last; row++, at += rowBytes) {
      v128.store(at, v128.or(v128.andnot(v128.load(at), places), set));
    }
  }
}

/** Brings the copies of the tile's outermost columns up to date. */
export function updateRims(tile: Tile, first: i32, last: i32): void {
  for (let plane = 0; plane < tile.planes; plane++) {
    const rows = rowsOf(tile) + plane * planeBytes(tile);
    readSide(rows, tile.rowBytes, REACH, sideOf(tile, plane, LEFT_RIM), first, last);
    readSide(rows, tile.rowBytes, tile.width, sideOf(tile, plane, RIGHT_RIM), first, last);
  }
}
