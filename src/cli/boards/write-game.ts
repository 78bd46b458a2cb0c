import { setImmediate } from "node:timers/promises";
import { sliceRows } from "../../board/board";
import type { Board } from "../../board/types";
import { ASCII } from "../../files/characters";
import type { OpenFile } from "../../files/open";
import type { Target } from "../../files/registry";
import { holds } from "../../files/registry";
import { allocate } from "../../host/memory";
import { mapCells } from "../../operations/cells";
import type { Palette } from "../../picture/palette";
import { RowBuffer } from "../../text/row-buffer";
import { type Glyphs, WIDE_PLACEHOLDER, writeBytes } from "../../text/write";
import { type Output, withOutput, writeParts } from "../io/output";
import { Progress } from "../io/progress";
import { isPicture, namedFormat } from "./out-name";
import { PictureSampler } from "./picture";
import { writeAs } from "./write";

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
  private readonly output: Output;
  private buffer: Uint8Array = new Uint8Array(0);

  constructor(output: Output) {
    this.output = output;
  }

  async write(board: Board, glyphs: Glyphs): Promise<void> {
    const step = rowsPerBatch(board.cols);
    for (let top = 0; top < board.rows; top += step) {
      const rows = sliceRows(board, top, Math.min(step, board.rows - top));
      const length = rows.rows * (rows.cols + 1);
      if (this.buffer.length < length) this.buffer = allocate(Uint8Array, length);
      await this.output.write(writeBytes(rows, glyphs, this.buffer.subarray(0, length)));
    }
  }
}

/** A map or pattern gets a board's characters, and any other format its numbers. */
function fileOf(board: Board, look: Look, target: Target): OpenFile {
  const { table, wide } = look.glyphs();
  const isDrawn = holds(target, "characters", "states");
  const mapping = isDrawn ? (cell: number): number => table.entries[cell & 255] : look.numberOf;
  if (mapping) mapCells(board, mapping, { out: board });
  return { format: isDrawn ? "text" : "npy", board, characters: ASCII.with(WIDE_PLACEHOLDER, wide ?? "\0") };
}

/** Writes a game's board, as it comes, to `--out` or standard output. A `heading` goes above its text. */
export function writeBoard(
  out: string | undefined,
  look: Look,
  batches: AsyncIterable<Batch> | Iterable<Batch>,
  heading?: string,
): Promise<void> {
  return withOutput(out, async (output) => {
    const target = namedFormat(out);
    // A file format needs the board's size first, so it gets the board whole.
    const held = target ? new RowBuffer() : isPicture(out) ? new PictureSampler() : undefined;
    const text = new TextWriter(output);
    const progress = new Progress(output);
    if (heading && !held) await output.write(`${heading}\n`);
    try {
      let rows = 0;
      for await (const { board, fraction } of batches) {
        await (held ? held.add(board) : text.write(board, look.glyphs()));
        // Writes to a pipe or terminal never wait, so nothing else would give a signal its turn.
        await setImmediate();
        rows += board.rows;
        progress.update(rows, fraction);
      }
      if (held instanceof PictureSampler) await writeParts(output, held.encode(look.palette));
      else if (held && target) await writeAs(output, fileOf(held.board, look, target), target);
    } finally {
      progress.stop();
    }
  });
}
