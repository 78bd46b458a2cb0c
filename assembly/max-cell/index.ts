/** The greatest of `length` cells and `greatest`. */
export function maxCell(source: usize, length: usize, greatest: i32): i32 {
  let lanes = i8x16.splat(<i8>greatest);
  let i: usize = 0;
  for (; i + 64 <= length; i += 64) {
    const at = source + i;
    const front = i8x16.max_s(v128.load(at), v128.load(at, 16));
    const back = i8x16.max_s(v128.load(at, 32), v128.load(at, 48));
    lanes = i8x16.max_s(lanes, i8x16.max_s(front, back));
  }
  for (; i < length; i++) lanes = i8x16.max_s(lanes, v128.load8_splat(source + i));
  let result = greatest;
  while (v128.any_true(i8x16.gt_s(lanes, i8x16.splat(<i8>result)))) result++;
  return result;
}
