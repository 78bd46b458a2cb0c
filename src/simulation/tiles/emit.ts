// A program as a Wasm module of its own, for tiles of one shape: `sweep(source, target, rows, answers)`.
// It runs down each column of vectors in turn, with the slots as locals, which the host's compiler keeps in registers.
import { AGE, AND, AND_NOT, FILL, LOAD, OR, STORE, StepWord, XOR } from "../../generated/tiles";
import { MAX_OFFSET } from "../../rules/rule";
import {
  bytesOf,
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
} from "../../runtime/encoder";
import { type Program, STEP_WORDS } from "./program";
import { type Layout, planeBytes } from "./record";
import { RECORD } from "./step-tile";

const [MULTIPLY, MASK, SELECT] = [0x6c, 0x71, 0x1b];
const GATES: Readonly<Record<number, Code>> = { [AND]: simd(78), [AND_NOT]: simd(79), [OR]: simd(80), [XOR]: simd(81) };
const [ADD_BYTES, SHIFT_PAIRS_RIGHT] = [simd(110), simd(141)];
const filled = (byte: number): Code => [simd(12), Array(16).fill(byte)];
/** Sixteen bytes of two vectors that lie side by side. */
const window = (first: number): Code => [simd(13), Array.from({ length: 16 }, (_, lane) => first + lane)];

/** The parameters, and then the locals: the column's first byte, how far down it the turn is, three addresses and the turn. */
const [SOURCE, TARGET, ROWS, ANSWERS, COLUMN, DOWN, FROM, TO, RANDOM_PLANES, TURN, FIRST_SLOT] = [
  0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
];

/** Room for a value of each of the last 16 turns. Rings lie in the kernels' work areas, which a sweep leaves idle. */
const RING_BYTES = 256;

/** Half the registers of x64. */
const MOST_CARRIED_LOCALS = 8;

/**
 * The slots that lie in rings. Where many values are carried, the host would spill them, and move each along its stack
 * in every turn. In a ring, a value is written once.
 */
function ringsOf(steps: Int32Array): Map<number, { ring: number; age: number }> {
  const slots = new Map<number, { ring: number; age: number }>();
  let ring = 0;
  for (let at = 0; at < steps.length && ring < RECORD; at += STEP_WORDS) {
    if (steps[at + StepWord.kind] !== AGE) continue;
    for (let age = 0; age <= steps[at + StepWord.a]; age++) slots.set(steps[at + StepWord.to] + age, { ring, age });
    ring += RING_BYTES;
  }
  return slots.size - ring / RING_BYTES > MOST_CARRIED_LOCALS ? slots : new Map();
}

const inRing = (age: number): Code => [get(TURN), integer(16 * age), I32_SUBTRACT, integer(RING_BYTES - 16), MASK];

export function moduleBytes(
  { steps, slots, warmUp }: Program,
  layout: Layout,
  answerBytes: number,
): Uint8Array<ArrayBuffer> {
  const { rowBytes, planes } = layout;
  // Offsets cannot be negative, so addresses lie this far before their cells.
  const behind = (MAX_OFFSET + 1) * rowBytes;

  /** Left of an interleaved row's first byte lies its last, one bit down. `side` is −1 in the first column, and 1 in the last. */
  function cells(plane: number, row: number, col: number, side: number): Code {
    if (plane >= planes) return load(get(RANDOM_PLANES), behind + (plane - planes) * answerBytes + row * rowBytes);
    const at = behind + plane * planeBytes(layout) + row * rowBytes;
    if (col * side <= 0) return load(get(FROM), at + col);
    const far = load(get(FROM), at - side * (rowBytes - 16));
    if (side < 0) return [far, far, ADD_BYTES, load(get(FROM), at), window(16 + col)];
    return [load(get(FROM), at), far, integer(1), SHIFT_PAIRS_RIGHT, window(col)];
  }

  const rings = ringsOf(steps);
  function read(slot: number): Code {
    const place = rings.get(slot);
    return place?.age ? load(inRing(place.age), place.ring) : get(FIRST_SLOT + slot);
  }

  function stepAt(at: number, side: number): Code {
    const [kind, to, a, b] = [StepWord.kind, StepWord.to, StepWord.a, StepWord.b].map((word) => steps[at + word]);
    const [local, place] = [FIRST_SLOT + to, rings.get(to)];
    if (kind === STORE) return store(get(TO), a * planeBytes(layout) + b * rowBytes, read(to));
    if (kind === LOAD) return set(local, cells(a, b, steps[at + StepWord.col], side));
    if (kind === FILL) return set(local, filled(255 * a));
    if (kind === AGE)
      return place ? [] : Array.from({ length: a }, (_, k) => set(local + a - k, get(local + a - k - 1)));
    return [set(local, read(a), read(b), GATES[kind]), place ? store(inRing(0), place.ring, get(local)) : []];
  }

  // Only a load to the left or right differs from one column to another.
  const inside = Array.from({ length: steps.length / STEP_WORDS }, (_, index) =>
    bytesOf([stepAt(index * STEP_WORDS, 0)]),
  );
  const stepsOn = (side: number): Code =>
    inside.map((code, index) =>
      side * steps[index * STEP_WORDS + StepWord.col] > 0 ? stepAt(index * STEP_WORDS, side) : code,
    );

  const below = (base: number): Code => [get(base), get(DOWN), I32_ADD, integer(behind), I32_SUBTRACT];
  const column = (side: number): Code => [
    set(DOWN, get(COLUMN), integer(2 * warmUp * rowBytes), I32_SUBTRACT),
    repeat(
      [
        set(FROM, below(SOURCE)),
        set(RANDOM_PLANES, below(ANSWERS)),
        // What the warm-up gives goes to the first rows, and is then written over.
        set(TO, get(TARGET), get(COLUMN), get(DOWN), get(DOWN), get(COLUMN), I32_LESS, SELECT, I32_ADD),
        stepsOn(side),
        set(DOWN, get(DOWN), integer(2 * rowBytes), I32_ADD),
        set(TURN, get(TURN), integer(16), I32_ADD),
      ],
      [get(DOWN), get(ROWS), integer(rowBytes), MULTIPLY, I32_LESS],
    ),
    set(COLUMN, get(COLUMN), integer(16), I32_ADD),
  ];
  const inner = rowBytes > 32 ? repeat(column(0), get(COLUMN), integer(rowBytes - 16), I32_LESS) : [];
  const body = [column(-1), inner, column(1)];
  return encodeModule(COLUMN, [{ name: "sweep", integers: FIRST_SLOT - COLUMN, vectors: slots, body }]);
}
