// Between a picture's pixels, four bytes each, and loaded tiles.
import { wordAt } from "./cells";
import { FILLED, Search, TILE_SIDE } from "./tiles";

/** All ones for each of four pixels whose every channel lies from `least` to `most`. */
function withinLanes(at: usize, least: v128, most: v128): v128 {
  const pixels = v128.load(at);
  return i32x4.eq(i8x16.min_u(i8x16.max_u(pixels, least), most), pixels);
}

/** In place, makes each pixel one byte: -1 if its channels lie within `tolerance` of `color`'s, and 0 if not. */
export function matchPixels(pixels: usize, count: usize, color: u32, tolerance: i32): void {
  const least = i8x16.sub_sat_u(i32x4.splat(color), i8x16.splat(<i8>tolerance));
  const most = i8x16.add_sat_u(i32x4.splat(color), i8x16.splat(<i8>tolerance));
  for (let i: usize = 0; i < count; i += 16) {
    const at = pixels + 4 * i;
    const front = i16x8.narrow_i32x4_s(
      inline.always(withinLanes(at, least, most)),
      inline.always(withinLanes(at + 16, least, most)),
    );
    const back = i16x8.narrow_i32x4_s(
      inline.always(withinLanes(at + 32, least, most)),
      inline.always(withinLanes(at + 48, least, most)),
    );
    v128.store(pixels + i, i8x16.narrow_i16x8_s(front, back));
  }
}

/** `paintTiles` for pixels. */
export function paintPixels(
  search: Search,
  pixels: usize,
  top: u32,
  left: u32,
  rows: u32,
  width: u32,
  color: u32,
): void {
  const paint = i32x4.splat(color);
  const probes = i32x4(1, 2, 4, 8);
  for (let row: u32 = 0; row < rows; row++) {
    for (let col = left - (left % TILE_SIDE); col < left + width; col += TILE_SIDE) {
      const skipped = max(col, left) - col;
      let filled = load<u64>(inline.always(wordAt(search, top + row, col)), FILLED) >> skipped;
      for (let at = pixels + 4 * (row * width + col + skipped - left); filled !== 0; at += 16, filled >>= 4) {
        const chosen = i32x4.eq(v128.and(i32x4.splat(<i32>filled), probes), probes);
        v128.store(at, v128.bitselect(paint, v128.load(at), chosen));
      }
    }
  }
}
