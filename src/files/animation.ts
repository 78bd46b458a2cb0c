import { blankBoard } from "../board/board";
import { ANY_CELLS, checkBoard, invalidArgument, leastValueOf } from "../board/checks";
import { type AnyBoard, type Board, boundsOf, type Size } from "../board/types";
import { GridError } from "../errors/grid-error";
import { gifenc } from "../generated/gifenc";
import { mapCells, valuesIn } from "../operations/cells";
import { channelsFor, checkPalette, type Palette } from "../picture/palette";
import { sample } from "../picture/to-rgba";
import { asUnsigned } from "./values";

/** A GIF counts its delays in hundredths of a second, in 16 bits. Browsers take one below 2 for 10. */
const [MIN_DELAY, MAX_DELAY] = [20, 655_350];

/** The part of gifenc that is used. It has no types of its own. */
interface Encoder {
  writeFrame(
    indices: Uint8Array,
    width: number,
    height: number,
    options: { palette: number[][]; delay: number; colorDepth: number },
  ): void;
  finish(): void;
  bytes(): Uint8Array;
  readonly stream: { reset(): void };
}

/** A looping GIF, a frame at a time. It keeps nothing of the frames that it has given. */
export class Animation {
  private readonly palette: Palette;
  private readonly delay: number;
  private readonly sizeFor: (size: Size) => Size;
  private readonly encoder: Encoder = gifenc().GIFEncoder();
  private first: Size | undefined;
  private count: number = 0;

  /** `sizeFor` gives the picture's size from the boards'. */
  constructor(sizeFor: (size: Size) => Size, palette: Palette = [], delay: number = 50) {
    checkPalette(palette);
    if (typeof delay !== "number" || !(delay >= 0 && delay <= MAX_DELAY))
      throw invalidArgument("delay", `from 0 to ${MAX_DELAY} ms`, delay);
    this.sizeFor = sizeFor;
    this.palette = palette;
    this.delay = Math.max(delay, MIN_DELAY);
  }

  /** The bytes that show a board. */
  frame(board: AnyBoard): Uint8Array {
    const name = `frame ${this.count++}`;
    checkBoard(board as Board, name, ANY_CELLS);
    const { rows, cols } = board;
    this.first ??= { rows, cols };
    if (rows * cols === 0) throw new GridError("INVALID_ARGUMENT", `${name} has no cells`);
    if (rows !== this.first.rows || cols !== this.first.cols) {
      const message = `${name} is ${rows}×${cols}, but the first is ${this.first.rows}×${this.first.cols}; on the endless plane, give toBoard one view`;
      throw new GridError("INVALID_ARGUMENT", message);
    }
    const size = this.sizeFor(this.first);
    const blank = blankBoard(size.rows, size.cols);
    const pixels = leastValueOf(board) < 0 ? blank : asUnsigned(blank);
    sample(board, boundsOf({ top: 0, left: 0, rows, cols }), size.cols, pixels.cells);
    // Each frame has a palette of just its own values, which keeps the codes short.
    const values = valuesIn(pixels);
    const palette = values.map((value) => channelsFor(this.palette, value));
    const { cells } = mapCells(pixels, (value) => values.indexOf(value), {
      out: asUnsigned(blank),
    });
    const colorDepth = Math.max(2, Math.ceil(Math.log2(values.length)));
    this.encoder.writeFrame(cells as Uint8Array, size.cols, size.rows, { palette, delay: this.delay, colorDepth });
    return this.take();
  }

  end(): Uint8Array {
    if (this.count === 0) throw new GridError("INVALID_ARGUMENT", "frames must have at least one board");
    this.encoder.finish();
    return this.take();
  }

  private take(): Uint8Array {
    const bytes = this.encoder.bytes();
    this.encoder.stream.reset();
    return bytes;
  }
}
