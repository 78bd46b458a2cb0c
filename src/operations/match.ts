import { checkInteger, invalidArgument, leastValueOf, placeIn } from "../board/checks";
import type { Match } from "../board/types";
import { type AnyBoard, MIN_CELL_VALUE } from "../board/types";
import { GridError } from "../errors/grid-error";

/**
 * A match as 256 bits, in the order that two swizzles look up (assembly/match.ts). A cell's low four bits and its top
 * bit choose the byte, and its other three the bit.
 */
export type ValueSet = Int8Array;

export const VALUE_SET_BYTES = 32;

function byteOf(cell: number): number {
  return (cell & 15) | ((cell & 128) >> 3);
}

export function hasValue(values: ValueSet, cell: number): boolean {
  return ((values[byteOf(cell)] >> ((cell >> 4) & 7)) & 1) === 1;
}

/** In order from `least`, which is 0 for bytes and −128 for signed cells. */
export function listValues(values: ValueSet, least: number): number[] {
  const list: number[] = [];
  for (let value = least; value < least + 256; value++) if (hasValue(values, value)) list.push(value);
  return list;
}

export function addValue(values: ValueSet, cell: number): void {
  values[byteOf(cell)] |= 1 << ((cell >> 4) & 7);
}

/** Any value of either kind of board may be named. One that this board cannot hold matches nothing. */
function canHold(board: AnyBoard, name: string, value: number): boolean {
  checkInteger(name, value, MIN_CELL_VALUE, 255);
  return (value - leastValueOf(board)) >>> 8 === 0;
}

/** The values of the board's type that a match picks. */
export function valueSetOf(name: string, match: Match, board: AnyBoard): ValueSet {
  const values = new Int8Array(VALUE_SET_BYTES);
  if (typeof match === "function") {
    const least = leastValueOf(board);
    for (let value = least; value < least + 256; value++) if (match(value)) addValue(values, value);
  } else if (Array.isArray(match) || ArrayBuffer.isView(match)) {
    const list = match as ArrayLike<number>;
    for (let index = 0; index < list.length; index++)
      if (canHold(board, `${name}[${index}]`, list[index])) addValue(values, list[index]);
  } else if (typeof match === "number") {
    if (canHold(board, name, match)) addValue(values, match);
  } else {
    throw invalidArgument(name, "a number, an array of numbers or a function", match);
  }
  return values;
}

/** One value stays a number, which kernels compare faster than they look it up. */
export function valuesOf(name: string, match: Match, board: AnyBoard): number | ValueSet {
  return typeof match === "number" && canHold(board, name, match)
    ? (match << 24) >> 24
    : valueSetOf(name, match, board);
}

export function matches(values: number | ValueSet | undefined, cell: number): boolean {
  return typeof values === "object" ? hasValue(values, cell) : cell === values;
}

/** Refuses a start that is not open. */
export function checkOpen({ cols, cells }: AnyBoard, start: number, through: ValueSet): void {
  if (hasValue(through, cells[start])) return;
  const message = `the start at ${placeIn(cols, start)} holds ${cells[start]}, which is not open`;
  throw new GridError("INVALID_ARGUMENT", message, { advice: "through names the open values" });
}
