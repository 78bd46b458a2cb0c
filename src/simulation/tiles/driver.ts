import { binary, type Exports, HEADER_BYTES, REACH, TileWord } from "../../generated/tiles";
import type { Binary, Driver, Pointer } from "../../runtime/kernel";
import { areaAfter, FIRST_AREA, type Scratch } from "../../runtime/scratch";
import { CIRCUIT_MARK, isBuiltIn } from "./circuit";
import type { survey, unweave, visit, weave } from "./plain";
import type { TileRecord } from "./record";
import { RECORD, visitBytes, visitIn } from "./staging";

/** Few enough that their lines stay in the L1 cache. */
const STAGED_ROWS = 12;
const MASK = FIRST_AREA;
const MAX_CACHED_RULES = 64;

const I32_CONST = 0x41;
const I32_XOR = 0x73;
const DROP = 0x1a;

/** `i32.const value`, always in five bytes. */
function constant(value: number): number[] {
  return [I32_CONST, ...[0, 7, 14].map((shift) => 128 | ((value >> shift) & 127)), value >> 21];
}

/**
 * The module with one rule's circuit as a constant. The sweep picks its gates by branching on the circuit, so the
 * host's compiler now drops the branches, and leaves code as if it were written for that rule.
 */
export function withConstantCircuit(circuit: number): Uint8Array<ArrayBuffer> {
  const bytes = binary();
  const unmarking = [...constant(CIRCUIT_MARK), I32_XOR];
  const at = bytes.findIndex((_, start) => unmarking.every((byte, index) => bytes[start + index] === byte));
  bytes.set([DROP, ...constant(circuit)], at);
  return bytes;
}

const binaries: Map<number, Binary> = new Map();

export const visitDriver: Driver<typeof visit, Exports> = {
  binary,
  betterBinary({ words }, isLongRun): Binary | undefined {
    const circuit = words[TileWord.circuit] ^ CIRCUIT_MARK;
    if (isLongRun && !isBuiltIn(circuit) && !binaries.has(circuit)) {
      if (binaries.size === MAX_CACHED_RULES) binaries.clear();
      binaries.set(circuit, () => withConstantCircuit(circuit));
    }
    return binaries.get(circuit);
  },
  run(wasm, scratch, { bytes }): void {
    scratch.reserve(visitBytes(bytes.length));
    visitIn(wasm, scratch.bytes, bytes);
  },
};

/** Copies the record in, and returns where lines of cells go. */
function stage(scratch: Scratch, { bytes, layout }: TileRecord): Pointer {
  const lines = areaAfter(RECORD, bytes.length + layout.rowBytes);
  scratch.reserve(lines + STAGED_ROWS * 8 * layout.rowBytes);
  scratch.bytes.set(bytes, RECORD);
  return lines;
}

export const weaveDriver: Driver<typeof weave, Exports> = {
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
      if (!wasm.weaveRows(RECORD, lines, top + done, left, rows, piece.cols, MASK)) return false;
    }
    record.bytes.set(bytes.subarray(RECORD, RECORD + record.bytes.length));
    return true;
  },
};

export const unweaveDriver: Driver<typeof unweave, Exports> = {
  binary,
  run(wasm, scratch, record, top, left, { cols, cells }, piece): void {
    const lines = stage(scratch, record);
    const lineBytes = 8 * record.layout.rowBytes;
    for (let done = 0; done < piece.rows; done += STAGED_ROWS) {
      const rows = Math.min(STAGED_ROWS, piece.rows - done);
      wasm.unweaveRows(RECORD, lines, top + done, rows);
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
