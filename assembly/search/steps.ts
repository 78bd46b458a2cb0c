// Reading a block's steps back from its tiles' codes.
import { laneMask } from "../bits";
import { BLOCK_SIDE, tileIn } from "./blocks";
import { CODES, headerOf, NEAR_PLANES, OPEN, PLANE_BYTES, SIDE, stepsOf, tileBytesFor } from "./tiles";

/**
 * One byte of the steps of a row's 16 cells, from `count` planes of their Gray code. Each bit is the XOR of the code's
 * bits from there up, and `flipped` is that of the bytes above.
 */
function decodeByte(planes: usize, count: i32, flipped: v128): v128 {
  let byte = i8x16.splat(0);
  for (let plane = count - 1; plane >= 0; plane--) {
    flipped = v128.xor(flipped, inline.always(laneMask(planes + plane * <i32>PLANE_BYTES)));
    byte = i8x16.sub(i8x16.add(byte, byte), flipped);
  }
  return byte;
}

function isOdd(bytes: v128): v128 {
  return i8x16.neg(v128.and(bytes, i8x16.splat(1)));
}

/** Eight cells' steps, from the two halves of their counts; -1 for those that were `missed`. */
function storeEight(to: usize, low: v128, high: v128, missed: v128, base: v128): void {
  const front = i32x4.add(i16x8.shuffle(low, high, 0, 8, 1, 9, 2, 10, 3, 11), base);
  const back = i32x4.add(i16x8.shuffle(low, high, 4, 12, 5, 13, 6, 14, 7, 15), base);
  v128.store(to, v128.or(front, i32x4.extend_low_i16x8_s(missed)));
  v128.store(to, v128.or(back, i32x4.extend_high_i16x8_s(missed)), 16);
}

/** Writes a tile's 16 rows of steps, `stride` bytes apart, and counts the cells that were reached. */
function unpackTile(tile: usize, target: usize, stride: usize): u32 {
  const base = i32x4.splat(stepsOf(tile).base);
  const far = stepsOf(tile).farPlanes;
  const planes = 32 - <i32>clz(headerOf(tile).code);
  const near = min(planes, <i32>NEAR_PLANES);
  const zero = i8x16.splat(0);
  let reached: u32 = 0;
  for (let row: usize = 0; row < 2 * SIDE; row += 2, target += stride) {
    let second = zero;
    let third = zero;
    let fourth = zero;
    if (far !== 0) {
      fourth = decodeByte(far + 16 * PLANE_BYTES + row, planes - 24, zero);
      third = decodeByte(far + 8 * PLANE_BYTES + row, min(planes - 16, 8), isOdd(fourth));
      second = decodeByte(far + row, min(planes - 8, 8), isOdd(third));
    }
    const flipped = inline.always(isOdd(second));
    const first = inline.always(decodeByte(tile + CODES + row, near, flipped));
    // A wall's code is 0. An open cell that was never reached has the tile's last.
    const open = inline.always(laneMask(tile + OPEN + row));
    const isWall = i8x16.eq(v128.or(v128.or(first, second), v128.or(third, fourth)), zero);
    const missed = v128.or(open, isWall);
    reached += 16 - popcnt(i8x16.bitmask(missed));
    const lowLeft = i8x16.shuffle(first, second, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
    const lowRight = i8x16.shuffle(first, second, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
    const highLeft = i8x16.shuffle(third, fourth, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
    const highRight = i8x16.shuffle(third, fourth, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
    inline.always(storeEight(target, lowLeft, highLeft, i16x8.extend_low_i8x16_s(missed), base));
    inline.always(storeEight(target + 32, lowRight, highRight, i16x8.extend_high_i8x16_s(missed), base));
  }
  return reached;
}

/** Writes a block's steps as 64 rows of 64, which lie `stride` bytes apart, and counts the cells that were reached. */
export function unpackSteps(block: usize, target: usize, stride: usize): u32 {
  let reached: u32 = 0;
  for (let row: u32 = 0; row < BLOCK_SIDE; row += SIDE) {
    for (let col: u32 = 0; col < BLOCK_SIDE; col += SIDE) {
      reached += unpackTile(
        tileIn(block, row, col, tileBytesFor(true)),
        target + <usize>row * stride + 4 * col,
        stride,
      );
    }
  }
  return reached;
}
