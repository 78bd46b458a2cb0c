const REFUSED: i8 = -128;
const LINE_FEED: u8 = 10;

function indexLanes(at: usize, first: v128, last: v128): v128 {
  return i8x16.sub(i8x16.min_s(i8x16.max_s(v128.load(at), first), last), first);
}

/**
 * Maps bytes through a table that covers the values `first..last`; values beyond take the nearest end.
 * A swizzle looks up 16 entries and gives 0 for any other index, so the table is ORed together 16 at a time.
 */
function translate(source: usize, target: usize, length: usize, table: usize, first: i32, last: i32): void {
  const firstLanes = i8x16.splat(<i8>first);
  const lastLanes = i8x16.splat(<i8>last);
  const sixteen = i8x16.splat(16);
  const tableEnd = table + <usize>(last - first);
  for (let i: usize = 0; i < length; i += 32) {
    let front = inline.always(indexLanes(source + i, firstLanes, lastLanes));
    let back = inline.always(indexLanes(source + i + 16, firstLanes, lastLanes));
    let frontResult = i8x16.splat(0);
    let backResult = frontResult;
    for (let at = table; at <= tableEnd; at += 16) {
      const entries = v128.load(at);
      frontResult = v128.or(frontResult, i8x16.swizzle(entries, front));
      backResult = v128.or(backResult, i8x16.swizzle(entries, back));
      front = i8x16.sub(front, sixteen);
      back = i8x16.sub(back, sixteen);
    }
    v128.store(target + i, frontResult);
    v128.store(target + i, backResult, 16);
  }
}

/** Copies a translated row, and tells whether the table accepted all of it. */
function moveRow(source: usize, target: usize, cols: usize): bool {
  const refused = i8x16.splat(REFUSED);
  let least = i8x16.splat(0);
  let i: usize = 0;
  for (; i + 16 <= cols; i += 16) {
    const lanes = v128.load(source + i);
    least = i8x16.min_s(least, lanes);
    v128.store(target + i, lanes);
  }
  const tail = v128.load(source + i);
  v128.store(target + i, tail);
  const refusedInTail = i8x16.bitmask(i8x16.eq(tail, refused)) & ((1 << i32(cols - i)) - 1);
  return (refusedInTail | i8x16.bitmask(i8x16.eq(least, refused))) === 0;
}

/**
 * Reads rows of `cols` characters, each followed by the `endingLength` (0 to 2) bytes in `ending`.
 * Returns how many rows came before the first that does not fit.
 */
export function decodeRows(
  text: usize,
  spare: usize,
  cells: usize,
  rows: usize,
  cols: usize,
  ending: u32,
  endingLength: u32,
  table: usize,
  first: i32,
  last: i32,
): usize {
  const stride = cols + endingLength;
  const endingBits = ((<u32>1) << (endingLength * 8)) - 1;
  translate(text, spare, rows * stride, table, first, last);
  for (let row: usize = 0; row < rows; row++) {
    if ((load<u32>(text + row * stride + cols) & endingBits) !== ending) return row;
    if (!inline.always(moveRow(spare + row * stride, cells + row * cols, cols))) return row;
  }
  return rows;
}

/** Writes rows, each followed by a line feed. Returns how many came before the first with a refused cell. */
export function encodeRows(
  cells: usize,
  spare: usize,
  text: usize,
  rows: usize,
  cols: usize,
  table: usize,
  first: i32,
  last: i32,
): usize {
  translate(cells, spare, rows * cols, table, first, last);
  for (let row: usize = 0; row < rows; row++) {
    const line = text + row * (cols + 1);
    if (!inline.always(moveRow(spare + row * cols, line, cols))) return row;
    store<u8>(line + cols, LINE_FEED);
  }
  return rows;
}
