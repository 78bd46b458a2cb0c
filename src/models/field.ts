import { checkBoolean, checkPlace, isTypedArray } from "../board/checks";
import { checkOptions } from "../board/options";
import { cropBoard, pasteBoard } from "../board/parts";
import type { PasteOptions } from "../board/paste";
import { placingOf } from "../board/paste";
import { type BoardOf, type Bounds, boundsOf, type Size } from "../board/types";
import { FLOAT_PICTURE_OPTIONS, type Picture, toRGBA } from "../picture/to-rgba";
import type { SimulationPictureOptions } from "../simulation/types";
import { checkFloat, checkFloats, checkNumberShape } from "./checks";
import type { Run } from "./run";
import type { Field, NumberBoard, Stats } from "./types";

/** A field as users get it: with every argument checked. */
export class CheckedField implements Field {
  readonly #use: () => Run;
  readonly #index: number;
  readonly #size: Size;

  constructor(use: () => Run, index: number, size: Size) {
    this.#use = use;
    this.#index = index;
    this.#size = size;
  }

  get stats(): Stats {
    return this.#use().statsOf(this.#index);
  }

  get(row: number, col: number): number {
    checkPlace(this.#size, row, col);
    return this.#use().fields[this.#index][row * this.#size.cols + col];
  }

  set(row: number, col: number, value: number): void {
    checkPlace(this.#size, row, col);
    checkFloat("value", value);
    this.#use().fields[this.#index][row * this.#size.cols + col] = value;
  }

  paste(board: NumberBoard, row: number, col: number, options: PasteOptions = {}): void {
    checkNumberShape("board", board);
    const { isSkipped } = placingOf(board, row, col, boundsOf({ top: 0, left: 0, ...this.#size }), options);
    checkFloats("board", board, isSkipped);
    // No cell that is pasted can be NaN, so that marks the skipped ones.
    const cells = isSkipped
      ? Float32Array.from(board.cells, (value) => (isSkipped(value) ? Number.NaN : value))
      : isTypedArray(board.cells, "Float32Array")
        ? board.cells
        : new Float32Array(board.cells);
    const skip = isSkipped && Number.isNaN;
    pasteBoard(this.#board(), { rows: board.rows, cols: board.cols, cells }, row, col, { clip: true, skip });
  }

  toBoard(view: Bounds = boundsOf({ top: 0, left: 0, ...this.#size })): BoardOf<Float32Array> {
    return cropBoard(this.#board(), view);
  }

  toRGBA(options: SimulationPictureOptions = {}): Picture {
    const {
      sample = true,
      colormap = "viridis",
      ...rest
    } = checkOptions("a field's toRGBA", options, [...FLOAT_PICTURE_OPTIONS, "sample"]);
    checkBoolean("sample", sample);
    return toRGBA(this.#board(), { ...rest, colormap });
  }

  #board(): BoardOf<Float32Array> {
    return { ...this.#size, cells: this.#use().fields[this.#index] };
  }
}
