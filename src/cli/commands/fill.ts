import type { Command } from "commander";
import { floodFill } from "../../operations/flood";
import { rebound } from "../../runtime/binding";
import { selectRuntime } from "../../runtime/select";
import { MAP_FORMAT, mapGlyphs } from "../../text/map";
import { concerning } from "../failure";
import { readBoard } from "../io/board-reader";
import { writeBoard } from "../io/board-writer";
import { Input } from "../io/input";
import {
  type MapOptions,
  mapCharacter,
  type Place,
  place,
  withComputeOptions,
  withFile,
  withMapOptions,
} from "../options";
import { MAP_PALETTE } from "../palettes";

interface Options extends MapOptions {
  at: Place;
  with: number;
}

async function run(file: string | undefined, options: Options): Promise<void> {
  const { engine, out, cols, at, connectivity, wrap } = options;
  const runtime = selectRuntime(engine);
  const input = new Input(file);
  const { board } = await readBoard({ runtime: runtime, input, format: MAP_FORMAT, cols });
  concerning(input.name, () => rebound(floodFill, runtime)(board, ...at, options.with, { connectivity, wrap }));
  await writeBoard(runtime, out, { glyphs: mapGlyphs, palette: MAP_PALETTE }, [{ board }]);
}

export function addFill(program: Command): void {
  const command = withFile(program.command("fill"))
    .description("flood-fill an ASCII map")
    .requiredOption("--at <ROW,COL>", "where to start, counted from 0", place)
    .requiredOption("--with <C>", "the character to fill with", mapCharacter);
  withComputeOptions(withMapOptions(command), "gridblast fill map.txt --at 1,1 --with '~'").action(run);
}
