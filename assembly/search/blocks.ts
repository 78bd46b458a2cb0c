// The search's view of a board: blocks of 64×64 cells, each 8×8 tiles of 8×8 cells, one word a tile. A tile is named by
// its block's address plus its number, 0 to 63. src/operations/search/blocks.ts makes and links the blocks.
import { lowBits } from "../bits";
import { MATCH, matchLanes } from "../match";

/** A block's header: the addresses of the 3×3 blocks around and including it, and then these. */
export const IS_LINKED: usize = 36;
export const TOP: usize = 40;
export const LEFT: usize = 44;
const HEADER_BYTES: usize = 64;

/** A tile's words: open cells not yet reached; those reached for the next level; and two bits of each one's level. */
export const NEWS: usize = 8;
export const LOW_CODE: usize = 16;
export const HIGH_CODE: usize = 24;
const TILE_BYTES: usize = 32;

export function blockOf(tile: usize): usize {
  return tile & ~63;
}

export function wordsOf(tile: usize): usize {
  return blockOf(tile) + HEADER_BYTES + (tile & 63) * TILE_BYTES;
}

/** Where a search keeps steps, each block ends with 64 of them for each tile. */
export function stepsOf(tile: usize): usize {
  return blockOf(tile) + HEADER_BYTES + 64 * TILE_BYTES + (tile & 63) * 256;
}

export function linkOf(block: usize, down: i32, right: i32): usize {
  return load<u32>(block + 16 + down * 12 + right * 4);
}

/** The tile one step from another, in a block that is linked. */
export function tileBeside(tile: usize, down: i32, right: i32): usize {
  const y = ((<i32>tile >> 3) & 7) + down;
  const x = (<i32>tile & 7) + right;
  return inline.always(linkOf(blockOf(tile), y >> 3, x >> 3)) | ((y & 7) << 3) | (x & 7);
}

/** Makes a block from `rows` × `cols` cells whose rows lie `stride` apart. Those in the match are open. */
export function packBlock(block: usize, cells: usize, stride: usize, rows: usize, cols: usize, hasSteps: bool): void {
  const low = v128.load(MATCH);
  const high = v128.load(MATCH, 16);
  const onBoard = lowBits(cols);
  memory.fill(block, 0, HEADER_BYTES + 64 * TILE_BYTES);
  if (hasSteps) memory.fill(stepsOf(block), 255, 64 * 256);
  for (let row: usize = 0; row < rows; row++, cells += stride) {
    let to = wordsOf(block + (row & 56)) + (row & 7);
    for (let col: usize = 0; col < cols; col += 16, to += 2 * TILE_BYTES) {
      const open = i8x16.bitmask(inline.always(matchLanes(v128.load(cells + col), low, high))) & <i32>(onBoard >> col);
      store<u8>(to, open);
      store<u8>(to, open >> 8, TILE_BYTES);
    }
  }
}

/** Writes a block's steps as `rows` rows of 64, which lie `stride` bytes apart. */
export function unpackSteps(block: usize, target: usize, stride: usize, rows: usize): void {
  for (let row: usize = 0; row < rows; row++, target += stride) {
    let from = stepsOf(block + (row & 56)) + (row & 7) * 32;
    for (let to = target; to < target + 256; to += 32, from += 256) {
      v128.store(to, v128.load(from));
      v128.store(to, v128.load(from, 16), 16);
    }
  }
}
