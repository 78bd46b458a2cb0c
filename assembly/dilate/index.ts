// A plane holds a bit for each cell. Its rows have `rowBytes`, a multiple of 16, and then zeros up to `stride`. Zeros also
// come before the first row, so a shift along a row meets nothing but them.
import { lowBits, quarterMask } from "../bits";
import { bitsInMatch } from "../match";

/** Sets the bits of the cells that are in the match. The plane's rows must be clear. */
export function packRows(cells: usize, rows: usize, cols: usize, plane: usize, stride: usize): void {
  for (let row: usize = 0; row < rows; row++, cells += cols, plane += stride) {
    for (let col: usize = 0; col < cols; col += 64) {
      store<u64>(plane + (col >> 3), inline.always(bitsInMatch(cells + col)) & inline.always(lowBits(cols - col)));
    }
  }
}

/** Writes each bit, XORed with `flip`, as a cell. */
export function unpackPlane(plane: usize, stride: usize, rows: usize, cols: usize, flip: i32, cells: usize): void {
  const one = i8x16.splat(1);
  const flips = i8x16.splat(<i8>-flip);
  for (let row: usize = 0; row < rows; row++, cells += cols, plane += stride) {
    for (let col: usize = 0; col < cols; col += 64) {
      const word = v128.xor(v128.load64_zero(plane + (col >> 3)), flips);
      v128.store(cells + col, v128.and(inline.always(quarterMask(word, 0)), one));
      v128.store(cells + col, v128.and(inline.always(quarterMask(word, 1)), one), 16);
      v128.store(cells + col, v128.and(inline.always(quarterMask(word, 2)), one), 32);
      v128.store(cells + col, v128.and(inline.always(quarterMask(word, 3)), one), 48);
    }
  }
}

/** Writes the bits of `base`, with those of `source` moved `across` to either side, and `down` either way. */
export function spreadBits(
  base: usize,
  source: usize,
  target: usize,
  rows: usize,
  rowBytes: usize,
  stride: usize,
  across: u32,
  down: usize,
): void {
  const bytes = <usize>(across >> 3);
  const bits = across & 7;
  for (let row: usize = 0; row < rows; row++, base += stride, source += stride, target += stride) {
    const above = row >= down ? source - down * stride : source;
    const below = row + down < rows ? source + down * stride : source;
    for (let i: usize = 0; i < rowBytes; i += 16) {
      // Two loads a byte apart hold all the bits that each half of a vector needs.
      const east = source + i + bytes;
      const west = source + i - bytes;
      const fromEast = v128.or(i64x2.shr_u(v128.load(east), bits), i64x2.shl(v128.load(east, 1), 8 - bits));
      const fromWest = v128.or(i64x2.shl(v128.load(west), bits), i64x2.shr_u(v128.load(west - 1), 8 - bits));
      const upright = v128.or(v128.load(above + i), v128.load(below + i));
      v128.store(target + i, v128.or(v128.or(v128.load(base + i), upright), v128.or(fromEast, fromWest)));
    }
  }
}
