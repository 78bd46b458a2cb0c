import { blankBoard } from "../../board/board";
import type { Size } from "../../board/types";
import type { Kernel, Runtime } from "../../runtime/kernel";
import type { FileBoard } from "../types";
import { MAX_BYTE, ValueRange } from "../values";
import { driver } from "./driver";
import { dataOf, narrow, type SampleType, sampleAt } from "./plain";

export const NARROW: Kernel<typeof narrow> = { plain: narrow, driver };

export interface SampleOptions {
  /** The greatest value that the file allows. */
  readonly limit?: number;
  /** Whether the rows in the file are the columns that the user knows. */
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
  const board = blankBoard(rows, cols);
  const range = new ValueRange(limit);
  for (let done = 0; done < board.cells.length; ) {
    if (type.size === 1 && (type.kind === "i" || range.most === MAX_BYTE)) {
      board.cells.set(source.subarray(done), done);
      break;
    }
    done += runtime.run(NARROW, source.subarray(done * type.size), type, range, board.cells.subarray(done));
    if (done === board.cells.length) break;
    const value = sampleAt(dataOf(source), done * type.size, type);
    if (range.admit(value)) continue;
    const [row, col] = [Math.floor(done / cols), done % cols];
    throw isTransposed ? range.refusal(col, row, `${value}`) : range.refusal(row, col, `${value}`);
  }
  return range.typed(board);
}
