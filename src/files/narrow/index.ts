import { blankBoard } from "../../board/board";
import type { Board, Size } from "../../board/types";
import type { Kernel, Runtime } from "../../runtime/kernel";
import { transposed } from "../transpose";
import type { FileBoard } from "../types";
import { bytesIn, MAX_BYTE, ValueRange } from "../values";
import { driver } from "./driver";
import { dataOf, narrow, type SampleType, sampleAt } from "./plain";

export const NARROW: Kernel<typeof narrow> = { plain: narrow, driver };

export interface SampleOptions {
  /** The greatest value that the file allows. */
  readonly limit?: number;
  /** Whether the file goes column by column. */
  readonly isTransposed?: boolean;
}

/** A board from exactly as many binary samples as it has cells. */
export function readSamples(
  runtime: Runtime,
  source: Uint8Array,
  type: SampleType,
  { rows, cols }: Size,
  { limit, isTransposed }: SampleOptions = {},
): FileBoard {
  const turned = (cells: Int8Array): Board => transposed(runtime, { rows: cols, cols: rows, cells });
  const isBytes = type.size === 1;
  // Bytes need only be checked, which they can be where they end up.
  const board =
    isTransposed && isBytes
      ? turned(new Int8Array(source.buffer, source.byteOffset, source.length))
      : blankBoard(rows, cols);
  const samples = isTransposed && isBytes ? bytesIn(board.cells) : source;
  const range = new ValueRange(limit);
  for (let done = 0; done < board.cells.length; ) {
    if (isBytes && (type.kind === "i" || range.most === MAX_BYTE)) {
      if (samples === source) board.cells.set(source.subarray(done), done);
      break;
    }
    done += runtime.run(NARROW, samples.subarray(done * type.size), type, range, board.cells.subarray(done));
    if (done === board.cells.length) break;
    const value = sampleAt(dataOf(samples), done * type.size, type);
    if (range.admit(value)) continue;
    if (isTransposed && !isBytes) throw range.refusal(done % rows, Math.floor(done / rows), `${value}`);
    throw range.refusal(Math.floor(done / cols), done % cols, `${value}`);
  }
  return range.typed(isTransposed && !isBytes ? turned(board.cells) : board);
}
