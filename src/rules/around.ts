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

/** An offset as one number. They count up in reading order. */
export function codeOf(dRow: number, dCol: number): number {
  if (isIntegerIn(dRow, -MAX_OFFSET, MAX_OFFSET) && isIntegerIn(dCol, -MAX_OFFSET, MAX_OFFSET)) {
    return (dRow + MAX_OFFSET) * SIDE + dCol + MAX_OFFSET;
  }
  const expected = `two integers from -${MAX_OFFSET} to ${MAX_OFFSET}: rows down, and columns to the right`;
  throw new GridError("INVALID_ARGUMENT", `an offset must be ${expected}; got (${describe(dRow)}, ${describe(dCol)})`);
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

export interface Surroundings {
  /** Equal for equal surroundings. */
  readonly key: string;
  readonly codes: readonly number[];
  /** Whether it is all of a square but its centre. */
  readonly isSquare: boolean;
}

const shapes: Map<string, Surroundings> = new Map();

function shaped(shape: Shape | "hex", radius: number): Surroundings {
  const key = shape + radius;
  const surroundings = shapes.get(key) ?? {
    key,
    codes: offsetsWithin(radius)
      .filter(
        ([dRow, dCol]) =>
          (dRow || dCol) &&
          (shape === "hex" ? dRow !== -dCol : Math.abs(dCol) <= halfWidthOf(shape, radius, Math.abs(dRow))),
      )
      .map((offset) => codeOf(...offset)),
    isSquare: shape === "square",
  };
  shapes.set(key, surroundings);
  return surroundings;
}

export function surroundingsOf(around: Around): Surroundings {
  if (around === 4 || around === 8) return shaped(around === 4 ? "diamond" : "square", 1);
  if (around === "hex") return shaped("hex", 1);
  if (Array.isArray(around)) {
    const codes = Array.from(around, (offset) => {
      if (offset?.length !== 2) throw invalidArgument("each offset", "a pair, [dRow, dCol]", offset);
      return codeOf(offset[0], offset[1]);
    });
    return { key: codes.join(), codes, isSquare: false };
  }
  if (typeof around !== "object" || around === null) {
    throw invalidArgument("around", '4, 8, "hex", { radius, shape } or an array of [dRow, dCol]', around);
  }
  const given = around as { radius: number; shape?: Shape };
  const { radius, shape = "square" } = checkOptions("cell.count's around", given, ["radius", "shape"]);
  checkInteger("radius", radius, 0, MAX_OFFSET);
  checkChoice("shape", shape, SHAPES);
  return shaped(shape, radius);
}
