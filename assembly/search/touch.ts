// Which cells of a tile touch a frontier, its own or its neighbours'. `at` is the frontier's offset in every tile.
import { Header, headerOf, Levels, SIDE } from "./tiles";

/** Eight rows, with the cells beside them. */
export function widened(rows: v128, west: v128, east: v128): v128 {
  return v128.or(
    v128.or(i16x8.shl(rows, 1), i16x8.shr_u(rows, 1)),
    v128.or(i16x8.shr_u(west, 15), i16x8.shl(east, 15)),
  );
}

/** For each of eight rows, the one above it and the one below. */
export function upright(before: v128, rows: v128, after: v128): v128 {
  return v128.or(
    i16x8.shuffle(before, rows, 7, 8, 9, 10, 11, 12, 13, 14),
    i16x8.shuffle(rows, after, 1, 2, 3, 4, 5, 6, 7, 8),
  );
}

/** Half of a plane of a tile to the north or south, together with the cells beside it. */
export function withSides(tile: usize, at: usize): v128 {
  const header = inline.always(headerOf(tile));
  const rows = v128.load(tile + at);
  const west = v128.load(header.west + at);
  const east = v128.load(header.east + at);
  return v128.or(rows, inline.always(widened(rows, west, east)));
}

function lastOf(start: u32, size: u32): u32 {
  return min(size - start, SIDE) - 1;
}

/** The cells beside those of one row, where the board may end inside this tile or the one to its west. */
function besideInRow(search: Levels, tile: usize, at: usize): u32 {
  const header = headerOf(tile);
  const cells = <u32>load<u16>(tile + at);
  const west = <u32>load<u16>(header.west + at) >> lastOf(headerOf(header.west).left, search.cols);
  const east = <u32>load<u16>(header.east + at) & 1;
  return (cells << 1) | (cells >> 1) | west | (east << lastOf(header.left, search.cols));
}

function reachOfRow(search: Levels, tile: usize, at: usize): u32 {
  return <u32>load<u16>(tile + at) | (search.diagonal ? besideInRow(search, tile, at) : 0);
}

/** For a tile on the rim of a torus, a row at a time. It writes the plane at `target`. */
export function touchAtRim(search: Levels, tile: usize, header: Header, at: usize, target: usize): void {
  const last = lastOf(header.top, search.rows);
  let above = reachOfRow(search, header.north, at + 2 * lastOf(headerOf(header.north).top, search.rows));
  for (let row: u32 = 0; row <= last; row++) {
    const below = row < last ? reachOfRow(search, tile, at + 2 * row + 2) : reachOfRow(search, header.south, at);
    store<u16>(target + 2 * row, above | below | besideInRow(search, tile, at + 2 * row));
    above = reachOfRow(search, tile, at + 2 * row);
  }
}
