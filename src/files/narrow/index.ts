import { blankBoard } from "../../board/board";
import type { Board, Size, WideType } from "../../board/types";
import { dataOf } from "../../host/memory";
import { runKernel } from "../../runtime/current";
import type { Kernel } from "../../runtime/kernel";
import { transposed } from "../transpose";
import type { ReadBoard, Reading } from "../types";
import { bytesIn, MAX_BYTE, ValueRange } from "../values";
import { driver } from "./driver";
import { narrow, type SampleType, sampleAt } from "./plain";

export const NARROW: Kernel<typeof narrow> = { plain: narrow, driver };

function readWide(Wide: WideType, source: Uint8Array, type: SampleType, size: Size, isTransposed: boolean): ReadBoard {
  const { rows, cols } = size;
  const range = new ValueRange(Wide);
  const board = range.blank(size);
  const data = dataOf(source);
  const [down, across] = isTransposed ? [type.size, rows * type.size] : [cols * type.size, type.size];
  for (let row = 0, index = 0; index < board.cells.length; row++) {
    for (let col = 0; col < cols; col++) {
      const value = sampleAt(data, row * down + col * across, type);
      if (!range.admit(value)) throw range.refusal(index, cols, `${value}`);
      board.cells[index++] = value;
    }
  }
  return board;
}

/** A board from exactly as many binary samples as it has cells. A file that `isTransposed` goes column by column. */
export function readSamples(
  { Wide }: Pick<Reading, "Wide">,
  source: Uint8Array,
  type: SampleType,
  { rows, cols }: Size,
  isTransposed: boolean = false,
): ReadBoard {
  if (Wide) return readWide(Wide, source, type, { rows, cols }, isTransposed);
  const turned = (cells: Int8Array): Board => transposed({ rows: cols, cols: rows, cells });
  const isBytes = type.size === 1;
  // Bytes need only be checked, which they can be where they end up.
  const board =
    isTransposed && isBytes
      ? turned(new Int8Array(source.buffer, source.byteOffset, source.length))
      : blankBoard(rows, cols);
  const samples = isTransposed && isBytes ? bytesIn(board.cells) : source;
  const range = new ValueRange();
  for (let done = 0; done < board.cells.length; ) {
    if (isBytes && (type.kind === "i" || range.most === MAX_BYTE)) {
      if (samples === source) board.cells.set(source.subarray(done), done);
      break;
    }
    done += runKernel(NARROW, samples.subarray(done * type.size), type, range, board.cells.subarray(done));
    if (done === board.cells.length) break;
    const value = sampleAt(dataOf(samples), done * type.size, type);
    if (range.admit(value)) continue;
    throw range.refusal(
      isTransposed && !isBytes ? (done % rows) * cols + Math.floor(done / rows) : done,
      cols,
      `${value}`,
    );
  }
  return range.typed(isTransposed && !isBytes ? turned(board.cells) : board);
}
