// Numbers of any width, whole or floating, narrowed to bytes. Each step halves the width, and turns a lane that
// cannot be a cell into one far outside any range, which saturation keeps there.

function loadOrdered(at: usize, order: v128): v128 {
  return i8x16.swizzle(v128.load(at), order);
}

/** Adding 1.5 × 2²³ leaves a small float's whole part in its low bits, and is undone exactly if that was all of it. */
function wholeFloats(floats: v128): v128 {
  const magic = f32x4.splat(12582912);
  const shifted = f32x4.add(floats, magic);
  return v128.bitselect(i32x4.sub(shifted, magic), magic, f32x4.eq(f32x4.sub(shifted, magic), floats));
}

/** The low and the high words of four 64-bit lanes. */
function lowWords(a: v128, b: v128): v128 {
  return v128.shuffle<i32>(a, b, 0, 2, 4, 6);
}

function highWords(a: v128, b: v128): v128 {
  return v128.shuffle<i32>(a, b, 1, 3, 5, 7);
}

/** Four samples of 4 or 8 bytes, as 32-bit integers. */
function words(at: usize, size: usize, isFloat: bool, order: v128): v128 {
  const a = inline.always(loadOrdered(at, order));
  if (size === 4) return isFloat ? inline.always(wholeFloats(a)) : a;
  const b = inline.always(loadOrdered(at + 16, order));
  const far = i32x4.splat(1 << 30);
  if (!isFloat) {
    const low = inline.always(lowWords(a, b));
    return v128.bitselect(low, far, i32x4.eq(inline.always(highWords(a, b)), i32x4.shr_s(low, 31)));
  }
  const singleA = f32x4.demote_f64x2_zero(a);
  const singleB = f32x4.demote_f64x2_zero(b);
  const isExact = inline.always(
    lowWords(f64x2.eq(f64x2.promote_low_f32x4(singleA), a), f64x2.eq(f64x2.promote_low_f32x4(singleB), b)),
  );
  return v128.bitselect(inline.always(wholeFloats(v128.shuffle<i32>(singleA, singleB, 0, 1, 4, 5))), far, isExact);
}

/** A half float in the top of each word. Shifted into a float's place, its exponent is 112 too small. */
function wholeHalves(tops: v128): v128 {
  const tiny = v128.and(i32x4.shr_s(tops, 3), i32x4.splat(<i32>0x8fffe000));
  return inline.always(wholeFloats(f32x4.mul(tiny, i32x4.splat((127 + 112) << 23))));
}

/** Eight samples, as 16-bit integers. */
function shorts(at: usize, size: usize, isFloat: bool, order: v128): v128 {
  if (size > 2) {
    const front = inline.always(words(at, size, isFloat, order));
    return i16x8.narrow_i32x4_s(front, inline.always(words(at + 4 * size, size, isFloat, order)));
  }
  const lanes = inline.always(loadOrdered(at, order));
  if (!isFloat) return lanes;
  const front = inline.always(wholeHalves(i32x4.shl(i32x4.extend_low_i16x8_u(lanes), 16)));
  return i16x8.narrow_i32x4_s(front, inline.always(wholeHalves(i32x4.shl(i32x4.extend_high_i16x8_u(lanes), 16))));
}

function narrowAll(start: usize, count: usize, size: usize, isFloat: bool, order: v128, least: i32, most: i32): usize {
  const base = i16x8.splat(<i16>least);
  const span = i16x8.splat(<i16>(most - least));
  for (let i: usize = 0; i < count; i += 16) {
    const at = start + i * size;
    const front = i16x8.sub(inline.always(shorts(at, size, isFloat, order)), base);
    const back = i16x8.sub(inline.always(shorts(at + 8 * size, size, isFloat, order)), base);
    if (v128.any_true(i16x8.sub_sat_u(i16x8.max_u(front, back), span))) return i;
    v128.store(start + i, i8x16.add(i8x16.narrow_i16x8_u(front, back), i8x16.splat(<i8>least)));
  }
  return count;
}

/**
 * Narrows `count` samples in place, 16 at a time, and returns how many came before the first vector with one outside
 * `least..most`. A byte's place within its sample is XORed with `flip`. Single bytes are unsigned, and `least` is 0.
 */
export function narrowSamples(
  start: usize,
  count: usize,
  size: usize,
  isFloat: bool,
  flip: i32,
  least: i32,
  most: i32,
): usize {
  if (size === 1) {
    const limit = i8x16.splat(<i8>most);
    let i: usize = 0;
    while (i < count && !v128.any_true(i8x16.sub_sat_u(v128.load(start + i), limit))) i += 16;
    return i;
  }
  const order = v128.xor(i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15), i8x16.splat(<i8>flip));
  // A loop for each type, with its branches compiled away.
  if (isFloat) {
    if (size === 2) return inline.always(narrowAll(start, count, 2, true, order, least, most));
    if (size === 4) return inline.always(narrowAll(start, count, 4, true, order, least, most));
    return inline.always(narrowAll(start, count, 8, true, order, least, most));
  }
  if (size === 2) return inline.always(narrowAll(start, count, 2, false, order, least, most));
  if (size === 4) return inline.always(narrowAll(start, count, 4, false, order, least, most));
  return inline.always(narrowAll(start, count, 8, false, order, least, most));
}
