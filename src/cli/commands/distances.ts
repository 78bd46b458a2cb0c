import type { Command } from "commander";
import { EMPTY, MAX_CELL_VALUE, MAX_CELLS, placeOf } from "../../board/types";
import { counted } from "../../errors/describe";
import { spelt } from "../../files/numbers";
import { distances } from "../../operations/search";
import { rebound } from "../../runtime/binding";
import type { Runtime } from "../../runtime/kernel";
import { selectRuntime } from "../../runtime/select";
import { concerning } from "../failure";
import { Input } from "../io/input";
import { checkStarts, openCells } from "../io/legend";
import { type BoardFile, openBoard } from "../io/open-any-format";
import { isPicture, namedFormat, refuseForWords } from "../io/out-name";
import { withOutput, writeParts } from "../io/output";
import { pictureOf } from "../io/picture";
import { decimal, type RoutingOptions, routerFor, wantsRouter, withRoutingOptions } from "../io/routing";
import { writeWords } from "../io/write-any-format";
import { type Place, place, repeated, withComputeOptions, withFile, withMapOptions } from "../options";
import { STEPS_PALETTE } from "../palettes";

interface Options extends RoutingOptions {
  from: Place[];
  limit?: number;
  json?: boolean;
}

/** Each cell's steps, with −1 for no way; or from a router, its cost, with `Infinity`. */
interface Measured {
  readonly values: Int32Array | Float32Array;
  readonly reached: number;
  readonly farthest: { row: number; col: number; steps?: number; cost?: number };
}

function summary({ reached, farthest }: Measured, json: boolean | undefined): string {
  if (json) return `${JSON.stringify({ reached, farthest })}\n`;
  const { row, col, steps, cost } = farthest;
  const far = steps === undefined ? `a cost of ${cost}` : counted(steps, "step");
  return `reached ${counted(reached, "cell")}; the farthest is ${row},${col}, at ${far}\n`;
}

function bySteps(runtime: Runtime, file: BoardFile, { from, walls, connectivity, wrap, limit }: Options): Measured {
  const through = openCells(runtime, file, walls, from);
  const starts = from.map(([row, col]) => ({ row, col }));
  const options = { connectivity, wrap, through, limit: limit && Math.floor(Math.min(limit, MAX_CELLS)) };
  const { steps, reached, farthest } = rebound(distances, runtime)(file.board, starts, options);
  return { values: steps, reached, farthest };
}

function byCosts(runtime: Runtime, file: BoardFile, options: Options): Measured {
  const { from, limit } = options;
  const [router, isOpen] = routerFor(runtime, file, options, from);
  const { costs } = router.field(
    from.map(([row, col]) => ({ row, col })),
    { limit, outward: true },
  );
  checkStarts(file, from, isOpen);
  let [reached, farthest] = [0, costs.indexOf(0)];
  for (let index = 0; index < costs.length; index++) {
    if (costs[index] === Infinity) continue;
    reached++;
    if (costs[index] > costs[farthest]) farthest = index;
  }
  return {
    values: costs,
    reached,
    farthest: { ...placeOf(farthest, file.board.cols), cost: Number(spelt(costs[farthest])) },
  };
}

async function run(name: string | undefined, options: Options): Promise<void> {
  const { out, json } = options;
  refuseForWords(out);
  const runtime = selectRuntime(options.engine);
  const file = await openBoard(runtime, new Input(name), options);
  const { rows, cols } = file.board;
  const result = concerning(file.name, () => (wantsRouter(options) ? byCosts : bySteps)(runtime, file, options));
  const { values, farthest } = result;

  // With --json, a name that could hold that gets it.
  const isForValues = out !== undefined && (!json || isPicture(out) || (namedFormat(out)?.format ?? "json") !== "json");
  let isPrinted = false;
  await withOutput(out, (output) => {
    isPrinted = !isForValues || output.isStandard;
    if (!isForValues) return output.write(summary(result, json));
    if (!isPicture(out)) return writeWords(runtime, output, out, file, values);
    const most = (farthest.steps ?? farthest.cost) || 1;
    const shade = (index: number): number =>
      values[index] < 0 || values[index] === Infinity ? EMPTY : (values[index] / most) * MAX_CELL_VALUE;
    return writeParts(output, pictureOf(rows, cols, shade, STEPS_PALETTE));
  });
  if (!isPrinted) await withOutput(undefined, (output) => output.write(summary(result, json)));
}

export function addDistances(program: Command): void {
  const command = withFile(program.command("distances"))
    .description("count the steps, or the cost, to every cell of a map; --out gets them all")
    .requiredOption("--from <ROW,COL>", "where to start, counted from 0; may be repeated", repeated(place))
    .option("--limit <N>", "the most steps to take, or the greatest cost", decimal)
    .option("--json", "print { reached, farthest }");
  withComputeOptions(
    withRoutingOptions(withMapOptions(command)),
    "gridblast distances map.txt --from 1,1 --out steps.npy",
  ).action(run);
}
