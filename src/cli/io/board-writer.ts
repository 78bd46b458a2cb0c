import { setImmediate } from "node:timers/promises";
import { sliceRows } from "../../board/board";
import { allocate } from "../../board/memory";
import type { Palette } from "../../board/palette";
import type { Board } from "../../board/types";
import type { Runtime } from "../../runtime/kernel";
import { type Glyphs, writeBytes } from "../../text/write";
import { type Output, withOutput } from "./output";
import { isPicture, PictureSampler } from "./picture";
import { Progress } from "./progress";

/** About how many cells are handled at a time. */
const BATCH_CELLS: number = 1 << 22;

const TERMINAL_SLICE_BYTES: number = 1 << 18;

/** How a command's boards look, as text and as a picture. */
export interface Look {
  glyphs(): Glyphs;
  readonly palette: Palette;
}

/** Some whole rows of a board, and how much of it they complete, if that is known. */
export interface Batch {
  readonly board: Board;
  readonly fraction?: number;
}

export function rowsPerBatch(cols: number): number {
  return Math.ceil(BATCH_CELLS / (cols + 1));
}

/** A map may hold control characters. A terminal gets their Unicode pictures, and so cannot obey them. */
function* harmless(text: Uint8Array): Generator<string> {
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  for (let at = 0; at < text.length; at += TERMINAL_SLICE_BYTES) {
    yield decoder
      .decode(text.subarray(at, at + TERMINAL_SLICE_BYTES), { stream: true })
      .replace(/[^\n\P{Cc}]/gu, (control) => String.fromCharCode(0x2400 + Math.min(control.charCodeAt(0), 0x21)));
  }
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
      const text = writeBytes(this.runtime, rows, glyphs, this.buffer.subarray(0, length));
      for (const part of this.output.isTerminal ? harmless(text) : [text]) await this.output.write(part);
    }
  }
}

/** Writes one board, as it comes, to `--out` or standard output. A `heading` goes above the text. */
export function writeBoard(
  runtime: Runtime,
  out: string | undefined,
  look: Look,
  batches: AsyncIterable<Batch> | Iterable<Batch>,
  heading?: string,
): Promise<void> {
  return withOutput(out, async (output) => {
    const picture = isPicture(out) ? new PictureSampler() : undefined;
    const text = new TextWriter(runtime, output);
    const progress = new Progress(output);
    try {
      if (heading && !picture) await output.write(`${heading}\n`);
      let rows = 0;
      for await (const { board, fraction } of batches) {
        if (picture) picture.add(board);
        else await text.write(board, look.glyphs());
        // Writes to a pipe or terminal never wait, so nothing else would give a signal its turn.
        await setImmediate();
        rows += board.rows;
        progress.update(rows, fraction);
      }
      if (picture) await output.write(await picture.encode(look.palette));
    } finally {
      progress.stop();
    }
  });
}
