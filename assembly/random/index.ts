import { positionsOf, STEP, words } from "../generator";

function firstPositions(counter: u32, offset: u32): v128 {
  return inline.always(positionsOf(i32x4.add(i32x4.splat(counter), i32x4(0, 1, 2, 3)), i32x4.splat(offset)));
}

/**
 * Draws from at most 16 values. A word picks the first value whose limit it does not pass, so its
 * choice is the number of limits that it passes.
 */
export function randomCellsOfFew(
  target: usize,
  length: usize,
  counter: u32,
  offset: u32,
  salt: u32,
  limits: usize,
  values: usize,
  valueCount: usize,
): void {
  const saltLanes = i32x4.splat(salt);
  const stride = i32x4.splat(STEP * 4);
  // Flipping the sign bit lets one signed comparison do the work of an unsigned one.
  const sign = i32x4.splat(i32.MIN_VALUE);
  const valueLanes = v128.load(values);
  const lastLimit = limits + (valueCount - 1) * 4;
  let positions = firstPositions(counter, offset);
  for (let i: usize = 0; i < length; i += 16) {
    const a = v128.xor(inline.always(words(positions, saltLanes)), sign);
    positions = i32x4.add(positions, stride);
    const b = v128.xor(inline.always(words(positions, saltLanes)), sign);
    positions = i32x4.add(positions, stride);
    const c = v128.xor(inline.always(words(positions, saltLanes)), sign);
    positions = i32x4.add(positions, stride);
    const d = v128.xor(inline.always(words(positions, saltLanes)), sign);
    positions = i32x4.add(positions, stride);
    let choices = i8x16.splat(0);
    for (let at = limits; at < lastLimit; at += 4) {
      const limit = v128.xor(v128.load32_splat(at), sign);
      const front = i16x8.narrow_i32x4_s(i32x4.gt_s(a, limit), i32x4.gt_s(b, limit));
      const back = i16x8.narrow_i32x4_s(i32x4.gt_s(c, limit), i32x4.gt_s(d, limit));
      choices = i8x16.sub(choices, i8x16.narrow_i16x8_s(front, back));
    }
    v128.store(target + i, i8x16.swizzle(valueLanes, choices));
  }
}

function pick(word: u32, limits: usize, values: usize, guide: usize): i8 {
  let choice = <usize>load<u8>(guide + (word >> 24));
  // One step without a branch is nearly always enough.
  choice += usize(word > load<u32>(limits + choice * 4));
  while (word > load<u32>(limits + choice * 4)) choice++;
  return load<i8>(values + choice);
}

/** Draws from up to 256 values. `guide` is 256 bytes of scratch: the first possible choice by a word's top byte. */
export function randomCellsOfMany(
  target: usize,
  length: usize,
  counter: u32,
  offset: u32,
  salt: u32,
  limits: usize,
  values: usize,
  guide: usize,
): void {
  for (let top: u32 = 0, choice: usize = 0; top < 256; top++) {
    while (top << 24 > load<u32>(limits + choice * 4)) choice++;
    store<u8>(guide + top, <u8>choice);
  }
  const saltLanes = i32x4.splat(salt);
  let positions = firstPositions(counter, offset);
  for (let at = target; at < target + length; at += 4) {
    const lanes = inline.always(words(positions, saltLanes));
    positions = i32x4.add(positions, i32x4.splat(STEP * 4));
    store<i8>(at, inline.always(pick(i32x4.extract_lane(lanes, 0), limits, values, guide)));
    store<i8>(at, inline.always(pick(i32x4.extract_lane(lanes, 1), limits, values, guide)), 1);
    store<i8>(at, inline.always(pick(i32x4.extract_lane(lanes, 2), limits, values, guide)), 2);
    store<i8>(at, inline.always(pick(i32x4.extract_lane(lanes, 3), limits, values, guide)), 3);
  }
}
