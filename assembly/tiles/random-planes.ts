// The answers that a cell's place and generation give, as interleaved planes. src/rules/chance.ts defines them.
import { positionsOf, STEP, words } from "../generator";
import { REACH, Tile } from "./tile";

export const CHANCE = 0;
export const EVEN_ROW = 1;
export const EVEN_COL = 2;
export const YES = 3;
export const NO = 4;

@unmanaged
export class RandomPlane {
  kind: i32;
  below: u32;
  /** The draw's key in this generation. */
  offset: u32;
  salt: u32;
}

/** So many top bits of each draw are made at once. They decide all of 128 cells seven times in eight. */
const LEVELS: i32 = 10;
/** A vector's draws: for each level, which cells have drawn a 1 above it, and its own bits. Then the former once more. */
const LEVEL_BYTES: i32 = 32;
const VECTOR_BYTES: i32 = LEVELS * LEVEL_BYTES + 16;

// Work areas, after the mask of step-tile.ts. A row has at most 34 vectors of draws, on the thinnest torus.
const FOUND: usize = 256;
const LINE: usize = FOUND + 512;
const DRAWS: usize = LINE + 512;

/** A row or column of the tile, up to REACH outside it, as one of the board. */
function wrapped(origin: i32, offset: i32, torusLength: i32): i32 {
  return torusLength > 0 ? <i32>((<i64>origin + offset + <i64>torusLength * REACH) % torusLength) : origin + offset;
}

/** Which of 128 cells draw less than `below`. `open` holds those whose draws have equalled it so far. */
function compare(draws: usize, levels: i32, below: u32, positions: v128, salt: v128): v128 {
  let less = i8x16.splat(0);
  // Most chances are small, and their leading zeros need no look at each level.
  const skipped = min(<i32>clz(below), levels);
  const end = draws + LEVEL_BYTES * levels;
  draws += LEVEL_BYTES * skipped;
  let open = v128.not(v128.load(draws));
  for (below <<= skipped; draws < end; draws += LEVEL_BYTES, below <<= 1) {
    const drawn = v128.load(draws, 16);
    const zeros = v128.andnot(open, drawn);
    if (<i32>below < 0) {
      less = v128.or(less, zeros);
      open = v128.and(open, drawn);
    } else open = zeros;
  }
  for (let level = levels; below !== 0 && v128.any_true(open); level++, below <<= 1) {
    const drawn = inline.always(words(i32x4.add(positions, i32x4.splat(level * STEP)), salt));
    const zeros = v128.andnot(open, drawn);
    if (<i32>below < 0) {
      less = v128.or(less, zeros);
      open = v128.and(open, drawn);
    } else open = zeros;
  }
  return less;
}

/**
 * Writes to FOUND which cells draw less than `below`, for some vectors of 128 from the column `col`, a multiple of 32.
 * The first `made` levels already lie at `draws`.
 */
function drawVectors(draws: usize, vectors: i32, col: i32, key: v128, below: u32, made: i32, levels: i32): void {
  const salt = i32x4.shuffle(key, key, 1, 1, 1, 1);
  const counters = i32x4.add(i32x4.splat(col), i32x4(0, 32, 64, 96));
  const first = inline.always(positionsOf(counters, i32x4.shuffle(key, key, 0, 0, 0, 0)));
  const across = i32x4.splat(128 * STEP);
  if (made === 0)
    for (let vector = 0; vector < vectors; vector++) v128.store(draws + VECTOR_BYTES * vector, i8x16.splat(0));
  for (let level = made; level < levels; level++) {
    let positions = i32x4.add(first, i32x4.splat(level * STEP));
    for (let at = draws + LEVEL_BYTES * level, end = at + VECTOR_BYTES * vectors; at < end; at += VECTOR_BYTES) {
      const drawn = inline.always(words(positions, salt));
      v128.store(at, drawn, 16);
      v128.store(at, v128.or(v128.load(at), drawn), LEVEL_BYTES);
      positions = i32x4.add(positions, across);
    }
  }
  for (let vector = 0, positions = first; vector < vectors; vector++, positions = i32x4.add(positions, across)) {
    v128.store(
      FOUND + 16 * vector,
      inline.always(compare(draws + VECTOR_BYTES * vector, levels, below, positions, salt)),
    );
  }
}

/** Copies `length` bits from bit `from` of FOUND to bit `to` of LINE, and spoils those after. `from` is `to % 8` or more. */
function copyBits(from: i32, to: i32, length: i32): void {
  const kept = to & 7;
  const source = FOUND + ((from - kept) >> 3);
  const target = LINE + (to >> 3);
  const shift = (from - kept) & 7;
  const before = <i32>load<u8>(target) & ((1 << kept) - 1);
  for (let byte = 0; 8 * byte < kept + length; byte += 16) {
    const low = i64x2.shr_u(v128.load(source + byte), shift);
    v128.store(target + byte, v128.or(low, i64x2.shl(v128.load(source + byte, 1), 8 - shift)));
  }
  store<u8>(target, (<i32>load<u8>(target) & (255 << kept)) | before);
}

function swapBits(bits: v128, mask: v128, distance: i32): v128 {
  const differences = v128.and(v128.xor(bits, i64x2.shr_u(bits, distance)), mask);
  return v128.xor(v128.xor(bits, differences), i64x2.shl(differences, distance));
}

/** Interleaves LINE, which has a bit for each place in turn. A vector takes 16 places from each eighth, and transposes them. */
function interleaveLine(row: usize, rowBytes: usize): void {
  const eighth = rowBytes / 8;
  for (let at = LINE; at < LINE + eighth; at += 2, row += 16) {
    let bits = v128.load32_zero(at);
    bits = v128.load16_lane(at + eighth, bits, 1);
    bits = v128.load16_lane(at + 2 * eighth, bits, 2);
    bits = v128.load16_lane(at + 3 * eighth, bits, 3);
    bits = v128.load16_lane(at + 4 * eighth, bits, 4);
    bits = v128.load16_lane(at + 5 * eighth, bits, 5);
    bits = v128.load16_lane(at + 6 * eighth, bits, 6);
    bits = v128.load16_lane(at + 7 * eighth, bits, 7);
    bits = i8x16.swizzle(bits, i8x16(0, 2, 4, 6, 8, 10, 12, 14, 1, 3, 5, 7, 9, 11, 13, 15));
    bits = inline.always(swapBits(bits, i16x8.splat(0x00aa), 7));
    bits = inline.always(swapBits(bits, i32x4.splat(0x0000cccc), 14));
    v128.store(row, inline.always(swapBits(bits, i32x4(0xf0f0f0f0, 0, 0xf0f0f0f0, 0), 28)));
  }
}

/** Fills LINE. On a torus the halo's columns may be those of the far side, so a row is made in stretches. */
function fillLine(tile: Tile, randomPlane: RandomPlane, row: i32, made: i32, levels: i32): void {
  // The row's key: its word under the draw's key, and under that key with its halves swapped.
  const halves = v128.load64_zero(changetype<usize>(randomPlane) + offsetof<RandomPlane>("offset"));
  const positions = inline.always(positionsOf(i32x4.splat(row), halves));
  const key = inline.always(words(positions, i32x4.shuffle(halves, halves, 1, 0, 1, 0)));
  const end = tile.width + 2 * REACH;
  for (let place = 0, col = wrapped(tile.col, -REACH, tile.torusCols), draws = DRAWS; place < end; col = 0) {
    const length = tile.torusCols > 0 ? min(end - place, tile.torusCols - col) : end - place;
    const first = (col - (place & 7)) & ~31;
    const vectors = (col - first + length + 127) >> 7;
    if (randomPlane.kind === CHANCE) drawVectors(draws, vectors, first, key, randomPlane.below, made, levels);
    else memory.fill(FOUND, 0x55, 16 * vectors);
    copyBits(col - first, place, length);
    draws += VECTOR_BYTES * vectors;
    place += length;
  }
}

/** Writes `rows` of the tile's rows from `first` for each `RandomPlane`, in planes that lie `answerBytes` apart at `answers`. */
export function answerRows(
  tile: Tile,
  first: i32,
  rows: i32,
  answers: usize,
  answerBytes: i32,
  randomPlanes: usize,
  count: i32,
): void {
  const rowBytes = tile.rowBytes;
  for (let index = 0; index < rows; index++, answers += rowBytes) {
    const row = wrapped(tile.row, first + index, tile.torusRows);
    // The levels that have been made, of the draw with this key.
    let made = 0;
    let madeKey: u64 = 0;
    for (let plane = 0, to = answers; plane < count; plane++, to += answerBytes) {
      const randomPlane = changetype<RandomPlane>(randomPlanes + plane * offsetof<RandomPlane>());
      const kind = randomPlane.kind;
      if (kind === EVEN_COL && index > 0) memory.copy(to, to - rowBytes, rowBytes);
      else if (kind === CHANCE || kind === EVEN_COL) {
        const key = ((<u64>randomPlane.offset) << 32) | randomPlane.salt;
        const levels = kind === CHANCE ? min(LEVELS, 32 - <i32>ctz(randomPlane.below)) : 0;
        if (key !== madeKey) made = 0;
        fillLine(tile, randomPlane, row, made, levels);
        interleaveLine(to, rowBytes);
        made = max(made, levels);
        madeKey = key;
      } else memory.fill(to, kind === YES || (kind === EVEN_ROW && !(row & 1)) ? 255 : 0, rowBytes);
    }
  }
}
