// The flags that make `path` and `distances` use a router.

import { type Command, InvalidArgumentError, Option } from "commander";
import { namesOf } from "../files/convert";
import { valuesIn } from "../operations/cells";
import { createRouter, type Router } from "../routes";
import { openCells, valuesNamed } from "./boards/legend";
import type { BoardFile } from "./boards/open";
import { BAD_USAGE, concerning, Failure, note } from "./failure";
import { type MapOptions, type Place, repeated } from "./options";

export interface RoutingOptions extends MapOptions {
  costs?: [list: string, cost: number][];
  corners?: string;
  diagonalCost?: number;
}

export function decimal(text: string): number {
  if (/^(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(text)) return Number(text);
  throw new InvalidArgumentError("Expected a number, such as 2 or 1.5.");
}

function cost(text: string): [list: string, cost: number] {
  // A map's character may be "=" too.
  const at = text.lastIndexOf("=");
  const given = text.slice(at + 1).trim();
  const price = at < 1 ? 0 : /^inf(inity)?$/i.test(given) ? Infinity : Number(given);
  if (!(price > 0) || /.=[\d.]+[, ].*=/.test(text.slice(0, 256)))
    throw new InvalidArgumentError(
      "Expected one VALUE=COST with a cost above 0, such as 2=5 or '~=2.5'; repeat the flag for more.",
    );
  return [text.slice(0, at), price];
}

function diagonalCost(text: string): number {
  if (decimal(text) >= 1 && decimal(text) <= 2) return Number(text);
  throw new InvalidArgumentError("Expected a number from 1 to 2.");
}

export function withRoutingOptions(command: Command): Command {
  return command
    .option("--costs <VALUE=COST>", "what entering such a cell costs; may be repeated", repeated(cost))
    .addOption(
      new Option("--corners <N>", "how many walls a diagonal move may pass (default with these flags: 0)").choices([
        "0",
        "1",
        "2",
      ]),
    )
    .option(
      "--diagonal-cost <N>",
      "what a diagonal move multiplies the cost by (default with these flags: √2)",
      diagonalCost,
    );
}

export function wantsRouter({ costs, corners, diagonalCost }: RoutingOptions): boolean {
  return (costs ?? corners ?? diagonalCost) !== undefined;
}

/**
 * A value with no cost of its own costs 1 if `--walls` or the map's terrain leaves it open, and is otherwise a wall. With
 * none of the three, the cells like the first of `places` are open.
 */
export function routerFor(
  file: BoardFile,
  options: RoutingOptions,
  places: readonly Place[],
): [Router, (value: number) => boolean] {
  const { connectivity, corners = "0", diagonalCost, walls, wrap } = options;
  if (wrap) throw new Failure("--wrap cannot go with --costs, --corners or --diagonal-cost", BAD_USAGE);
  if (connectivity === 4 && (options.corners ?? diagonalCost) !== undefined)
    note("--corners and --diagonal-cost do nothing without --connectivity 8");
  const { cols, cells } = file.board;
  const named = new Map(
    options.costs?.flatMap(([list, price]) => valuesNamed(file, "--costs", [list]).map((value) => [value, price])),
  );
  const isOpen =
    openCells(file, walls) ??
    ((value: number): boolean =>
      !options.costs && value !== file.empty?.value && value === cells[places[0][0] * cols + places[0][1]]);
  const both = valuesNamed(file, "--walls", walls ?? []).find((value) => (named.get(value) ?? Infinity) < Infinity);
  if (both !== undefined) throw new Failure(`${namesOf(file, both)} is in both --walls and --costs`, BAD_USAGE);
  const costs = (value: number): number => named.get(value) ?? (isOpen(value) ? 1 : Infinity);
  if (options.costs && !valuesIn(file.board).some((value) => named.has(value)))
    note(`${file.name}: no cell is one of --costs`);
  const rules = { costs, connectivity, corners: Number(corners) as 0 | 1 | 2, diagonalCost };
  return [concerning(file.name, () => createRouter(file.board, rules)), (value) => costs(value) < Infinity];
}
