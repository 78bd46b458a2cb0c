// A rule's diagram, walked for one cell. src/simulation/flat-rule.ts lays it out: the root, its questions, and its nodes.
// A node is its question and then its branches. Each names the other by its offset, and a branch below 128 is a state.
import { drawKey, positionsOf, wordAt, words } from "../generator";
import { CHANCE, EVEN_COL, EVEN_ROW, RandomPlane } from "./random-planes";
import { wrapped } from "./tile";

/** From a cell to the one below it. It is no power of two, whose lines would share a set of the cache. */
export const LINE_BYTES: i32 = 2048 + 64;
export const FIRST_OFFSET: i32 = 128;

/**
 * A question is a `RandomPlane`, or one of this kind, whose `value` is how many cells it counts. Then come 128 bytes, with
 * 1 for each state that counts, and the cells' places. A cell's state is asked in the node: by twice its place, plus 1.
 */
export const COUNT = 5;
/**
 * Or of this kind, whose `value` is how many cells it reads, and `draw` how many bytes a set of its rows takes. Then come,
 * for each cell, its place and where its sets lie; each row's next state; and the sets, as src/rules/table/matcher.ts has them.
 */
export const TABLE = 6;

@unmanaged
export class FlatRule {
  root: i32;
  draws: i32;
  /** Whether all its draws are those of a block's top left cell. */
  isShared: i32;
}

/** The row that is being walked. After it lies the row's key for each draw. */
@unmanaged
export class Row {
  number: i32;
  parity: i32;
  /** The board's column for a line's first byte, and its size if it is a torus. */
  col: i32;
  torusCols: i32;
}

export function drawRowKeys(rule: FlatRule, row: Row, torusRows: i32, seed: u32, generation: u64): void {
  const number = wrapped(row.number, -((row.number + row.parity) & rule.isShared), torusRows);
  for (let draw = 0, at = changetype<usize>(row) + offsetof<Row>(); draw < rule.draws; draw++, at += 8) {
    const key = drawKey(seed, generation, draw);
    store<u32>(at, wordAt(<u32>key, <u32>(key >> 32), number));
    store<u32>(at, wordAt(<u32>(key >> 32), <u32>key, number), 4);
  }
}

/** Four bits of the draw come at once, and seldom leave a doubt. */
function isDrawnBelow(chance: RandomPlane, row: Row, byte: i32): bool {
  const col = wrapped(row.col, byte - ((row.col + byte + row.parity) & chance.isShared), row.torusCols);
  const key = changetype<usize>(row) + offsetof<Row>() + 8 * chance.draw;
  const offset = v128.load32_splat(key);
  const salt = v128.load32_splat(key, 4);
  for (let below = chance.value, counter = col & ~31; below !== 0; below <<= 4, counter += 4) {
    const positions = inline.always(positionsOf(i32x4.add(i32x4.splat(counter), i32x4(3, 2, 1, 0)), offset));
    const drawn: u32 = i32x4.bitmask(i32x4.shl(inline.always(words(positions, salt)), ~col));
    if (drawn !== below >> 28) return drawn < below >> 28;
  }
  return false;
}

/** The next state by the first row that allows all the cells. The last rows allow anything. */
function firstMatch(table: RandomPlane, cell: usize): usize {
  const start = changetype<usize>(table);
  const inputs = start + offsetof<RandomPlane>();
  const nexts = inputs + 8 * table.value;
  const setBytes = table.draw;
  const centre = start + load<u32>(inputs, 4) + setBytes * load<u8>(cell);
  for (let byte: usize = 0; ; byte += 16) {
    let rows = v128.load(centre + byte);
    if (!v128.any_true(rows)) continue;
    for (let at = inputs + 8; at < nexts; at += 8) {
      rows = v128.and(rows, v128.load(start + load<u32>(at, 4) + setBytes * load<u8>(cell + load<i32>(at)) + byte));
    }
    if (!v128.any_true(rows)) continue;
    const low = i64x2.extract_lane(rows, 0);
    return load<u8>(nexts + 8 * byte + <usize>(low !== 0 ? ctz(low) : 64 + ctz(i64x2.extract_lane(rows, 1))));
  }
}

function answerOf(question: RandomPlane, line: usize, byte: i32, row: Row): usize {
  const kind = question.kind;
  if (kind === CHANCE) return <usize>isDrawnBelow(question, row, byte);
  if (kind === TABLE) return firstMatch(question, line + byte);
  if (kind !== COUNT) return ~(kind === EVEN_ROW ? row.number : kind === EVEN_COL ? row.col + byte : row.parity) & 1;
  const weights = changetype<usize>(question) + offsetof<RandomPlane>();
  let count: usize = 0;
  for (let at = weights + 128, end = at + 4 * question.value; at < end; at += 4) {
    count += load<u8>(weights + load<u8>(line + byte + load<i32>(at)));
  }
  return count;
}

/** Where a node leads the cell that lies so many bytes into a line. */
export function follow(rule: usize, node: i32, line: usize, byte: i32, row: Row): i32 {
  const question = load<i32>(rule + node);
  const answer =
    question & 1
      ? <usize>load<u8>(line + byte + (question >> 1))
      : inline.always(answerOf(changetype<RandomPlane>(rule + question), line, byte, row));
  return load<i32>(rule + node + 4 * answer, 4);
}
