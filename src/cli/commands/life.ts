import { type Command, InvalidArgumentError, Option } from "commander";
import { heightOf, widthOf } from "../../board/types";
import { valuesIn } from "../../files/values";
import { life } from "../../life";
import { CONWAY_NAME, parseRule } from "../../life/rules/spelling";
import { stepParallel } from "../../parallel";
import { MAX_THREADS } from "../../parallel/pool";
import { rebound } from "../../runtime/binding";
import { selectRuntime } from "../../runtime/select";
import { EDGES, type Edges } from "../../simulation/edges";
import type { Simulation } from "../../simulation/types";
import { SPACE } from "../../text/lines";
import { concerning, Failure } from "../failure";
import { Input } from "../io/input";
import { statesOf, writeSimulation } from "../io/life-files";
import { openBoard } from "../io/open-any-format";
import { refuseBinary } from "../io/out-name";
import { type Output, withOutput } from "../io/output";
import { Progress } from "../io/progress";
import { type InputOptions, integer, withComputeOptions, withFile, withInputOptions } from "../options";

interface Options extends InputOptions {
  generations: number;
  rule?: string;
  edges?: Edges;
  threads?: number;
  json?: boolean;
}

/** Fewer cells times generations than this are done before threads would have started. */
const THREADED_WORK: number = 2 ** 32;

function rule(text: string): string {
  return parseRule(text, (message) => new InvalidArgumentError(`${message[0].toUpperCase()}${message.slice(1)}.`)).name;
}

async function simulate(simulation: Simulation, cells: number, options: Options, output: Output): Promise<void> {
  const { generations } = options;
  // A pattern on the plane may grow to any size, and small rounds are never shared.
  const isSmall = simulation.edges !== "grow" ? cells * generations < THREADED_WORK : generations < 256;
  const progress = new Progress(output, { endsBeforeResults: true });
  const onProgress = (done: number): void => progress.update(done, done / generations, "generations");
  try {
    await stepParallel(simulation, generations, { threads: options.threads ?? (isSmall ? 1 : undefined), onProgress });
  } finally {
    progress.stop();
  }
}

async function run(name: string | undefined, options: Options): Promise<void> {
  const { out, json } = options;
  if (json) refuseBinary(out, "--json");
  const runtime = selectRuntime(options.engine);
  const file = await openBoard(runtime, new Input(name), { ...options, prefersPattern: true });
  const { board } = file;
  if (file.format === "text" && valuesIn(runtime, board).every((value) => value <= SPACE)) {
    throw new Failure(`${file.name}: found no pattern or map`);
  }
  const { rule = file.rule ?? CONWAY_NAME, edges = file.edges ?? "dead" } = options;
  const simulation = concerning(file.name, () =>
    rebound(life, runtime).create(statesOf(runtime, file, rule), { rule, edges }),
  );
  await withOutput(out, async (output) => {
    await simulate(simulation, board.cells.length, options, output);
    const { generation, population, bounds } = simulation;
    if (json) return output.write(`${JSON.stringify({ generation, population, bounds })}\n`);
    const size = edges === "grow" ? bounds && { rows: heightOf(bounds), cols: widthOf(bounds) } : board;
    return writeSimulation(runtime, output, out, simulation, size ?? { rows: 0, cols: 0 }, edges);
  });
}

export function addLife(program: Command): void {
  const command = withFile(program.command("life"))
    .description("run Conway's Life, or any rule like it, on a pattern or a map")
    .requiredOption("--generations <N>", "how many to run", integer(0))
    .option("--rule <R>", "such as B36/S23 or 345/2/4 (default: the file's, or B3/S23)", rule)
    .addOption(
      new Option("--edges <E>", "what lies past the board (default: a pattern's own; dead for a map)").choices(EDGES),
    )
    .option(
      "--threads <N>",
      "the most threads to use (default: the machine's cores, on a large run)",
      integer(1, MAX_THREADS),
    )
    .option("--json", "print { generation, population, bounds }");
  withComputeOptions(
    withInputOptions(command),
    "gridblast life examples/glider-gun.rle --generations 1000 --json",
  ).action(run);
}
