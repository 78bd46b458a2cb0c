import { blankLike } from "../board/board";
import type { CellKinds } from "../board/checks";
import { ANY_CELLS, checkBoard, invalidArgument } from "../board/checks";
import type { AnyCells, BoardOf } from "../board/types";
import { type AnyBoard, type Board, boundsOf, type Size } from "../board/types";
import { GridError } from "../errors/grid-error";
import { gifenc } from "../generated/gifenc";
import { allocate } from "../host/memory";
import { mapCells, valuesIn } from "../operations/cells";
import type { ColormapOptions } from "../picture/colormaps";
import {
  checkNoColormap,
  checkRange,
  NOT_FINITE,
  pixelsAlong,
  type Range,
  rangeOf,
  stepsOf,
} from "../picture/colormaps";
import { channelsFor, checkPalette, type Palette } from "../picture/palette";
import { sample } from "../picture/to-rgba";
import { asUnsigned, bytesIn, hasFractions } from "./values";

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

export interface AnimationOptions extends ColormapOptions {
  palette?: Palette;
  /** How long each frame shows, in milliseconds; 50 by default. */
  delay?: number;
}

export type Frame = BoardOf<AnyCells | Float32Array>;

/** One of a GIF's 256 colours is left for what is not finite. */
const SHADES = 255;

/** A looping GIF, a frame at a time. */
export class Animation {
  private readonly options: AnimationOptions;
  private readonly kept: BoardOf<Float32Array>[] = [];
  private kinds: CellKinds = [...ANY_CELLS, "Float32Array"];
  private readonly delay: number;
  private readonly sizeFor: (size: Size) => Size;
  private readonly encoder: Encoder = gifenc().GIFEncoder();
  private first: Size | undefined;
  private count: number = 0;

  /** `sizeFor` gives the picture's size from the boards'. */
  constructor(sizeFor: (size: Size) => Size, options: AnimationOptions) {
    const { palette = [], delay = 50, range } = options;
    checkPalette(palette);
    if (range !== undefined) checkRange(range);
    if (typeof delay !== "number" || !(delay >= 0 && delay <= MAX_DELAY))
      throw invalidArgument("delay", `from 0 to ${MAX_DELAY} ms`, delay);
    this.sizeFor = sizeFor;
    this.options = options;
    this.delay = Math.max(delay, MIN_DELAY);
  }

  /** The bytes that show a board. Floats with no range to go by are kept until the end, when theirs is known. */
  frame(board: Frame): Uint8Array {
    const name = `frame ${this.count++}`;
    checkBoard(board as Board, name, this.kinds);
    const { rows, cols } = board;
    const hasFloats = hasFractions(board.cells);
    this.first ??= { rows, cols };
    this.kinds = hasFloats ? ["Float32Array"] : ANY_CELLS;
    if (rows * cols === 0) throw new GridError("INVALID_ARGUMENT", `${name} has no cells`);
    if (rows !== this.first.rows || cols !== this.first.cols) {
      const message = `${name} is ${rows}×${cols}, but the first is ${this.first.rows}×${this.first.cols}; on the endless plane, give toBoard one view`;
      throw new GridError("INVALID_ARGUMENT", message);
    }
    const { palette, range } = this.options;
    if (!hasFloats) checkNoColormap(this.options);
    else if (palette) throw new GridError("INVALID_ARGUMENT", "frames of floats take a colormap, and no palette");
    const pixels = blankLike(board, this.sizeFor(this.first));
    sample(board, boundsOf({ top: 0, left: 0, rows, cols }), pixels.cols, pixels.cells);
    if (!hasFloats) this.write(pixels as AnyBoard, palette ?? []);
    else if (range) this.writeFloats(pixels as BoardOf<Float32Array>, range as Range);
    else this.kept.push(pixels as BoardOf<Float32Array>);
    return this.take();
  }

  private writeFloats({ rows, cols, cells }: BoardOf<Float32Array>, range: Range): void {
    const colors = bytesIn(pixelsAlong(this.options.colormap ?? "grey", SHADES));
    const shades = allocate(Uint8Array, cells.length);
    stepsOf(cells, range, SHADES, shades);
    this.write({ rows, cols, cells: shades }, (shade) =>
      shade < SHADES ? [...colors.subarray(4 * shade, 4 * shade + 3)] : NOT_FINITE,
    );
  }

  /** Each frame has a palette of just its own values, which keeps the codes short. */
  private write(pixels: AnyBoard, colors: Palette): void {
    const values = valuesIn(pixels);
    const palette = values.map((value) => channelsFor(colors, value));
    const { cells } = mapCells(pixels, (value) => values.indexOf(value), { out: asUnsigned(pixels) });
    const colorDepth = Math.max(2, Math.ceil(Math.log2(values.length)));
    this.encoder.writeFrame(cells as Uint8Array, pixels.cols, pixels.rows, { palette, delay: this.delay, colorDepth });
  }

  end(): Uint8Array {
    if (this.count === 0) throw new GridError("INVALID_ARGUMENT", "frames must have at least one board");
    const range = this.kept.reduce<Range | undefined>((ends, { cells }) => rangeOf(cells, ends), undefined);
    for (const pixels of this.kept) this.writeFloats(pixels, range as Range);
    this.encoder.finish();
    return this.take();
  }

  private take(): Uint8Array {
    const bytes = this.encoder.bytes();
    this.encoder.stream.reset();
    return bytes;
  }
}
