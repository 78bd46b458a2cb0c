import { invalidArgument, isIntegerIn } from "../board/checks";
import type { Match } from "../board/types";
import { type AnyBoard, MIN_CELL_VALUE } from "../board/types";
import { describe, kindOf } from "../errors/describe";
import { GridError } from "../errors/grid-error";
import { hasValue, valueSetOf } from "../operations/match";

/** The cost of entering a cell, by its value. A value that is left out, or costs `Infinity`, is a wall. */
export type Costs =
  Readonly<Record<number, number | undefined>> | ReadonlyMap<number, number> | ((value: number) => number | undefined);

/** A value's cost, checked. */
export type Pricing = (value: number) => number;

/** The least and greatest normal Float32, in which a field holds its costs. */
const [LEAST_COST, GREATEST_TOTAL] = [2 ** -126, 3.4e38];

export function pricingOf(board: AnyBoard, through: Match | undefined, costs: Costs | undefined): Pricing {
  // A way enters each cell once at most, and a diagonal move costs double at most.
  const greatest = GREATEST_TOTAL / (2 * board.cells.length);
  function checkedCost(value: number, cost: unknown = Infinity): number {
    const name = `the cost of ${value} in costs`;
    if (typeof cost !== "number" || !(cost > 0))
      throw invalidArgument(name, "a number above 0, or Infinity for a wall", cost);
    if (cost === Infinity || (cost >= LEAST_COST && cost <= greatest)) return cost;
    const range = `from ${LEAST_COST.toPrecision(2)} to ${greatest.toPrecision(2)}`;
    throw invalidArgument(name, `${range}, for sums on this map to fit a 32-bit float, or Infinity for a wall`, cost);
  }
  if ((through === undefined) === (costs === undefined)) {
    const found = through === undefined ? "neither" : "both";
    throw new GridError(
      "INVALID_ARGUMENT",
      `a router needs either through (the open values) or costs (by value), got ${found}`,
    );
  }
  if (through !== undefined) {
    const open = valueSetOf("through", through, board);
    return (value) => (hasValue(open, value) ? 1 : Infinity);
  }
  if (typeof costs === "function") return (value) => checkedCost(value, costs(value));
  if (typeof costs !== "object" || costs === null)
    throw invalidArgument("costs", "an object, array or function that gives costs by cell value", costs);
  const known = new Map<number, number>();
  for (const [key, cost] of kindOf(costs) === "Map" ? (costs as Map<unknown, unknown>) : Object.entries(costs)) {
    const value = /^-?\d+$/.test(`${key}`) ? Number(key) : Number.NaN;
    if (!isIntegerIn(value, MIN_CELL_VALUE, 255)) {
      const message = `costs names ${describe(key)}, expected a cell's value from -128 to 255; a text map's cells hold character codes`;
      throw new GridError("INVALID_ARGUMENT", message);
    }
    known.set(value, checkedCost(value, cost));
  }
  return (value) => known.get(value) ?? Infinity;
}
