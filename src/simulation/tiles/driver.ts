import { binary, type Exports, HEADER_BYTES, REACH, TileWord } from "../../generated/tiles";
import type { Driver, Pointer } from "../../runtime/kernel";
import { areaAfter, FIRST_AREA, type Scratch } from "../../runtime/scratch";
import { type Load, ruleCodeFor } from "./compile";
import type { codeFor, countStates, deinterleave, interleave, stepTile, survey } from "./plain";
import type { TileRecord } from "./record";
import { RECORD, stepTileIn } from "./step-tile";

/** Few enough that their lines stay in the L1 cache. */
const STAGED_ROWS = 12;
const MASK = FIRST_AREA;

/** A population is that of the last survey, which will do. */
function loadOf(records: readonly TileRecord[]): Load {
  let [cells, live] = [0, 0];
  for (const { steppedCells, words } of records) {
    cells += steppedCells;
    live += Math.min(steppedCells, words[TileWord.population] * words[TileWord.generations]);
  }
  return { cells, live };
}

export const stepDriver: Driver<typeof stepTile, Exports> = {
  binary,
  run(wasm, scratch, record, rule): void {
    const ruleCode = ruleCodeFor(rule, record.layout, loadOf([record]), scratch.mayCompile);
    stepTileIn(wasm, scratch, ruleCode, record.bytes);
  },
};

export const codeDriver: Driver<typeof codeFor, Exports> = {
  binary,
  run(_, scratch, records, rule) {
    const ruleCode = ruleCodeFor(rule, records[0].layout, loadOf(records), scratch.mayCompile);
    return { kind: "rule", module: scratch.moduleOf(binary), ruleCode };
  },
};

/** Copies the record in, and returns where lines of cells go. */
function stage(scratch: Scratch, { bytes, layout }: TileRecord): Pointer {
  const lines = areaAfter(RECORD, bytes.length + layout.rowBytes);
  scratch.reserve(lines + STAGED_ROWS * 8 * layout.rowBytes);
  scratch.bytes.set(bytes, RECORD);
  return lines;
}

export const interleaveDriver: Driver<typeof interleave, Exports> = {
  binary,
  run(wasm, scratch, record, top, left, { cols, cells }, piece): boolean {
    const lines = stage(scratch, record);
    const lineBytes = 8 * record.layout.rowBytes;
    const bytes = scratch.bytes.fill(0, lines, lines + STAGED_ROWS * lineBytes);
    for (let done = 0; done < piece.rows; done += STAGED_ROWS) {
      const rows = Math.min(STAGED_ROWS, piece.rows - done);
      for (let row = 0, at = (piece.top + done) * cols + piece.left; row < rows; row++, at += cols) {
        bytes.set(cells.subarray(at, at + piece.cols), lines + row * lineBytes + REACH + left);
      }
      if (!wasm.interleaveRows(RECORD, lines, top + done, left, rows, piece.cols, MASK)) return false;
    }
    record.bytes.set(bytes.subarray(RECORD, RECORD + record.bytes.length));
    return true;
  },
};

export const deinterleaveDriver: Driver<typeof deinterleave, Exports> = {
  binary,
  run(wasm, scratch, record, top, left, { cols, cells }, piece): void {
    const lines = stage(scratch, record);
    const lineBytes = 8 * record.layout.rowBytes;
    for (let done = 0; done < piece.rows; done += STAGED_ROWS) {
      const rows = Math.min(STAGED_ROWS, piece.rows - done);
      wasm.deinterleaveRows(RECORD, lines, top + done, rows);
      for (let row = 0, at = lines + REACH + left; row < rows; row++, at += lineBytes) {
        cells.set(scratch.bytes.subarray(at, at + piece.cols), (piece.top + done + row) * cols + piece.left);
      }
    }
  },
};

export const surveyDriver: Driver<typeof survey, Exports> = {
  binary,
  run(wasm, scratch, record): void {
    stage(scratch, record);
    wasm.surveyTile(RECORD, MASK);
    record.bytes.set(scratch.bytes.subarray(RECORD, RECORD + HEADER_BYTES));
  },
};

export const countDriver: Driver<typeof countStates, Exports> = {
  binary,
  run(wasm, scratch, record): Uint32Array {
    const states = record.words[TileWord.states];
    const rows = stage(scratch, record);
    scratch.reserve(rows + states * record.layout.rowBytes);
    wasm.countStates(RECORD, FIRST_AREA, rows);
    return scratch.words.slice(FIRST_AREA / 4, FIRST_AREA / 4 + states);
  },
};
