// What every `paste` has in common.
import { GridError } from "../errors/grid-error";
import { checkBoolean, checkInteger, checkNotPlace, invalidArgument } from "./checks";
import { checkOptions } from "./options";
import type { Bounds, Match, Size } from "./types";

export interface PasteOptions {
  /** Drops the cells that do not fit, so the corner may lie anywhere. Otherwise they are refused. */
  clip?: boolean;
  /** The values that are not pasted, so that what lies under them stays. */
  skip?: Match;
}

export type ValueTest = (value: number) => unknown;

export interface Placing {
  /** The cells that it covers, if any. */
  readonly area?: Bounds;
  readonly isSkipped?: ValueTest;
}

/** A function is asked once about each byte that occurs. */
function testOf(skip: Match, cells: ArrayLike<number> & { BYTES_PER_ELEMENT?: number }): ValueTest {
  if (typeof skip === "function") {
    const answers: boolean[] = [];
    return cells.BYTES_PER_ELEMENT === 1 ? (value) => (answers[value & 255] ??= Boolean(skip(value))) : skip;
  }
  const values = Array.isArray(skip) || ArrayBuffer.isView(skip) ? Array.from(skip as number[]) : [skip as number];
  const kind = (cells as Float32Array)[Symbol.toStringTag] ?? "";
  const [isValue, noun] = /^(Int|Uint)/.test(kind)
    ? [Number.isInteger, "an integer"]
    : [(value: unknown) => typeof value === "number", "a number"];
  if (!values.every(isValue)) throw invalidArgument("skip", `${noun}, an array of them or a function`, skip);
  // Floats hold 0.1 as the nearest that they can.
  const skipped = new Set(kind === "Float32Array" ? values.map(Math.fround) : values);
  return (value) => skipped.has(value);
}

/** Checks a paste of `part`, with its top left corner at (row, col), onto the cells within `extent`. */
export function placingOf(
  { rows, cols, cells }: Size & { cells: ArrayLike<number> },
  row: number,
  col: number,
  extent: Bounds,
  options: PasteOptions,
): Placing {
  const { clip = false, skip } = checkOptions("a paste", options, ["clip", "skip"]);
  checkBoolean("clip", clip);
  checkNotPlace(row);
  checkInteger("row", row, Number.MIN_SAFE_INTEGER);
  checkInteger("col", col, Number.MIN_SAFE_INTEGER);
  const { top, left, bottom, right } = extent;
  if (!clip && (row < top || col < left || rows - 1 > bottom - row || cols - 1 > right - col)) {
    const place = `a ${rows}×${cols} board at row ${row}, column ${col}`;
    const room = `rows ${top} to ${bottom} and columns ${left} to ${right}`;
    throw new GridError("INVALID_ARGUMENT", `${place} does not fit ${room}`, { advice: "clip: true drops the rest" });
  }
  const area = {
    top: Math.max(top, row),
    left: Math.max(left, col),
    bottom: Math.min(bottom, row + (rows - 1)),
    right: Math.min(right, col + (cols - 1)),
  };
  const isEmpty = area.top > area.bottom || area.left > area.right;
  return { area: isEmpty ? undefined : area, isSkipped: skip === undefined ? undefined : testOf(skip, cells) };
}
