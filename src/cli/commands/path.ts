import type { Command } from "commander";
import { PATTERN_CHARACTERS } from "../../files/formats/cells";
import { pathCells } from "../../operations/search";
import { selectRuntime } from "../../runtime/select";
import { concerning, note } from "../failure";
import { Input } from "../io/input";
import { nameOf, openCells, paintOf, unusedPaint } from "../io/legend";
import { type BoardFile, openBoard } from "../io/open-any-format";
import { refuseBinary } from "../io/out-name";
import { withOutput, writeParts } from "../io/output";
import { inSlices } from "../io/slices";
import { writeFile } from "../io/write-any-format";
import { type MapOptions, type Place, paint, place, withComputeOptions, withFile, withMapOptions } from "../options";

interface Options extends MapOptions {
  from: Place;
  to: Place;
  with?: string;
  json?: boolean;
}

function* asJson(path: Int32Array | undefined, cols: number): Generator<string> {
  if (!path) return yield '{"steps":null,"path":null}\n';
  yield `{"steps":${path.length - 1},"path":[`;
  yield* inSlices(0, path.length, ",", (step) => `[${Math.floor(path[step] / cols)},${path[step] % cols}]`);
  yield "]}\n";
}

function whyNone(file: BoardFile, { from, to }: Options, isOpen?: (value: number) => boolean): string {
  const { cols, cells } = file.board;
  const [start, goal] = [from, to].map(([row, col]) => cells[row * cols + col]);
  if (isOpen) return isOpen(goal) ? "" : `: the goal is on a wall (${nameOf(file, goal)})`;
  return ` through cells of ${nameOf(file, start)} alone; --walls opens every cell that it does not name`;
}

async function run(name: string | undefined, options: Options): Promise<void> {
  const { out, from, to, connectivity, wrap, json } = options;
  if (json) refuseBinary(out, "--json");
  const runtime = selectRuntime(options.engine);
  let file = await openBoard(runtime, new Input(name), options);
  const through = openCells(runtime, file, options.walls, [from]);
  const [start, goal] = [from, to].map(([row, col]) => ({ row, col }));
  const path = concerning(file.name, () =>
    pathCells(runtime, file.board, start, goal, { connectivity, wrap, through }),
  );
  if (json) return withOutput(out, (output) => writeParts(output, asJson(path, file.board.cols)));
  if (!path) {
    note(`there is no path from ${from} to ${to}${whyNone(file, options, through)}`);
    return writeFile(runtime, out, file);
  }
  // A .cells pattern has no third kind of cell, but the same text as a map has.
  if (file.format === "cells") file = { ...file, format: "text", characters: PATTERN_CHARACTERS };
  const value = paintOf(runtime, file, options.with ?? unusedPaint(runtime, file));
  for (const index of path) file.board.cells[index] = value;
  return writeFile(runtime, out, file);
}

export function addPath(program: Command): void {
  const command = withFile(program.command("path"))
    .description("draw a shortest path on a map")
    .requiredOption("--from <ROW,COL>", "where to start, counted from 0", place)
    .requiredOption("--to <ROW,COL>", "where to end", place)
    .option("--with <C>", "the character or number to draw with (default: one that the map lacks)", paint)
    .option("--json", "print { steps, path }");
  withComputeOptions(withMapOptions(command), "gridblast path map.txt --from 1,1 --to 5,9 --walls '#'").action(run);
}
