// Steps one tile for several generations, in Wasm. The halo's outer cells go wrong first, and that invalid border grows
// each generation, but never reaches the tile's own cells. The main thread and the workers share this.
import {
  APRON,
  type Exports,
  HEADER_BYTES,
  LINE_BYTES,
  RANDOM_PLANE_BYTES,
  REACH,
  TileWord,
  WALKERS_BYTES,
} from "../../generated/tiles";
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
  /** For the cells that `next` leaves open. */
  readonly flatRule?: Int32Array;
}

interface Compiled {
  sweep(source: number, target: number, rows: number, answers: number): void;
}

/** Steps a band of rows from the tile's `row`, with `left` generations of the round still to follow. */
type Sweeper = (source: number, target: number, row: number, rows: number, left: number) => void;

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

/** The record is written back in one copy, so a thread that is stopped leaves it either as it was or done. */
export function stepTileIn(wasm: Exports, memory: ThreadMemory, ruleCode: RuleCode, record: Int8Array): void {
  // A work area has room for one more plane, of the cells that are left open.
  const spacing = spacingFor(2 * record.length);
  let free = RECORD + 4 * spacing;
  const take = (bytes: number): number => {
    const start = free;
    free += 64 * Math.ceil(bytes / 64);
    memory.reserve(free);
    return start;
  };
  const put = (words: Int32Array): number => {
    const start = take(words.byteLength);
    memory.words.set(words, start / 4);
    return start;
  };
  const flatRule = ruleCode.flatRule ? put(ruleCode.flatRule) : take(0);
  memory.bytes.set(record, RECORD);
  const field = (word: TileWord): number => memory.words[RECORD / 4 + word] | 0;
  const [rowBytes, radius] = [field(TileWord.rowBytes), field(TileWord.radius)];
  const bandRows = bandRowsOf(ruleCode);
  const answerBytes = bandRows * rowBytes;
  let generation = generationIn(memory.words, RECORD / 4);

  function sweeperFor(sweep: RuleCode["next"]): Sweeper {
    if (sweep === "conway") return (source, target, _, rows) => wasm.sweepConway(source, target, rows, rowBytes);
    const planes = put(sweep.randomPlanes);
    const planesEnd = planes + sweep.randomPlanes.byteLength;
    const answers = take(((planesEnd - planes) / RANDOM_PLANE_BYTES) * answerBytes);
    const walkers = sweep.leavesOpen ? take(WALKERS_BYTES + (bandRows + 2 * radius) * LINE_BYTES) : 0;
    const compiled = sweep.module && (memory.link(sweep.module) as Compiled).sweep;
    const steps = compiled ? 0 : put(sweep.steps);
    const slots = compiled ? 0 : take(APRON + sweep.slots * (rowBytes + APRON)) + APRON;
    return (source, target, row, rows, left) => {
      if (planesEnd > planes) wasm.answerRows(RECORD, row, rows, answers, answerBytes, planes, planesEnd, generation);
      if (compiled) compiled(source, target, rows, answers);
      else
        wasm.interpret(
          RECORD,
          source,
          target,
          rows,
          answers,
          answerBytes,
          steps,
          steps + sweep.steps.byteLength,
          sweep.warmUp,
          slots,
        );
      if (walkers) wasm.settleRows(RECORD, source, target, row, rows, left * radius, flatRule, walkers, generation);
    };
  }

  /** From one area to another, for the rows that are felt so many generations before the end. */
  function sweepArea(sweep: Sweeper, from: number, to: number, left: number): void {
    const end = wasm.lastFelt(RECORD, left) + 1;
    for (let row = wasm.firstFelt(RECORD, left); row < end; row += bandRows) {
      const start = RECORD + HEADER_BYTES + (REACH + row) * rowBytes;
      sweep(start + from, start + to, row, Math.min(bandRows, end - row), left);
    }
  }

  const next = sweeperFor(ruleCode.next);
  let [previous, current] = [0, 0];
  wasm.beginTile(RECORD);
  for (let left = field(TileWord.generations) - 1; left >= 0; left--, generation++) {
    previous = current;
    current = spacing * (1 + (left & 1));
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
