// Reads the rows of a table that hold only small whole numbers, with one separator between each two.

const LINE_FEED: i8 = 10;
const CARRIAGE_RETURN: i8 = 13;
const MINUS: i8 = 45;
const ZERO: i8 = 48;

/** For each set of eight lanes, a swizzle that moves those to the front. */
export const GATHERS_BYTES: usize = 256 * 8;

@unmanaged
export class Taken {
  rows: u32;
  bytes: u32;
}

export function buildGathers(gathers: usize): void {
  for (let lanes = 0; lanes < 256; lanes++, gathers += 8) {
    for (let rest = lanes, at = gathers; rest !== 0; rest &= rest - 1) store<u8>(at++, ctz(rest));
  }
}

function digitsAt(at: usize): v128 {
  return i8x16.sub(v128.load(at), i8x16.splat(ZERO));
}

function isDigit(digits: v128): v128 {
  return i8x16.eq(i8x16.min_u(digits, i8x16.splat(9)), digits);
}

function is(digits: v128, character: i8): v128 {
  return i8x16.eq(digits, i8x16.splat(character - ZERO));
}

/**
 * Every lane works out the number that would end just before it, from the four bytes behind, and whether its own byte may
 * follow them. The lanes where a number does end are then gathered. Line feeds must come before the text, and a 0 after it.
 */
export function takeRows(
  taken: Taken,
  text: usize,
  separator: i32,
  most: i32,
  isSigned: bool,
  rows: u32,
  cols: u32,
  gathers: usize,
  cells: usize,
): void {
  const separators = i8x16.splat(<i8>separator - ZERO);
  const greatest = i8x16.splat(<i8>most);
  const signs = i8x16.splat(isSigned ? -1 : 0);
  let count: u32 = 0;
  let row: u32 = 0;
  let rowEnd = text;
  for (let at = text; ; at += 16) {
    const here = inline.always(digitsAt(at));
    const ones = inline.always(digitsAt(at - 1));
    const tens = inline.always(digitsAt(at - 2));
    const hundreds = inline.always(digitsAt(at - 3));
    const isHere = inline.always(isDigit(here));
    const hasOnes = inline.always(isDigit(ones));
    const hasTens = inline.always(isDigit(tens));
    const ends = v128.andnot(hasOnes, isHere);
    const feeds = inline.always(is(here, LINE_FEED));

    const low = i8x16.add(ones, i8x16.swizzle(i8x16(0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 0, 0, 0, 0, 0, 0), tens));
    const hasHundreds = v128.and(hasTens, inline.always(isDigit(hundreds)));
    const high = v128.and(
      hasHundreds,
      i8x16.swizzle(i8x16(0, 100, -56, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0), hundreds),
    );
    const size = i8x16.add(low, high);
    const isNegative = v128.or(inline.always(is(tens, MINUS)), v128.and(hasTens, inline.always(is(hundreds, MINUS))));
    const values = i8x16.sub(v128.xor(size, isNegative), isNegative);

    const before = inline.always(digitsAt(at - 4));
    const isLong = v128.or(
      i8x16.gt_s(hundreds, i8x16.splat(2)),
      v128.or(inline.always(isDigit(before)), inline.always(is(before, MINUS))),
    );
    const isLarge = v128.or(
      v128.and(hasHundreds, isLong),
      i8x16.sub_sat_u(low, i8x16.sub(greatest, i8x16.min_u(high, greatest))),
    );
    const fits = i8x16.eq(v128.or(isLarge, i8x16.sub_sat_u(high, greatest)), i8x16.splat(0));
    const returns = v128.and(
      inline.always(is(here, CARRIAGE_RETURN)),
      inline.always(is(inline.always(digitsAt(at + 1)), LINE_FEED)),
    );
    const mayEnd = v128.and(v128.and(ends, fits), v128.or(v128.or(feeds, returns), i8x16.eq(here, separators)));
    const startsField = v128.or(i8x16.eq(ones, separators), inline.always(is(ones, LINE_FEED)));
    const maySign = v128.and(v128.and(inline.always(is(here, MINUS)), signs), startsField);
    const mayFeed = v128.and(feeds, inline.always(is(ones, CARRIAGE_RETURN)));
    const faults = i8x16.bitmask(v128.or(v128.or(isHere, mayEnd), v128.or(maySign, mayFeed))) ^ 0xffff;

    const lanes = i8x16.bitmask(ends);
    const front = v128.load64_zero(gathers + 8 * (lanes & 255));
    const back = i8x16.add(v128.load64_zero(gathers + 8 * (lanes >> 8)), i8x16.splat(8));
    v128.store64_lane(cells + count, i8x16.swizzle(values, front), 0);
    v128.store64_lane(cells + count + popcnt(lanes & 255), i8x16.swizzle(values, back), 0);

    let isOver = faults !== 0;
    for (let rest = i8x16.bitmask(feeds) & ((faults & -faults) - 1); rest !== 0; rest &= rest - 1) {
      if (row === rows || count + popcnt(lanes & (rest ^ (rest - 1))) !== (row + 1) * cols) {
        isOver = true;
        break;
      }
      row++;
      rowEnd = at + ctz(rest) + 1;
    }
    if (isOver) break;
    count += popcnt(lanes);
  }
  taken.rows = row;
  taken.bytes = <u32>(rowEnd - text);
}
