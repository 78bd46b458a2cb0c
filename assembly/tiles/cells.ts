// Between a tile and bytes. `lines` holds one line of 8 × rowBytes cells for each row, a byte for every place.
import { buildMask, updateRims } from "./line";
import { planeBytes, rowsOf, Tile } from "./tile";

/** Bit `plane` of 128 cells, whose bytes lie in eight runs `rowBytes` apart. */
export function interleaveLanes(at: usize, rowBytes: usize, plane: i32): v128 {
  let bits = i8x16.splat(0);
  for (let bit: usize = 8; bit-- > 0; ) {
    bits = i8x16.add(
      i8x16.add(bits, bits),
      v128.and(i16x8.shr_u(v128.load(at + bit * rowBytes), plane), i8x16.splat(1)),
    );
  }
  return bits;
}

/** Four cells of 0 or 1 as the low bits of a byte. */
function interleaveFour(a: v128, b: v128, c: v128, d: v128): v128 {
  return v128.or(v128.or(a, i16x8.shl(b, 1)), v128.or(i16x8.shl(c, 2), i16x8.shl(d, 3)));
}

/**
 * Sets the cells of `rows` × `width` from (top, left). The other places in `lines` must hold 0.
 * Returns whether every cell was one of the rule's states.
 */
export function interleaveRows(
  tile: Tile,
  lines: usize,
  top: i32,
  left: i32,
  rows: i32,
  width: i32,
  mask: usize,
): bool {
  const rowBytes: usize = tile.rowBytes;
  const planes = tile.planes;
  const stride = planeBytes(tile);
  let greatest = i8x16.splat(0);
  let to = rowsOf(tile) + top * tile.rowBytes;
  buildMask(mask, tile.rowBytes, left, width);
  for (let row = 0; row < rows; row++, lines += 8 * rowBytes) {
    for (let byte: usize = 0; byte < rowBytes; byte += 16, to += 16) {
      const at = lines + byte;
      const a = v128.load(at);
      const b = v128.load(at + rowBytes);
      const c = v128.load(at + 2 * rowBytes);
      const d = v128.load(at + 3 * rowBytes);
      const e = v128.load(at + 4 * rowBytes);
      const f = v128.load(at + 5 * rowBytes);
      const g = v128.load(at + 6 * rowBytes);
      const h = v128.load(at + 7 * rowBytes);
      greatest = i8x16.max_u(greatest, i8x16.max_u(i8x16.max_u(a, b), i8x16.max_u(c, d)));
      greatest = i8x16.max_u(greatest, i8x16.max_u(i8x16.max_u(e, f), i8x16.max_u(g, h)));
      const inside = v128.load(mask + byte);
      if (planes === 1) {
        const bits = v128.or(
          inline.always(interleaveFour(a, b, c, d)),
          i16x8.shl(inline.always(interleaveFour(e, f, g, h)), 4),
        );
        v128.store(to, v128.bitselect(bits, v128.load(to), inside));
        continue;
      }
      for (let plane = 0, into = to; plane < planes; plane++, into += stride) {
        v128.store(into, v128.bitselect(inline.always(interleaveLanes(at, rowBytes, plane)), v128.load(into), inside));
      }
    }
  }
  updateRims(tile, top, top + rows - 1);
  return i8x16.all_true(i8x16.lt_u(greatest, i8x16.splat(<i8>tile.states)));
}

/** Writes bit `bit` of each byte as the next lower bit of 16 cells, or as their `highest`. */
function deinterleaveLanes(to: usize, bits: v128, bit: i32, highest: bool): void {
  const cells = v128.and(i16x8.shr_u(bits, bit), i8x16.splat(1));
  v128.store(to, highest ? cells : v128.or(i16x8.shl(v128.load(to), 1), cells));
}

function deinterleavePlane(
  from: usize,
  lines: usize,
  rows: i32,
  rowBytes: usize,
  lineBytes: usize,
  highest: bool,
): void {
  for (let row = 0; row < rows; row++, lines += lineBytes) {
    for (let to = lines; to < lines + rowBytes; to += 16, from += 16) {
      const bits = v128.load(from);
      inline.always(deinterleaveLanes(to, bits, 0, highest));
      inline.always(deinterleaveLanes(to + rowBytes, bits, 1, highest));
      inline.always(deinterleaveLanes(to + 2 * rowBytes, bits, 2, highest));
      inline.always(deinterleaveLanes(to + 3 * rowBytes, bits, 3, highest));
      inline.always(deinterleaveLanes(to + 4 * rowBytes, bits, 4, highest));
      inline.always(deinterleaveLanes(to + 5 * rowBytes, bits, 5, highest));
      inline.always(deinterleaveLanes(to + 6 * rowBytes, bits, 6, highest));
      inline.always(deinterleaveLanes(to + 7 * rowBytes, bits, 7, highest));
    }
  }
}

/** Writes the whole lines of `rows` rows, of which the first plane's first is at `source`. */
export function deinterleavePlanes(tile: Tile, source: usize, lines: usize, rows: i32, lineBytes: usize): void {
  const rowBytes = tile.rowBytes;
  for (let plane = tile.planes - 1; plane >= 0; plane--) {
    const from = source + plane * planeBytes(tile);
    if (plane === tile.planes - 1) inline.always(deinterleavePlane(from, lines, rows, rowBytes, lineBytes, true));
    else inline.always(deinterleavePlane(from, lines, rows, rowBytes, lineBytes, false));
  }
}

export function deinterleaveRows(tile: Tile, lines: usize, top: i32, rows: i32): void {
  deinterleavePlanes(tile, rowsOf(tile) + top * tile.rowBytes, lines, rows, 8 * tile.rowBytes);
}
