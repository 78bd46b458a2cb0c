// Passes as a Wasm module, each a loop over rows and vectors. A step's result is a local, which the host's compiler
// keeps in a register.
import {
  CEIL,
  COL,
  CONSTANT,
  FLOOR,
  FROM_SIGNED,
  FROM_UNSIGNED,
  INPUT,
  LOAD,
  ROW,
  SELECT,
  SHIFT_LEFT,
  SHIFT_RIGHT,
  SQRT,
  STEP_BYTES,
  STORE,
  StepWord,
  TRUNC,
} from "../../generated/models";
import {
  type Code,
  encodeModule,
  get,
  I32_ADD,
  I32_LESS,
  I32_SUBTRACT,
  integer,
  load,
  repeat,
  set,
  simd,
  store,
  unsigned,
  type WasmFunction,
} from "../../runtime/encoder";
import type { LinkedPass } from "./step-tile";

/** The parameters after the three areas, and then the locals: how far along the row the turn is, and the steps. */
const [ROW_PLACES, COL_PLACES, ROWS, ROW_BYTES, ALONG, FIRST_STEP] = [3, 4, 5, 6, 7, 8];
const AREAS: readonly number[] = [0, 1, 2];
const STEP_WORDS: number = STEP_BYTES / 4;

/** The most cells in one turn of a loop. A row is worked out to the end of its last turn. */
export const MOST_LANES = 16;
/** A short loop does several vectors in a turn, up to about so many steps. */
const TURN_STEPS = Number(globalThis.process?.env.TS ?? 64);

const UNARY: readonly number[] = [CEIL, FLOOR, TRUNC, SQRT, FROM_SIGNED, FROM_UNSIGNED];

const loadSplat = (address: Code, offset: number): Code => [address, simd(9), 0, unsigned(offset)];
const splat = (word: number): Code => [
  simd(12),
  Array.from({ length: 16 }, (_, byte) => (word >> (8 * (byte & 3))) & 255),
];
const along = (pointer: number): Code => [get(pointer), get(ALONG), I32_ADD];
const advance = (local: number, by: number): Code => set(local, get(local), integer(by), I32_ADD);

function functionOf({ steps, firstOfRow, firstOfCell }: LinkedPass, name: string, stride: number): WasmFunction {
  const count = steps.length / STEP_WORDS;
  const result = (step: number): Code => get(FIRST_STEP + step);

  /** For the vector that lies `bytes` into the turn. */
  function codeOf(index: number, bytes: number): Code {
    const [op, a, b, c] = steps.subarray(index * STEP_WORDS);
    const give = (...value: Code[]): Code => set(FIRST_STEP + index, value);
    if (op === STORE) return store(along(c), b + bytes, result(a));
    if (op === LOAD) return give(load(along(c), b + bytes));
    if (op === CONSTANT) return give(splat(b));
    if (op === INPUT) return give(loadSplat(integer(0), b));
    if (op === ROW) return give(loadSplat(get(ROW_PLACES), 0));
    if (op === COL) return give(load(along(COL_PLACES), bytes));
    if (op === SHIFT_LEFT || op === SHIFT_RIGHT)
      return give(result(a), integer(steps[b * STEP_WORDS + StepWord.b]), simd(op));
    return give([a, b, c].slice(0, op === SELECT ? 3 : UNARY.includes(op) ? 1 : 2).map(result), simd(op));
  }
  const run = (first: number, end: number, bytes: number = 0): Code =>
    Array.from({ length: end - first }, (_, index) => codeOf(first + index, bytes));

  const vectors = [MOST_LANES / 4, 2].find((times) => times * (count - firstOfCell) <= TURN_STEPS) ?? 1;
  const turn = Array.from({ length: vectors }, (_, vector) => run(firstOfCell, count, 16 * vector));
  const row = [
    run(firstOfRow, firstOfCell),
    set(ALONG, integer(0)),
    repeat([turn, advance(ALONG, 16 * vectors)], get(ALONG), get(ROW_BYTES), I32_LESS),
    AREAS.map((area) => advance(area, stride)),
    advance(ROW_PLACES, 4),
    set(ROWS, get(ROWS), integer(1), I32_SUBTRACT),
  ];
  return { name, integers: FIRST_STEP - ALONG, vectors: count, body: [run(0, firstOfRow), repeat(row, get(ROWS))] };
}

/** Each pass is exported under its number, and takes the last arguments of `interpretPass`. */
export function moduleBytes(passes: readonly LinkedPass[], stride: number): Uint8Array<ArrayBuffer> {
  return encodeModule(
    ALONG,
    passes.map((pass, number) => functionOf(pass, `${number}`, stride)),
  );
}
