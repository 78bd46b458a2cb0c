import { sliceRows } from "../../board/board";
import { allocate } from "../../board/memory";
import type { Board } from "../../board/types";
import type { Kernels } from "../../kernels/kernels";
import type { GridFormat } from "../../text/format";
import { NO_BYTES } from "../../text/lines";
import type { Parsed } from "../../text/parse";
import { GridReader } from "../../text/reader";
import type { RowBuffer } from "../../text/row-buffer";
import { concerning } from "../failure";
import { type Batch, rowsPerBatch } from "./board-writer";
import { type Input, MAX_ROW_BYTES } from "./input";

export interface Source {
  readonly kernels: Kernels;
  readonly input: Input;
  readonly format: GridFormat;
  readonly cols?: number;
}

/** A job that gives each row from the rows at most `reach` away. */
export interface RowJob {
  readonly reach: number;
  run(board: Board, header: readonly number[] | undefined): void;
}

/** Feeds the whole input to the reader, and pauses whenever its buffer `isFull`. */
async function* pump(reader: GridReader, input: Input, isFull?: (buffer: RowBuffer) => boolean): AsyncGenerator<void> {
  function* drain(chunk: Uint8Array, isLast: boolean): Generator<void> {
    reader.lines.feed(chunk, isLast);
    while (concerning(input.name, () => reader.read(isFull))) yield;
  }
  for await (const chunk of input.chunks()) yield* drain(chunk, false);
  yield* drain(NO_BYTES, true);
}

/** Reads a whole board into memory. */
export async function readBoard({ kernels, input, format, cols }: Source): Promise<Parsed> {
  const reader = new GridReader(kernels, format, { cols, maxCols: MAX_ROW_BYTES });
  await pump(reader, input).next();
  return { board: reader.buffer.board, header: reader.header?.fields };
}

/**
 * Runs a job over a board of any number of rows. Batches overlap by the job's reach, and only the rows
 * that had all their neighbours are passed on, so the result is that of the whole board at once.
 */
export async function* streamBoard({ kernels, input, format, cols }: Source, job: RowJob): AsyncGenerator<Batch> {
  const reader = new GridReader(kernels, format, { cols, maxCols: MAX_ROW_BYTES, streaming: true });
  const { buffer } = reader;
  let work = new Int8Array(0);
  let passedRows = 0;
  let contextRows = 0;

  const finishRows = (end: number): Batch => {
    const { cells } = buffer.board;
    if (work.length < cells.length) work = allocate(Int8Array, cells.length);
    work.set(cells);
    const board = { rows: buffer.rows, cols: buffer.cols, cells: work.subarray(0, cells.length) };
    job.run(board, reader.header?.fields);
    passedRows += end - contextRows;
    const fraction = reader.header ? passedRows / reader.header.fields[0] : input.fraction;
    return { board: sliceRows(board, contextRows, end - contextRows), fraction };
  };

  // Rows of no cells all come at once, with the header that promises them.
  const isFull = (held: RowBuffer): boolean => held.cols > 0 && held.rows >= rowsPerBatch(held.cols) + 2 * job.reach;
  for await (const _ of pump(reader, input, isFull)) {
    yield finishRows(buffer.rows - job.reach);
    buffer.drop(buffer.rows - 2 * job.reach);
    contextRows = job.reach;
  }
  yield finishRows(buffer.rows);
}
