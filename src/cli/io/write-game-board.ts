import { setImmediate } from "node:timers/promises";
import { sliceRows } from "../../board/board";
import type { Board } from "../../board/types";
import { ASCII } from "../../files/characters";
import { allocate } from "../../host/memory";
import { mapCells } from "../../operations/cells";
import type { Palette } from "../../picture/palette";
import { rebound } from "../../runtime/binding";
import type { Runtime } from "../../runtime/kernel";
import { RowBuffer } from "../../text/row-buffer";
import { type Glyphs, WIDE_PLACEHOLDER, writeBytes } from "../../text/write";
import { hasCharacters, isLifePattern } from "./open-any-format";
import { isPicture, type NamedFormat, namedFormat } from "./out-name";
import { type Output, withOutput, writeParts } from "./output";
import { PictureSampler } from "./picture";
import { Progress } from "./progress";
import { writeAs } from "./write-any-format";

/** About how many cells are handled at a time. */
const BATCH_CELLS: number = 1 << 22;

/** How a command's boards look, as text and as a picture. */
export interface Look {
  glyphs(): Glyphs;
  readonly palette: Palette;
  /** What a file of numbers holds for a cell, if not the cell itself. */
  numberOf?(cell: number): number;
}

/** Some whole rows of a board, and how much of it they complete, if that is known. */
export interface Batch {
  readonly board: Board;
  readonly fraction?: number;
}

export function rowsPerBatch(cols: number): number {
  return Math.ceil(BATCH_CELLS / (cols + 1));
}

/** Writes boards as lines of text, through one buffer. */
export class TextWriter {
  private readonly runtime: Runtime;
  private readonly output: Output;
  private buffer: Uint8Array = new Uint8Array(0);

  constructor(runtime: Runtime, output: Output) {
    this.runtime = runtime;
    this.output = output;
  }

  async write(board: Board, glyphs: Glyphs): Promise<void> {
    const step = rowsPerBatch(board.cols);
    for (let top = 0; top < board.rows; top += step) {
      const rows = sliceRows(board, top, Math.min(step, board.rows - top));
      const length = rows.rows * (rows.cols + 1);
      if (this.buffer.length < length) this.buffer = allocate(Uint8Array, length);
      await this.output.write(writeBytes(this.runtime, rows, glyphs, this.buffer.subarray(0, length)));
    }
  }
}

/** Takes a board's rows as they come. */
interface Sink {
  add(board: Board): Promise<void> | void;
  finish?(): Promise<void>;
}

function pictureSink(output: Output, { palette }: Look): Sink {
  const sampler = new PictureSampler();
  return { add: (board) => sampler.add(board), finish: () => writeParts(output, sampler.encode(palette)) };
}

/** A file format needs the board's size first, so it gets the board whole: a map or pattern its characters, any other its numbers. */
function formatSink(runtime: Runtime, output: Output, look: Look, target: NamedFormat): Sink {
  const buffer = new RowBuffer();
  return {
    add({ rows, cols, cells }: Board): void {
      buffer.cols = cols;
      buffer.room(rows, 0).cells.set(cells);
      buffer.keep(rows);
    },
    finish(): Promise<void> {
      const { board } = buffer;
      const { table, wide } = look.glyphs();
      const isDrawn = hasCharacters(target) || isLifePattern(target);
      const mapping = isDrawn ? (cell: number): number => table.entries[cell & 255] : look.numberOf;
      if (mapping) rebound(mapCells, runtime)(board, mapping, { out: board });
      const characters = wide === undefined ? undefined : ASCII.with(WIDE_PLACEHOLDER, wide);
      return writeAs(
        runtime,
        output,
        { name: "the board", format: isDrawn ? "text" : "npy", board, characters },
        target,
      );
    },
  };
}

async function sinkFor(
  runtime: Runtime,
  output: Output,
  out: string | undefined,
  look: Look,
  heading?: string,
): Promise<Sink> {
  if (isPicture(out)) return pictureSink(output, look);
  const target = namedFormat(out);
  if (target) return formatSink(runtime, output, look, target);
  if (heading) await output.write(`${heading}\n`);
  const text = new TextWriter(runtime, output);
  return { add: (board) => text.write(board, look.glyphs()) };
}

/** Writes a game's board, as it comes, to `--out` or standard output. A `heading` goes above its text. */
export function writeBoard(
  runtime: Runtime,
  out: string | undefined,
  look: Look,
  batches: AsyncIterable<Batch> | Iterable<Batch>,
  heading?: string,
): Promise<void> {
  return withOutput(out, async (output) => {
    const sink = await sinkFor(runtime, output, out, look, heading);
    const progress = new Progress(output);
    try {
      let rows = 0;
      for await (const { board, fraction } of batches) {
        await sink.add(board);
        // Writes to a pipe or terminal never wait, so nothing else would give a signal its turn.
        await setImmediate();
        rows += board.rows;
        progress.update(rows, fraction);
      }
      await sink.finish?.();
    } finally {
      progress.stop();
    }
  });
}
