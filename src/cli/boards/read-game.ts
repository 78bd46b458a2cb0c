import { sliceRows } from "../../board/board";
import type { Board } from "../../board/types";
import { allocate } from "../../host/memory";
import { Bands } from "../../runtime/bands";
import { noteGaps, type SeparatorDoubt } from "../../text/doubts";
import type { GridFormat } from "../../text/format";
import { NO_BYTES } from "../../text/lines";
import type { Parsed } from "../../text/parse";
import { GridReader } from "../../text/reader";
import type { RowBuffer } from "../../text/row-buffer";
import { type Input, MAX_ROW_BYTES } from "../io/input";
import { readingGame } from "./open";
import { type Batch, rowsPerBatch } from "./write-game";

export interface Source {
  readonly input: Input;
  readonly format: GridFormat;
  readonly cols?: number;
  /** These two are for a format in which a space is a cell. */
  readonly trims?: boolean;
  readonly doubts?: SeparatorDoubt;
}

/** A job that gives each row from the rows at most `reach` away, which may depend on the width. */
export interface RowJob {
  reach(cols: number): number;
  run(board: Board, header: readonly number[] | undefined): void;
}

/** Feeds the whole input to the reader, and pauses whenever its buffer `isFull`. */
async function* pump(reader: GridReader, input: Input, isFull?: (buffer: RowBuffer) => boolean): AsyncGenerator<void> {
  function* drain(chunk: Uint8Array, isLast: boolean): Generator<void> {
    reader.lines.feed(chunk, isLast);
    while (readingGame(input, () => reader.read(isFull))) yield;
  }
  for await (const chunk of input.chunks()) yield* drain(chunk, false);
  yield* drain(NO_BYTES, true);
}

/** Reads a whole board into memory. */
export async function readBoard({ input, format, cols }: Source): Promise<Parsed> {
  const reader = new GridReader(format, { cols, maxCols: MAX_ROW_BYTES });
  await pump(reader, input).next();
  noteGaps(reader.gaps, input.note);
  return { board: reader.buffer.board, header: reader.header?.fields, gaps: reader.gaps };
}

/** Runs a job over a board of any number of rows, a band at a time. The result is that of the whole board at once. */
export async function* streamBoard({ input, format, cols, trims, doubts }: Source, job: RowJob): AsyncGenerator<Batch> {
  const reader = new GridReader(format, { cols, trims, maxCols: MAX_ROW_BYTES, streaming: true });
  const { buffer } = reader;
  let band: Bands | undefined;
  let work: Int8Array | undefined;

  function* passOn(isLast: boolean): Generator<Batch> {
    const { cols, cells } = buffer.board;
    const reach = job.reach(cols);
    const height = Math.max(rowsPerBatch(cols), reach >> 1);
    const windowBytes = (height + 2 * reach) * cols;
    band ??= new Bands({ bytes: allocate(Int8Array, windowBytes) }, reach * cols, { cols, height, reach });
    work ??= allocate(Int8Array, windowBytes);
    for (band.feed(cells, isLast); band.next(); ) {
      const rows = band.above + band.rows + band.below;
      // The job works in place, and the next band needs the halo as it was.
      work.set(band.withHalo());
      const board = { rows, cols, cells: work.subarray(0, rows * cols) };
      job.run(board, reader.header?.fields);
      const fraction = reader.header ? (band.top + band.rows) / reader.header.fields[0] : input.fraction;
      yield { board: sliceRows(board, band.above, band.rows), fraction };
    }
    buffer.clear();
  }

  // Rows of no cells all come at once, with the header that promises them.
  const isFull = (held: RowBuffer): boolean =>
    held.cols > 0 && held.rows >= rowsPerBatch(held.cols) + job.reach(held.cols);
  for await (const _ of pump(reader, input, isFull)) {
    doubts?.see(buffer.board);
    yield* passOn(false);
  }
  doubts?.see(buffer.board);
  doubts?.tell(input.note);
  noteGaps(reader.gaps, input.note);
  if (band) return yield* passOn(true);
  job.run(buffer.board, reader.header?.fields);
  yield { board: buffer.board, fraction: 1 };
}
