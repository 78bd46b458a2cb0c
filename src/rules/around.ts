// The cells around a cell, as `cell.count` names them.
import { checkChoice, checkInteger, invalidArgument, isIntegerIn } from "../board/checks";
import { checkOptions } from "../board/options";
import { halfWidthOf, SHAPES, type Shape } from "../board/shapes";
import { describe } from "../errors/describe";
import { GridError } from "../errors/grid-error";
import { MAX_OFFSET, type Offset } from "./rule";

/** `"hex"` is the 8 less north-east and south-west. A list holds `[dRow, dCol]` pairs, and may name the cell itself. */
export type Around = 4 | 8 | "hex" | { radius: number; shape?: Shape } | readonly (readonly number[])[];

const SIDE: number = 2 * MAX_OFFSET + 1;

export function checkOffset(dRow: unknown, dCol: unknown, most: number): void {
  if (isIntegerIn(dRow, -most, most) && isIntegerIn(dCol, -most, most)) return;
  const expected = `two integers from -${most} to ${most}: rows down, and columns to the right`;
  throw new GridError("INVALID_ARGUMENT", `an offset must be ${expected}; got (${describe(dRow)}, ${describe(dCol)})`);
}

/** An offset as one number. They count up in reading order. */
export function codeOf(dRow: number, dCol: number): number {
  checkOffset(dRow, dCol, MAX_OFFSET);
  return (dRow + MAX_OFFSET) * SIDE + dCol + MAX_OFFSET;
}

export function offsetOf(code: number): Offset {
  return [Math.floor(code / SIDE) - MAX_OFFSET, (code % SIDE) - MAX_OFFSET];
}

export const CENTER: number = codeOf(0, 0);

/** The offsets within a radius, with the centre, in reading order. */
export function offsetsWithin(radius: number): Offset[] {
  const side = 2 * radius + 1;
  return Array.from({ length: side * side }, (_, index) => [
    Math.floor(index / side) - radius,
    (index % side) - radius,
  ]);
}

interface Outline {
  readonly shape: Shape | "hex";
  readonly radius: number;
}

/** A shape, or a list of offsets, that reaches no further than `most`. */
export function checkAround(around: Around, most: number): Outline | Offset[] {
  if (around === 4 || around === 8) return { shape: around === 4 ? "diamond" : "square", radius: 1 };
  if (around === "hex") return { shape: "hex", radius: 1 };
  if (Array.isArray(around)) {
    return Array.from(around, (offset) => {
      if (offset?.length !== 2) throw invalidArgument("each offset", "a pair, [dRow, dCol]", offset);
      checkOffset(offset[0], offset[1], most);
      return offset;
    });
  }
  if (typeof around !== "object" || around === null) {
    throw invalidArgument("around", '4, 8, "hex", { radius, shape } or an array of [dRow, dCol]', around);
  }
  const given = around as { radius: number; shape?: Shape };
  const { radius, shape = "square" } = checkOptions("around", given, ["radius", "shape"]);
  checkInteger("radius", radius, 0, most);
  checkChoice("shape", shape, SHAPES);
  return { shape, radius };
}

export function offsetsOf(around: Outline | Offset[]): Offset[] {
  if (Array.isArray(around)) return around;
  const { shape, radius } = around;
  return offsetsWithin(radius).filter(
    ([dRow, dCol]) =>
      (dRow || dCol) &&
      (shape === "hex" ? dRow !== -dCol : Math.abs(dCol) <= halfWidthOf(shape, radius, Math.abs(dRow))),
  );
}

export interface Surroundings {
  /** Equal for equal surroundings. */
  readonly key: string;
  readonly codes: readonly number[];
  /** Whether it is all of a square but its centre. */
  readonly isSquare: boolean;
}

const shapes: Map<string, Surroundings> = new Map();

export function surroundingsOf(around: Around): Surroundings {
  const checked = checkAround(around, MAX_OFFSET);
  const codesOf = (): number[] => offsetsOf(checked).map((offset) => codeOf(...offset));
  if (Array.isArray(checked)) {
    const codes = codesOf();
    return { key: codes.join(), codes, isSquare: false };
  }
  const key = checked.shape + checked.radius;
  if (!shapes.has(key)) shapes.set(key, { key, codes: codesOf(), isSquare: checked.shape === "square" });
  return shapes.get(key) as Surroundings;
}
