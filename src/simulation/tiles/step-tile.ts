// Steps one tile for several generations, in Wasm. The halo's outer cells go wrong first, and that invalid border grows
// each generation, but never reaches the tile's own cells. The main thread and the workers share this.
import {
  APRON,
  CHANCE,
  EVEN_COL,
  EVEN_ROW,
  type Exports,
  HEADER_BYTES,
  NO,
  RANDOM_PLANE_BYTES,
  RandomPlaneWord,
  REACH,
  TileWord,
  YES,
} from "../../generated/tiles";
import { drawKey } from "../../rules/chance";
import type { PlaceVariable } from "../../rules/rule";
import type { ThreadMemory } from "../../runtime/scratch";
import type { Program } from "./program";

export interface Sweep extends Program {
  /** The same steps compiled, for tiles of one layout. */
  readonly module?: WebAssembly.Module;
}

/** All that a thread needs to know of a rule. */
export interface RuleCode {
  readonly next: Sweep | "conway";
  /** For a rule with timed variables: changes the cells that any answer to those could. */
  readonly possible?: Sweep;
  readonly randomPlanes: readonly PlaceVariable[];
}

interface Compiled {
  sweep(source: number, target: number, rows: number, answers: number): void;
}

/** The kernels' work areas come first. A warm-up may also read some 40 rows before a record. */
export const RECORD = 16_384;

/** Few enough that a band's rows, read and written, stay in the L1 cache from one column to the next. */
const BAND_ROWS = 48;

/** A longer warm-up takes a longer band to pay for it. */
export function bandRowsOf({ next }: RuleCode): number {
  return next === "conway" ? 2 ** 16 : BAND_ROWS * Math.max(1, next.warmUp);
}

/** From one work area to the next. They are out of step, because a load just behind a store 4096 bytes away stalls. */
function spacingFor(recordBytes: number): number {
  return Math.ceil(recordBytes / 4096) * 4096 + 2048 + 64;
}

export function generationIn(words: Int32Array | Uint32Array, at: number = 0): number {
  return (words[at + TileWord.generationLow] >>> 0) + words[at + TileWord.generationHigh] * 2 ** 32;
}

function writeRandomPlanes(
  words: Uint32Array,
  at: number,
  randomPlanes: readonly PlaceVariable[],
  generation: number,
): void {
  for (const [index, randomPlane] of randomPlanes.entries()) {
    const fields = words.subarray((at + index * RANDOM_PLANE_BYTES) / 4);
    const evenGeneration = generation % 2 === 0 ? YES : NO;
    fields[RandomPlaneWord.kind] = { chance: CHANCE, evenRow: EVEN_ROW, evenCol: EVEN_COL, evenGeneration }[
      randomPlane.kind
    ];
    if (randomPlane.kind !== "chance") continue;
    const { offset, salt } = drawKey(words[RECORD / 4 + TileWord.seed], generation, randomPlane.draw);
    fields[RandomPlaneWord.below] = randomPlane.below;
    fields[RandomPlaneWord.offset] = offset;
    fields[RandomPlaneWord.salt] = salt;
  }
}

/** The record is written back in one copy, so a thread that is stopped leaves it either as it was or done. */
export function stepTileIn(wasm: Exports, memory: ThreadMemory, ruleCode: RuleCode, record: Int8Array): void {
  const spacing = spacingFor(record.length);
  const randomPlanes = RECORD + 4 * spacing;
  const answers = randomPlanes + RANDOM_PLANE_BYTES * ruleCode.randomPlanes.length;
  memory.reserve(answers);
  memory.bytes.set(record, RECORD);
  const field = (word: TileWord): number => memory.words[RECORD / 4 + word] | 0;
  const rowBytes = field(TileWord.rowBytes);
  const bandRows = bandRowsOf(ruleCode);
  const answerBytes = bandRows * rowBytes;

  function sweeperFor(sweep: RuleCode["next"]): Compiled["sweep"] {
    if (sweep === "conway") return (source, target, rows) => wasm.sweepConway(source, target, rows, rowBytes);
    const steps = answers + ruleCode.randomPlanes.length * answerBytes;
    const stepsEnd = steps + sweep.steps.byteLength;
    const slots = Math.ceil(stepsEnd / 64) * 64 + APRON;
    memory.reserve(slots + sweep.slots * (rowBytes + APRON));
    if (sweep.module) return (memory.link(sweep.module) as Compiled).sweep;
    memory.words.set(sweep.steps, steps / 4);
    return (source, target, rows) =>
      wasm.interpret(RECORD, source, target, rows, answers, answerBytes, steps, stepsEnd, sweep.warmUp, slots);
  }

  /** From one area to another, for the rows that are felt so many generations before the end. */
  function sweepArea(sweep: Compiled["sweep"], from: number, to: number, left: number): void {
    const end = wasm.lastFelt(RECORD, left) + 1;
    for (let row = wasm.firstFelt(RECORD, left); row < end; row += bandRows) {
      const rows = Math.min(bandRows, end - row);
      const start = RECORD + HEADER_BYTES + (REACH + row) * rowBytes;
      if (ruleCode.randomPlanes.length > 0)
        wasm.answerRows(RECORD, row, rows, answers, answerBytes, randomPlanes, ruleCode.randomPlanes.length);
      sweep(start + from, start + to, rows, answers);
    }
  }

  const next = sweeperFor(ruleCode.next);
  let [previous, current, generation] = [0, 0, generationIn(memory.words, RECORD / 4)];
  wasm.beginTile(RECORD);
  for (let left = field(TileWord.generations) - 1; left >= 0; left--) {
    previous = current;
    current = spacing * (1 + (left & 1));
    writeRandomPlanes(memory.words, randomPlanes, ruleCode.randomPlanes, generation++);
    wasm.setBorders(RECORD, previous, left + 1);
    sweepArea(next, previous, current, left);
  }
  if (!wasm.markDirty(RECORD, current, previous) && ruleCode.possible) {
    sweepArea(sweeperFor(ruleCode.possible), previous, 3 * spacing, 0);
    wasm.markDirty(RECORD, 3 * spacing, previous);
  }
  wasm.endTile(RECORD, current);
  record.set(memory.bytes.subarray(RECORD, RECORD + record.length));
}
