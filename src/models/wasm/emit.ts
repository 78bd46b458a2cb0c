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
import type { LinkedPass } from "./code";

/** The parameters after the three areas, and then the locals: how far along the row the turn is, and the steps. */
const [ROW_PLACES, COL_PLACES, ROWS, ROW_BYTES, ALONG, FIRST_STEP] = [3, 4, 5, 6, 7, 8];
const AREAS: readonly number[] = [0, 1, 2];
const STEP_WORDS: number = STEP_BYTES / 4;

/** A turn of a loop does two vectors, so that one's steps fill the waits of the other's. */
const VECTORS: readonly number[] = [0, 1];
/** A row is worked out to the end of its last turn. */
export const TURN_BYTES: number = 16 * VECTORS.length;

const UNARY: readonly number[] = [CEIL, FLOOR, TRUNC, SQRT, FROM_SIGNED, FROM_UNSIGNED];

/** Three quarters of the registers of x64. */
const MOST_LOADS = 12;
/** Sixteen bytes of memory that nothing reads. */
const SINK = 0;

/** The earlier steps that a step reads. */
function argumentsOf([op, a, b, c]: Int32Array): number[] {
  if (op < STORE) return [];
  return op === SELECT ? [a, b, c] : op === STORE || UNARY.includes(op) ? [a] : [a, b];
}

const loadSplat = (address: Code, offset: number): Code => [address, simd(9), 0, unsigned(offset)];
const splat = (word: number): Code => [
  simd(12),
  Array.from({ length: 16 }, (_, byte) => (word >> (8 * (byte & 3))) & 255),
];
const along = (pointer: number): Code => [get(pointer), get(ALONG), I32_ADD];
const advance = (local: number, by: number): Code => set(local, get(local), integer(by), I32_ADD);

function functionOf({ steps, firstOfRow, firstOfCell }: LinkedPass, name: string, stride: number): WasmFunction {
  const count = steps.length / STEP_WORDS;
  const stepAt = (index: number): Int32Array => steps.subarray(index * STEP_WORDS, (index + 1) * STEP_WORDS);
  const localOf = (step: number, vector: number): number =>
    FIRST_STEP + step + (step < firstOfCell ? 0 : vector * count);

  function codeOf(index: number, vector: number = 0): Code {
    const [op, a, b, c] = stepAt(index);
    const result = (step: number): Code => get(localOf(step, vector));
    const give = (...value: Code[]): Code => set(localOf(index, vector), value);
    if (op === STORE) return store(along(c), b + 16 * vector, result(a));
    if (op === LOAD) return give(load(along(c), b + 16 * vector));
    if (op === CONSTANT) return give(splat(b));
    if (op === INPUT) return give(loadSplat(integer(0), b));
    if (op === ROW) return give(loadSplat(get(ROW_PLACES), 0));
    if (op === COL) return give(load(along(COL_PLACES), 16 * vector));
    if (op === SHIFT_LEFT || op === SHIFT_RIGHT) return give(result(a), integer(stepAt(b)[StepWord.b]), simd(op));
    return give(argumentsOf(stepAt(index)).map(result), simd(op));
  }
  const run = (first: number, end: number): Code => Array.from({ length: end - first }, (_, at) => codeOf(first + at));

  // V8 does all the loads between two stores before any arithmetic, and spills what its registers cannot hold. So after
  // every few loads, the results so far are stored where nothing reads them.
  const turn: Code[] = [];
  const unused = new Set<number>();
  for (let index = firstOfCell, loads = 0; index < count; index++) {
    const [op] = stepAt(index);
    if (op === LOAD && loads >= MOST_LOADS && unused.size > 0) {
      for (const step of unused)
        turn.push(VECTORS.map((vector) => store(integer(0), SINK, get(localOf(step, vector)))));
      unused.clear();
      loads = 0;
    }
    turn.push(VECTORS.map((vector) => codeOf(index, vector)));
    for (const used of argumentsOf(stepAt(index))) unused.delete(used);
    if (op === LOAD) loads += VECTORS.length;
    else if (op === STORE) loads = 0;
    else unused.add(index);
  }
  const row = [
    run(firstOfRow, firstOfCell),
    set(ALONG, integer(0)),
    repeat([turn, advance(ALONG, TURN_BYTES)], get(ALONG), get(ROW_BYTES), I32_LESS),
    AREAS.map((area) => advance(area, stride)),
    advance(ROW_PLACES, 4),
    set(ROWS, get(ROWS), integer(1), I32_SUBTRACT),
  ];
  return {
    name,
    integers: FIRST_STEP - ALONG,
    vectors: VECTORS.length * count,
    body: [run(0, firstOfRow), repeat(row, get(ROWS))],
  };
}

/** Each pass is exported under its number, and takes the last arguments of `interpretPass`. */
export function moduleBytes(passes: readonly LinkedPass[], stride: number): Uint8Array<ArrayBuffer> {
  return encodeModule(
    ALONG,
    passes.map((pass, number) => functionOf(pass, `${number}`, stride)),
  );
}
