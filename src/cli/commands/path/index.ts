import { type Command, Option } from "commander";
import { namesOf } from "../../../files/convert";
import { PATTERN_CHARACTERS } from "../../../files/formats/cells";
import { pathCells } from "../../../operations/search";
import { openCells, paintOf, unusedPaint } from "../../boards/legend";
import { type BoardFile, openBoard } from "../../boards/open";
import { refuseBinary } from "../../boards/out-name";
import { writeFile } from "../../boards/write";
import { concerning, note } from "../../failure";
import { withOutput, writeParts } from "../../io/output";
import { inSlices } from "../../io/slices";
import { type Place, paint, place, withComputeOptions, withFile, withMapOptions } from "../../options";
import { type RoutingOptions, routerFor, wantsRouter, withRoutingOptions } from "../../routing";
import { checkScenarios } from "./scenarios";

interface Options extends RoutingOptions {
  from?: Place;
  to?: Place;
  scenarios?: string;
  with?: string;
  json?: boolean;
}

/** A path's cells by their index, if there is one; and from a router, its cost. */
interface Found {
  readonly path: Int32Array | undefined;
  readonly cost?: number | null;
  readonly isOpen?: (value: number) => boolean;
}

function* asJson({ path, cost }: Found, cols: number): Generator<string> {
  const priced = cost === undefined ? "" : `"cost":${JSON.stringify(cost)},`;
  if (!path) return yield `{"steps":null,${priced}"path":null}\n`;
  yield `{"steps":${path.length - 1},${priced}"path":[`;
  yield* inSlices(0, path.length, ",", (step) => `[${Math.floor(path[step] / cols)},${path[step] % cols}]`);
  yield "]}\n";
}

function whyNone(file: BoardFile, ends: Place[], isOpen: Found["isOpen"]): string {
  const { cols, cells } = file.board;
  const [start, goal] = ends.map(([row, col]) => cells[row * cols + col]);
  if (isOpen) return isOpen(goal) ? "" : `: the goal is on a wall (${namesOf(file, goal)})`;
  return ` through cells of ${namesOf(file, start)} alone; --walls opens every cell that it does not name`;
}

function find(file: BoardFile, ends: Place[], options: Options): Found {
  const [start, goal] = ends.map(([row, col]) => ({ row, col }));
  if (wantsRouter(options)) {
    const [router, isOpen] = routerFor(file, options, ends);
    const route = router.route(start, goal);
    const path = route ? Int32Array.from(route.path, ({ row, col }) => row * file.board.cols + col) : undefined;
    return { path, cost: route?.cost ?? null, isOpen };
  }
  const { connectivity, wrap } = options;
  const through = openCells(file, options.walls, [ends[0]]);
  return { path: pathCells(file.board, start, goal, { connectivity, wrap, through }), isOpen: through };
}

async function run(name: string | undefined, options: Options, command: Command): Promise<void> {
  const { out, from, to, json, scenarios } = options;
  if (scenarios === undefined && !(from && to))
    command.error(`error: required option '${from ? "--to" : "--from"} <ROW,COL>' not specified`);
  if (json || scenarios !== undefined) refuseBinary(out, json ? "--json" : "--scenarios");
  let file = await openBoard(name, options);
  if (scenarios !== undefined) return checkScenarios(file, scenarios, options);
  const ends = [from, to] as Place[];
  const found = concerning(file.name, () => find(file, ends, options));
  const { path } = found;
  if (json) return withOutput(out, (output) => writeParts(output, asJson(found, file.board.cols)));
  if (path) {
    // A .cells pattern has no third kind of cell, but the same text as a map has.
    if (file.format === "cells") file = { ...file, format: "text", characters: PATTERN_CHARACTERS };
    const value = paintOf(file, options.with ?? unusedPaint(file));
    for (const index of path) file.board.cells[index] = value;
  } else note(`there is no path from ${from} to ${to}${whyNone(file, ends, found.isOpen)}`);
  return withOutput(out, (output) => writeFile(output, out, file));
}

export function addPath(program: Command): void {
  const scenarios = new Option(
    "--scenarios <FILE>",
    "instead: check the lengths in a Moving AI .scen file, under its rules",
  );
  const command = withFile(program.command("path"))
    .description("draw a shortest or a cheapest path on a map")
    .option("--from <ROW,COL>", "where to start, counted from 0", place)
    .option("--to <ROW,COL>", "where to end", place)
    .addOption(scenarios.conflicts(["from", "to", "with", "wrap", "costs", "corners", "diagonalCost"]))
    .option("--with <C>", "the character or number to draw with (default: one that the map lacks)", paint)
    .option("--json", "print { steps, path }, and cost under --costs, --corners or --diagonal-cost");
  withComputeOptions(
    withRoutingOptions(withMapOptions(command)),
    "gridblast path map.txt --from 1,1 --to 5,9 --walls '#'",
  ).action(run);
}
