import type { Command } from "commander";
import { MAX_CELLS, placeOf } from "../../board/types";
import { counted } from "../../errors/describe";
import { spelt } from "../../files/numbers";
import { distances } from "../../operations/search";
import { checkStarts, openCells } from "../boards/legend";
import { type BoardFile, openBoard } from "../boards/open";
import { isPicture, namedFormat, refuseForWords } from "../boards/out-name";
import { stepsPalette } from "../boards/palettes";
import { resultOver, writeFile } from "../boards/write";
import { concerning } from "../failure";
import { withOutput } from "../io/output";
import { type Place, place, repeated, withComputeOptions, withFile, withMapOptions } from "../options";
import { decimal, type RoutingOptions, routerFor, wantsRouter, withRoutingOptions } from "../routing";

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

function bySteps(file: BoardFile, { from, walls, connectivity, wrap, limit }: Options): Measured {
  const through = openCells(file, walls, from);
  const starts = from.map(([row, col]) => ({ row, col }));
  const options = { connectivity, wrap, through, limit: limit && Math.floor(Math.min(limit, MAX_CELLS)) };
  const { steps, reached, farthest } = distances(file.board, starts, options);
  return { values: steps, reached, farthest };
}

function byCosts(file: BoardFile, options: Options): Measured {
  const { from, limit } = options;
  const [router, isOpen] = routerFor(file, options, from);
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
  const file = await openBoard(name, options);
  const result = concerning(file.name, () => (wantsRouter(options) ? byCosts : bySteps)(file, options));
  const { values, farthest } = result;

  // With --json, a name that could hold that gets it.
  const isForValues = out !== undefined && (!json || isPicture(out) || (namedFormat(out)?.format ?? "json") !== "json");
  let isPrinted = false;
  await withOutput(out, (output) => {
    isPrinted = !isForValues || output.isStandard;
    if (!isForValues) return output.write(summary(result, json));
    return writeFile(output, out, resultOver(file, values, out), stepsPalette(farthest.steps ?? farthest.cost));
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
