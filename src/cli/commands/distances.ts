import type { Command } from "commander";
import { EMPTY, MAX_CELL_VALUE } from "../../board/types";
import { counted } from "../../errors/describe";
import { type Distances, distances } from "../../operations/search";
import { rebound } from "../../runtime/binding";
import { selectRuntime } from "../../runtime/select";
import { concerning } from "../failure";
import { Input } from "../io/input";
import { openCells } from "../io/legend";
import { openBoard } from "../io/open-any-format";
import { isPicture, namedFormat, refuseForWords } from "../io/out-name";
import { withOutput, writeParts } from "../io/output";
import { pictureOf } from "../io/picture";
import { writeWords } from "../io/write-any-format";
import {
  integer,
  type MapOptions,
  type Place,
  place,
  repeated,
  withComputeOptions,
  withFile,
  withMapOptions,
} from "../options";
import { STEPS_PALETTE } from "../palettes";

interface Options extends MapOptions {
  from: Place[];
  limit?: number;
  json?: boolean;
}

function summary({ reached, farthest }: Distances, json: boolean | undefined): string {
  if (json) return `${JSON.stringify({ reached, farthest })}\n`;
  const { row, col, steps } = farthest;
  return `reached ${counted(reached, "cell")}; the farthest is ${row},${col}, at ${counted(steps, "step")}\n`;
}

async function run(name: string | undefined, options: Options): Promise<void> {
  const { out, from, connectivity, wrap, limit, json } = options;
  refuseForWords(out);
  const runtime = selectRuntime(options.engine);
  const file = await openBoard(runtime, new Input(name), options);
  const { rows, cols } = file.board;
  const through = openCells(runtime, file, options.walls, from);
  const starts = from.map(([row, col]) => ({ row, col }));
  const result = concerning(file.name, () =>
    rebound(distances, runtime)(file.board, starts, { connectivity, wrap, limit, through }),
  );
  const { steps, farthest } = result;

  // With --json, a name that could hold that gets it.
  const isForSteps = out !== undefined && (!json || isPicture(out) || (namedFormat(out)?.format ?? "json") !== "json");
  let isPrinted = false;
  await withOutput(out, (output) => {
    isPrinted = !isForSteps || output.isStandard;
    if (!isForSteps) return output.write(summary(result, json));
    if (!isPicture(out)) return writeWords(runtime, output, out, { rows, cols, cells: steps });
    const shade = (index: number): number =>
      steps[index] < 0 ? EMPTY : (steps[index] / (farthest.steps || 1)) * MAX_CELL_VALUE;
    return writeParts(output, pictureOf(rows, cols, shade, STEPS_PALETTE));
  });
  if (!isPrinted) await withOutput(undefined, (output) => output.write(summary(result, json)));
}

export function addDistances(program: Command): void {
  const command = withFile(program.command("distances"))
    .description("count the steps to every cell of a map; --out gets them all")
    .requiredOption("--from <ROW,COL>", "where to start, counted from 0; may be repeated", repeated(place))
    .option("--limit <N>", "the most steps to take", integer(0))
    .option("--json", "print { reached, farthest }");
  withComputeOptions(withMapOptions(command), "gridblast distances map.txt --from 1,1 --out steps.npy").action(run);
}
