import { halfWidthOf } from "../../board/shapes";
import type { Size } from "../../board/types";
import { binary, type Exports } from "../../generated/dilate";
import type { Driver, Pointer } from "../../runtime/kernel";
import { copyIn, copyOut, cutIntoPieces } from "../../runtime/pieces";
import { areaAfter, FIRST_AREA, type Scratch, SMALL_TABLE } from "../../runtime/scratch";
import { tiny } from "../../runtime/tiny";
import { dilateInto } from "./plain";

/** Narrower rows would be mostly padding. */
const FEW_COLS = 16;
/** A disc takes a pass or two for each row of its radius, and the plain twin the same time for any. */
const MAX_DISC_RADIUS = 400;

/** Planes of bits, which are taken and given back as passes need them. */
class Planes {
  readonly stride: number;
  private readonly wasm: Exports;
  private readonly rows: number;
  private readonly rowBytes: number;
  private readonly free: Pointer[] = [];

  /** No shift along a row is longer than `reach`. */
  constructor(wasm: Exports, scratch: Scratch, start: Pointer, count: number, { rows, cols }: Size, reach: number) {
    const gutter = 16 * Math.ceil((reach / 8 + 2) / 16);
    this.wasm = wasm;
    this.rows = rows;
    this.rowBytes = 16 * Math.ceil(cols / 128);
    this.stride = this.rowBytes + gutter;
    let end = start;
    for (; this.free.length < count; end = areaAfter(end, gutter + rows * this.stride)) this.free.push(end + gutter);
    scratch.reserve(end);
    scratch.bytes.fill(0, start, end);
  }

  take(): Pointer {
    return this.free.pop() as Pointer;
  }

  /** Gives up `source` for a plane with its bits also moved either way, and with those of `base`. */
  spread(source: Pointer, across: number, down: number, base: Pointer = source): Pointer {
    const target = this.take();
    this.wasm.spreadBits(base, source, target, this.rows, this.rowBytes, this.stride, across, down);
    this.free.push(source);
    return target;
  }

  /** Lengthens lines that reach `from` cells each way. A move is no longer than them, or the board's edge would leave gaps. */
  lengthen(plane: Pointer, from: number, to: number, isAcross: boolean): Pointer {
    for (let move = 0; from < to; from += move) {
      move = Math.min(from + 1, to - from);
      plane = isAcross ? this.spread(plane, move, 0) : this.spread(plane, 0, move);
    }
    return plane;
  }
}

function square(planes: Planes, plane: Pointer, radius: number, { rows, cols }: Size): Pointer {
  return planes.lengthen(planes.lengthen(plane, 0, Math.min(radius, cols), true), 0, Math.min(radius, rows), false);
}

/** A cell past a diamond is over half its radius away in some direction, so that is how far a move may be. */
function diamond(planes: Planes, plane: Pointer, radius: number, { cols }: Size): Pointer {
  for (let done = 0, move = 0; done < radius; done += move) {
    move = Math.min((done >> 1) + 1, radius - done);
    plane = planes.spread(plane, move < cols ? move : 0, move);
  }
  return plane;
}

/** From its top row to its middle, each of which is a line as long as the last or longer. */
function disc(planes: Planes, lines: Pointer, radius: number): Pointer {
  let whole = planes.take();
  for (let dRow = Math.floor(radius), reach = 0; dRow >= 0; dRow--) {
    const wanted = halfWidthOf("disc", radius, dRow);
    lines = planes.lengthen(lines, reach, wanted, true);
    reach = wanted;
    whole = planes.spread(whole, 0, 1, lines);
  }
  return whole;
}

export const driver: Driver<typeof dilateInto, Exports> = {
  binary,
  run(wasm, scratch, board, values, shape, radius, flip, out): void {
    const { rows, cols } = board;
    if (tiny.is(cols, FEW_COLS) || (shape === "disc" && radius > MAX_DISC_RADIUS)) {
      dilateInto(board, values, shape, radius, flip, out);
      return;
    }
    const start = areaAfter(FIRST_AREA, Math.min(out.length, scratch.windowBytes));
    const isDisc = shape === "disc";
    const planes = new Planes(wasm, scratch, start, isDisc ? 3 : 2, board, isDisc ? radius : Math.min(radius, cols));
    const { stride } = planes;
    const pieces = cutIntoPieces({ top: 0, left: 0, rows, cols }, scratch.windowBytes);
    const packed = planes.take();
    scratch.bytes.set(values, SMALL_TABLE);
    for (const piece of pieces) {
      copyIn(scratch, board, piece, FIRST_AREA);
      wasm.packRows(FIRST_AREA, piece.rows, piece.cols, packed + piece.top * stride + piece.left / 8, stride);
    }
    const plane = isDisc
      ? disc(planes, packed, radius)
      : { square, diamond }[shape](planes, packed, Math.floor(radius), board);
    for (const piece of pieces) {
      wasm.unpackPlane(plane + piece.top * stride + piece.left / 8, stride, piece.rows, piece.cols, flip, FIRST_AREA);
      copyOut(scratch, { rows, cols, cells: out }, piece, FIRST_AREA);
    }
  },
};
