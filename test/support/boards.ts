import { deepStrictEqual } from "node:assert";
import fc from "fast-check";
import { expect } from "vitest";
import { GridError } from "../../src/index";

export const TOPOLOGIES = [4, 8].flatMap((connectivity) => [false, true].map((wrap) => ({ connectivity, wrap })));
export const EVERY_VALUE = Array.from({ length: 256 }, (_, index) => index - 128);

/** True only where `deepStrictEqual` would pass. It knows just plain data, and is much quicker on small values. */
function isPlainlySame(a, b) {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return Object.is(a, b);
  if (a.constructor !== b.constructor) return false;
  if (ArrayBuffer.isView(a)) {
    if (a.length !== b.length || !(a.length < 256)) return false;
    for (let index = 0; index < a.length; index++) if (!Object.is(a[index], b[index])) return false;
    return true;
  }
  if (a.constructor !== Object && (a.constructor !== Array || a.length !== b.length)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => key in b && isPlainlySame(a[key], b[key]));
}

/** Far quicker than `toEqual` on typed arrays. */
export function same(found, expected) {
  if (!isPlainlySame(found, expected)) deepStrictEqual(found, expected);
}

export function range(first, last) {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** A generator that owes nothing to the one under test. */
export function randomFrom(seed) {
  let state = (seed % 2147483646) + 1;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return (state >> 4) % bound;
  };
}

export function boardOf(rows, cols, cellAt) {
  const cells = new Int8Array(rows * cols);
  for (let index = 0; index < cells.length; index++) cells[index] = cellAt(Math.floor(index / cols), index % cols);
  return { rows, cols, cells };
}

/** Repeat a value to make it likelier. */
export function noise(rows, cols, values, seed = rows * 1000 + cols) {
  const random = randomFrom(seed);
  return boardOf(rows, cols, () => values[random(values.length)]);
}

/** Rows between slashes, one digit a cell; "." is -1. */
export function digits(text) {
  const rows = text.split("/");
  return boardOf(rows.length, rows[0].length, (row, col) => (rows[row][col] === "." ? -1 : Number(rows[row][col])));
}

export function asDigits({ rows, cols, cells }) {
  const row = (index) =>
    Array.from(cells.subarray(index * cols, (index + 1) * cols), (cell) => (cell === -1 ? "." : cell));
  return range(0, rows - 1)
    .map((index) => row(index).join(""))
    .join("/");
}

export function copyOf({ rows, cols, cells }) {
  return { rows, cols, cells: new Int8Array(cells) };
}

/** Every width from 1 to 130 at several heights, then single lines and boards of many tiles. */
export function* sweptShapes() {
  for (const rows of [1, 2, 3, 9, 66]) for (const cols of range(1, 130)) yield [rows, cols];
  yield* [
    [1, 3000],
    [3000, 1],
    [700, 2],
    [2, 700],
    [63, 64],
    [64, 64],
    [65, 257],
    [129, 192],
    [200, 1100],
  ];
}

/** Every board of two values up to `side`×`side`. */
export function* everyBoard(side, [off, on]) {
  for (const rows of range(1, side)) {
    for (const cols of range(1, side)) {
      for (let bits = 0; bits < 2 ** (rows * cols); bits++) {
        yield boardOf(rows, cols, (row, col) => ((bits >> (row * cols + col)) & 1 ? on : off));
      }
    }
  }
}

export function boards(values, maxRows = 150, maxCols = 300) {
  return fc
    .tuple(
      fc.integer({ min: 1, max: maxRows }),
      fc.integer({ min: 1, max: maxCols }),
      fc.array(values, { minLength: 1, maxLength: 6 }),
      fc.nat(),
    )
    .map((args) => noise(...args));
}

export const cellValues = fc.integer({ min: -128, max: 127 });
export const topologies = fc.constantFrom(...TOPOLOGIES);

/** The `GridError` that a call throws. */
export function errorOf(call) {
  try {
    call();
  } catch (error) {
    expect(error).toBeInstanceOf(GridError);
    return error;
  }
  throw new Error("expected a GridError, but nothing was thrown");
}

/** A result, or the telling parts of a `GridError`. Any other error fails the test. */
export function outcomeOf(call) {
  // Stacks take most of the time of a test that is refused a million times.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 1;
  try {
    return call();
  } catch (error) {
    if (!(error instanceof GridError)) throw error;
    return { code: error.code, message: error.message };
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}
