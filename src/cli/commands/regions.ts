import type { Command } from "commander";
import { counted } from "../../board/describe";
import { allocate } from "../../board/memory";
import { EMPTY, MAX_CELL_VALUE } from "../../board/types";
import { regionSizes } from "../../operations/label";
import { selectRuntime } from "../../runtime/select";
import { MAP_FORMAT } from "../../text/map";
import { readBoard } from "../io/board-reader";
import { Input } from "../io/input";
import { type Output, withOutput } from "../io/output";
import { isPicture, PictureSampler, refusePicture } from "../io/picture";
import { type MapOptions, mapCharacter, withComputeOptions, withFile, withMapOptions } from "../options";

interface Options extends MapOptions {
  background?: number;
  json?: boolean;
}

/** The sizes can outgrow a string, so they go a slice at a time. */
const SIZES_PER_WRITE = 1 << 16;

async function writeJson(output: Output, sizes: Uint32Array): Promise<void> {
  await output.write(`{"count":${sizes.length - 1},"sizes":[${sizes[0]}`);
  for (let label = 1; label < sizes.length; label += SIZES_PER_WRITE) {
    await output.write(`,${sizes.subarray(label, label + SIZES_PER_WRITE).join(",")}`);
  }
  await output.write("]}\n");
}

function summary(sizes: Uint32Array): string {
  const largest = sizes.subarray(1).reduce((most, size) => Math.max(most, size), 0);
  return `${counted(sizes.length - 1, "region")}${largest > 0 ? `; the largest has ${counted(largest, "cell")}` : ""}\n`;
}

async function run(file: string | undefined, options: Options): Promise<void> {
  const { engine, out, cols, connectivity, wrap = false, background, json } = options;
  if (json) refusePicture(out, "--json");
  const runtime = selectRuntime(engine);
  const { board } = await readBoard({ runtime, input: new Input(file), format: MAP_FORMAT, cols });
  const labels = isPicture(out) ? allocate(Int32Array, board.cells.length) : undefined;
  const sizes = regionSizes(runtime, board, { connectivity, wrap }, background, labels);
  await withOutput(out, async (output) => {
    if (!labels) return json ? writeJson(output, sizes) : output.write(summary(sizes));
    const picture = new PictureSampler();
    picture.addRows(board.rows, board.cols, (index) =>
      labels[index] === 0 ? EMPTY : (labels[index] - 1) % MAX_CELL_VALUE,
    );
    return output.write(await picture.encode([]));
  });
}

export function addRegions(program: Command): void {
  const command = withFile(program.command("regions"))
    .description("count and measure the regions of an ASCII map")
    .option("--background <C>", "a character that belongs to no region", mapCharacter)
    .option("--json", "print { count, sizes }");
  withComputeOptions(withMapOptions(command), "gridblast regions map.txt --background '#'").action(run);
}
