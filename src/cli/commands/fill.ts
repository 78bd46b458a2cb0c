import type { Command } from "commander";
import { floodFill } from "../../operations/flood";
import { openCells, paintOf } from "../boards/legend";
import { openBoard } from "../boards/open";
import { writeFile } from "../boards/write";
import { concerning } from "../failure";
import { withOutput } from "../io/output";
import { type MapOptions, type Place, paint, place, withComputeOptions, withFile, withMapOptions } from "../options";

interface Options extends MapOptions {
  at: Place;
  with: string;
}

async function run(name: string | undefined, options: Options): Promise<void> {
  const { at, connectivity, wrap } = options;
  const file = await openBoard(name, options);
  // Without --walls, a fill may also start on a Moving AI map's walls, and paints those that are alike.
  const open = openCells(file, options.walls, options.walls || file.empty ? [at] : []);
  const through = open?.(file.board.cells[at[0] * file.board.cols + at[1]]) ? open : undefined;
  const value = paintOf(file, options.with);
  concerning(file.name, () => floodFill(file.board, ...at, value, { connectivity, wrap, through }));
  await withOutput(options.out, (output) => writeFile(output, options.out, file));
}

export function addFill(program: Command): void {
  const command = withFile(program.command("fill"))
    .description("flood-fill a map")
    .requiredOption("--at <ROW,COL>", "where to start, counted from 0", place)
    .requiredOption("--with <C>", "the character or number to fill with", paint);
  withComputeOptions(withMapOptions(command), "gridblast fill map.txt --at 1,1 --with '~'").action(run);
}
