// Making and linking blocks of tiles.
import { lowBits } from "../bits";
import { MATCH, matchLanes } from "../match";
import { EAST, headerOf, Levels, NORTH, OPEN, RIM, SIDE, SOUTH, tileBytesFor, WEST } from "./tiles";

export const BLOCK_SIDE: u32 = 64;

export function tileIn(block: usize, row: u32, col: u32, tileBytes: usize): usize {
  return block + <usize>(((row >> 2) & 12) | ((col >> 4) & 3)) * tileBytes;
}

/** Makes the block at (top, left) from cells whose rows lie `stride` apart. Those in the match are open. */
export function packBlock(search: Levels, block: usize, top: u32, left: u32, cells: usize, stride: usize): void {
  const low = v128.load(MATCH);
  const high = v128.load(MATCH, 16);
  const tileBytes = tileBytesFor(search.hasSteps !== 0);
  const rows = min(search.rows - top, BLOCK_SIDE);
  const cols = min(search.cols - left, BLOCK_SIDE);
  memory.fill(block, 0, 16 * tileBytes);
  for (let row: u32 = 0; row < rows; row += SIDE) {
    for (let col: u32 = 0; col < cols; col += SIDE) {
      const tile = tileIn(block, row, col, tileBytes);
      const onBoard = <i32>lowBits(cols - col);
      headerOf(tile).top = top + row;
      headerOf(tile).left = left + col;
      let at = cells + <usize>row * stride + col;
      for (let to = tile + OPEN, end = to + 2 * min(rows - row, SIDE); to < end; to += 2, at += stride) {
        store<u16>(to, i8x16.bitmask(inline.always(matchLanes(v128.load(at), low, high))) & onBoard);
      }
    }
  }
}

/** The row or column just before or after a tile's, wrapped; or -1 off the board. */
function beside(start: u32, step: i32, size: u32, wrap: bool): i32 {
  if (step === 0) return start;
  if (step < 0) return start > 0 ? start - 1 : wrap ? size - 1 : -1;
  return start + SIDE < size ? start + SIDE : wrap ? 0 : -1;
}

function tileBeside(search: Levels, blocks: usize, top: u32, left: u32, down: i32, right: i32): usize {
  const row = beside(top, down, search.rows, search.wrap !== 0);
  const col = beside(left, right, search.cols, search.wrap !== 0);
  if (row < 0 || col < 0) return search.closed;
  const y = <u32>row >> 6 === top >> 6 ? 0 : down;
  const x = <u32>col >> 6 === left >> 6 ? 0 : right;
  return tileIn(load<u32>(blocks + 16 + y * 12 + x * 4), row, col, tileBytesFor(search.hasSteps !== 0));
}

/** `blocks` lists the 3×3 blocks around and including the one at (top, left). A corner is reached by two links. */
export function linkBlock(search: Levels, blocks: usize, top: u32, left: u32): void {
  const bottom = min(top + BLOCK_SIDE, search.rows);
  const right = min(left + BLOCK_SIDE, search.cols);
  for (let row = top; row < bottom; row += SIDE) {
    for (let col = left; col < right; col += SIDE) {
      const header = headerOf(tileBeside(search, blocks, row, col, 0, 0));
      const isAtEdge = row === 0 || col === 0 || row + SIDE >= search.rows || col + SIDE >= search.cols;
      header.north = tileBeside(search, blocks, row, col, -1, 0);
      header.south = tileBeside(search, blocks, row, col, 1, 0);
      header.west = tileBeside(search, blocks, row, col, 0, -1);
      header.east = tileBeside(search, blocks, row, col, 0, 1);
      header.watched = NORTH | WEST | EAST | SOUTH | (search.wrap && isAtEdge ? RIM : 0);
      header.isLinked = true;
      if (!search.diagonal && !(header.watched & RIM)) continue;
      headerOf(header.north).west = tileBeside(search, blocks, row, col, -1, -1);
      headerOf(header.north).east = tileBeside(search, blocks, row, col, -1, 1);
      headerOf(header.south).west = tileBeside(search, blocks, row, col, 1, -1);
      headerOf(header.south).east = tileBeside(search, blocks, row, col, 1, 1);
    }
  }
}
