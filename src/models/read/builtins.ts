// The names that every model has.

import { checkInteger } from "../../board/checks";
import { counted } from "../../errors/describe";
import { COL, FROM_SIGNED, INPUT, ROW } from "../../generated/models";
import { type Around, checkAround, checkOffset, offsetsOf, offsetsWithin } from "../../rules/around";
import { convolve, type Tap } from "../graph/convolution";
import { draw } from "../graph/draws";
import { Input } from "../graph/inputs";
import {
  atan2,
  ceil,
  cos,
  exp,
  floor,
  hypot,
  log,
  max,
  min,
  pow,
  round,
  sign,
  sin,
  sqrt,
  tanh,
  trunc,
} from "../graph/math";
import {
  abs,
  and,
  at,
  bits,
  divide,
  equal,
  indicator,
  leaf,
  multiply,
  operate,
  subtract,
  type Term,
} from "../graph/terms";
import { fail } from "./fault";
import type { Reading } from "./reading";
import { type Callable, constantIn, dataIn, derived, type Quantity, quantity, type Value } from "./values";

/** The furthest that one read reaches. */
const MAX_REACH = 32;

function callable(usage: string, least: number, most: number, call: Callable["call"]): Callable {
  return { kind: "function", arity: [least, most], usage, call };
}

export function call({ arity: [least, most], usage, call }: Callable, args: readonly Value[]): Value {
  if (args.length >= least && args.length <= most) return call(args);
  return fail(`this call has ${counted(args.length, "argument")}; write ${usage}`);
}

function mathOf(
  functions: Record<string, (...terms: Term[]) => Term>,
  args: string,
  least: number,
  most: number,
): [string, Value][] {
  return Object.entries(functions).map(([name, make]) => [
    name,
    callable(`Math.${name}(${args})`, least, most, (values) => derived(make, ...values)),
  ]);
}

const ofAll =
  (pair: (a: Term, b: Term) => Term) =>
  (...terms: Term[]): Term =>
    terms.reduce((a, b) => pair(a, b));

export const MATH: ReadonlyMap<string, Value> = new Map([
  ...mathOf({ abs, floor, ceil, round, trunc, sign, sqrt, exp, log, sin, cos, tanh }, "x", 1, 1),
  ...mathOf({ pow }, "x, power", 2, 2),
  ...mathOf({ atan2 }, "y, x", 2, 2),
  ...mathOf({ min: ofAll(min), max: ofAll(max), hypot }, "a, b", 1, Infinity),
  ["PI", quantity(Math.PI)],
  ["E", quantity(Math.E)],
]);

/** How to write what `Math` has only in JavaScript. */
export const NOT_IN_MATH: ReadonlyMap<string, string> = new Map([
  ["random", "random(), which follows the seed"],
  ["tan", "Math.sin(x) / Math.cos(x)"],
  ["atan", "Math.atan2(x, 1)"],
  ["asin", "Math.atan2(x, Math.sqrt(1 - x * x))"],
  ["acos", "Math.atan2(Math.sqrt(1 - x * x), x)"],
  ["sinh", "(Math.exp(x) - Math.exp(-x)) / 2"],
  ["cosh", "(Math.exp(x) + Math.exp(-x)) / 2"],
  ["log2", "Math.log(x) / Math.log(2)"],
  ["log10", "Math.log(x) / Math.log(10)"],
  ["cbrt", "x ** (1 / 3)"],
  ["clamp", "Math.min(high, Math.max(low, x))"],
  ["SQRT2", "Math.sqrt(2)"],
]);

function tapOf(dRow: number, dCol: number, value: Value): Tap {
  const weight = constantIn(value, "a kernel's weight");
  if (!Number.isFinite(weight))
    fail(`the kernel's weight at (${dRow}, ${dCol}) is ${weight}; give it a number there, with ?:`);
  return { dRow, dCol, weight };
}

function tapsOfRows(table: Value): Tap[] {
  const rows = table.kind === "array" ? table.items.map((row) => (row.kind === "array" ? row.items : [])) : [];
  const [height, width] = [rows.length, rows[0]?.length ?? 0];
  if (height % 2 === 0 || width % 2 === 0 || rows.some((row) => row.length !== width))
    fail("a kernel needs a centre; give it an odd number of rows of one odd length, as in kernel([[1, 0, -1]])");
  checkInteger("a kernel's radius", Math.max(height, width) >> 1, 0, MAX_REACH);
  return rows.flatMap((row, y) => row.map((weight, x) => tapOf(y - (height >> 1), x - (width >> 1), weight)));
}

function tapsOfFunction(size: Value, weigh: Value): Tap[] {
  const radius = constantIn(size, "a kernel's radius");
  checkInteger("a kernel's radius", radius, 0, MAX_REACH);
  if (weigh.kind !== "function") fail("a kernel's weights come from a function; write kernel(2, (dRow, dCol) => 1)");
  return offsetsWithin(radius).map(([dRow, dCol]) =>
    tapOf(dRow, dCol, call(weigh, [quantity(dRow), quantity(dCol)].slice(0, weigh.arity[1]))),
  );
}

function tapsAround(around: Value = quantity(8)): readonly Tap[] {
  if (around.kind === "kernel") return around.taps;
  const offsets = offsetsOf(checkAround(dataIn(around, "around") as Around, MAX_REACH));
  return offsets.map(([dRow, dCol]) => ({ dRow, dCol, weight: 1 }));
}

export function atOffset(reading: Reading, value: Value): Callable {
  return callable("u.at(dRow, dCol)", 2, 2, (args) => {
    const [dRow, dCol] = args.map((arg) => constantIn(arg, "an offset") + 0);
    checkOffset(dRow, dCol, MAX_REACH);
    return derived((x) => at(x, dRow, dCol), dRow || dCol ? reading.inNeighbours(value) : value);
  });
}

const isEven = (integer: Term): Quantity => quantity(indicator(equal(operate(FROM_SIGNED, and(integer, bits(1))), 0)));

export function builtinsOf(reading: Reading): ReadonlyMap<string, Value> {
  function sum(x: Value, taps: readonly Tap[]): Quantity {
    // Grouping the taps takes longer than making their terms.
    reading.spend(8 * taps.length);
    return derived((term) => convolve(term, taps), reading.inNeighbours(x));
  }
  function average(x: Value, taps: readonly Tap[]): Quantity {
    const total = taps.reduce((weights, { weight }) => weights + weight, 0);
    // Weights that cancel, such as 0.1, 0.2 and -0.3, leave only their rounding.
    if (Math.abs(total) <= 2 ** -23 * taps.reduce((sizes, { weight }) => sizes + Math.abs(weight), 0))
      fail("these weights add up to 0, so they have no average; use sum");
    return derived((term) => divide(term, total), sum(x, taps));
  }
  const laplacian = (x: Value): Quantity =>
    derived((around, centre) => subtract(around, multiply(4, centre)), sum(x, tapsAround(quantity(4))), x);
  function kernel([first, weigh]: readonly Value[]): Value {
    const taps = weigh ? tapsOfFunction(first, weigh) : tapsOfRows(first);
    reading.spend(2 * taps.length);
    return { kind: "kernel", taps };
  }
  const onlyAtTop = (usage: string): Callable =>
    callable(usage, 0, Infinity, () => fail(`this must stand alone at the top level, as in ${usage}`));
  return new Map(
    Object.entries({
      sum: callable("sum(u, 8)", 1, 2, ([x, around]) => sum(x, tapsAround(around))),
      average: callable("average(u, 8)", 1, 2, ([x, around]) => average(x, tapsAround(around))),
      laplacian: callable("laplacian(u)", 1, 1, ([x]) => laplacian(x)),
      kernel: callable("kernel(radius, (dRow, dCol) => weight)", 1, 2, kernel),
      random: callable("random(), which is from 0 up to 1", 0, 0, () => quantity(draw(reading.draws++))),
      param: onlyAtTop("const rate = param(0.2, 0, 1)"),
      edges: onlyAtTop('edges("wrap")'),
      row: quantity(operate(FROM_SIGNED, leaf(ROW))),
      col: quantity(operate(FROM_SIGNED, leaf(COL))),
      rows: quantity(leaf(INPUT, Input.rows)),
      cols: quantity(leaf(INPUT, Input.cols)),
      generation: quantity(leaf(INPUT, Input.generation)),
      evenRow: isEven(leaf(ROW)),
      evenCol: isEven(leaf(COL)),
      evenGeneration: isEven(leaf(INPUT, Input.generationLow)),
      Infinity: quantity(Infinity),
    }),
  );
}
