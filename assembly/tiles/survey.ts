// What a tile holds.
import { buildMask } from "./line";
import { planeBytes, REACH, rowsOf, Tile } from "./tile";

function widened(bytes: v128): v128 {
  return i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(bytes));
}

function totalOf(lanes: v128): i32 {
  return (
    i32x4.extract_lane(lanes, 0) +
    i32x4.extract_lane(lanes, 1) +
    i32x4.extract_lane(lanes, 2) +
    i32x4.extract_lane(lanes, 3)
  );
}

/** Counts the cells that are not dead, and finds their bounds. `mask` has room for two rows. */
export function surveyTile(tile: Tile, mask: usize): void {
  const rowBytes = tile.rowBytes;
  const stride = planeBytes(tile);
  const planesEnd = tile.planes * stride;
  const columns = mask + rowBytes;
  let counts = i32x4.splat(0);
  buildMask(mask, rowBytes, 0, tile.width);
  memory.fill(columns, 0, rowBytes);
  tile.top = tile.height;
  tile.bottom = -1;
  for (let row = 0, at = rowsOf(tile); row < tile.height; row++) {
    // At most 16 vectors of 8 cells a lane, so a byte holds the count.
    let inRow = i8x16.splat(0);
    for (let byte = 0; byte < rowBytes; byte += 16, at += 16) {
      let bits = v128.load(at);
      for (let plane = stride; plane < planesEnd; plane += stride) bits = v128.or(bits, v128.load(at + plane));
      bits = v128.and(bits, v128.load(mask + byte));
      inRow = i8x16.add(inRow, i8x16.popcnt(bits));
      v128.store(columns + byte, v128.or(v128.load(columns + byte), bits));
    }
    if (!v128.any_true(inRow)) continue;
    counts = i32x4.add(counts, inline.always(widened(inRow)));
    tile.top = min(tile.top, row);
    tile.bottom = row;
  }
  tile.population = totalOf(counts);
  tile.left = tile.width;
  tile.right = -1;
  for (let byte = 0; byte < rowBytes; byte++) {
    const bits = <i32>load<u8>(columns + byte);
    if (bits === 0) continue;
    tile.left = min(tile.left, ctz(bits) * rowBytes + byte - REACH);
    tile.right = max(tile.right, (31 - clz(bits)) * rowBytes + byte - REACH);
  }
}

/**
 * Writes to `counts` how many cells are in each state but 0, a word for each. `rows` has room for a row for each state.
 * It counts the cells that have all of a state's bits, which takes one gate, and then takes away those that have more.
 */
export function countStates(tile: Tile, counts: usize, rows: usize): void {
  const rowBytes = tile.rowBytes;
  const states = tile.states;
  const stride = planeBytes(tile);
  buildMask(rows, rowBytes, 0, tile.width);
  memory.fill(counts, 0, 4 * states);
  for (let row = 0; row < tile.height; row++) {
    for (let state = 1; state < states; state++) {
      const plane = rowsOf(tile) + ctz(state) * stride + row * rowBytes;
      const others = rows + (state & (state - 1)) * rowBytes;
      let inRow = i8x16.splat(0);
      for (let byte = 0, to = rows + state * rowBytes; byte < rowBytes; byte += 16) {
        const bits = v128.and(v128.load(plane + byte), v128.load(others + byte));
        v128.store(to + byte, bits);
        inRow = i8x16.add(inRow, i8x16.popcnt(bits));
      }
      store<i32>(
        counts + 4 * state,
        load<i32>(counts + 4 * state) + inline.always(totalOf(inline.always(widened(inRow)))),
      );
    }
  }
  for (let bit = 1; bit < states; bit *= 2) {
    for (let state = 1; state + bit < states; state++) {
      if (!(state & bit))
        store<i32>(counts + 4 * state, load<i32>(counts + 4 * state) - load<i32>(counts + 4 * (state + bit)));
    }
  }
}
