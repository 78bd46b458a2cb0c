import { dirname } from "node:path";
import { type Command, Option } from "commander";
import { life } from "../../life";
import { openPattern } from "../../life/open";
import { CONWAY_NAME } from "../../life/rules/spelling";
import { valuesIn } from "../../operations/cells";
import { stepParallel } from "../../parallel";
import { MAX_THREADS } from "../../parallel/pool";
import { isRandom, type Rule } from "../../rules/rule";
import { rebound } from "../../runtime/binding";
import type { Runtime } from "../../runtime/kernel";
import { selectRuntime } from "../../runtime/select";
import { EDGES, type Edges } from "../../simulation/edges";
import { type Inside, insideOf } from "../../simulation/inside";
import { METHODS, type Method } from "../../simulation/method";
import type { Simulation } from "../../simulation/types";
import { SPACE } from "../../text/lines";
import { concerning, Failure, note } from "../failure";
import { Input } from "../io/input";
import { statesOf, writeSimulation } from "../io/life-files";
import { openPatternOrBoard } from "../io/open-any-format";
import { refuseBinary } from "../io/out-name";
import { type Output, withOutput } from "../io/output";
import { Progress } from "../io/progress";
import { folderOption, RuleShelf, ruleOption } from "../io/rule-files";
import {
  type InputOptions,
  integer,
  repeated,
  seedOption,
  withComputeOptions,
  withFile,
  withInputOptions,
} from "../options";

interface Options extends InputOptions {
  generations: number;
  rule?: string;
  rules?: string[];
  seed?: number;
  edges?: Edges;
  method?: Method;
  resume?: boolean;
  threads?: number;
  json?: boolean;
}

/** Fewer cells times generations than this are done before threads would have started. */
const THREADED_WORK: number = 2 ** 32;

async function simulate(simulation: Simulation, options: Options, output: Output): Promise<void> {
  const { generations } = options;
  const { rows, cols } = (insideOf(simulation) as Inside).universe.setting.size;
  // A pattern on the plane may grow to any size, and small rounds are never shared.
  const isSmall = simulation.edges !== "grow" ? rows * cols * generations < THREADED_WORK : generations < 256;
  const progress = new Progress(output, { endsBeforeResults: true });
  const onProgress = (done: number): void => progress.update(done, done / generations, "generations");
  try {
    await stepParallel(simulation, generations, { threads: options.threads ?? (isSmall ? 1 : undefined), onProgress });
  } finally {
    progress.stop();
  }
}

async function start(runtime: Runtime, name: string | undefined, options: Options): Promise<Simulation> {
  const { edges, seed, method, resume } = options;
  const shelf = new RuleShelf([...(name && name !== "-" ? [dirname(name)] : []), ...(options.rules ?? [])]);
  const given = options.rule === undefined ? undefined : await shelf.open(options.rule);
  const find = given ? (): Rule => given : shelf.find;
  const input = new Input(name);
  const file = await openPatternOrBoard(runtime, input, options);
  return concerning(file.name, () => {
    if ("bytes" in file) {
      const { bytes, format } = file;
      return openPattern(runtime, bytes, {
        edges,
        seed,
        method,
        format,
        find,
        note: input.note,
        startsAfresh: !resume,
      });
    }
    if (file.format === "text" && valuesIn(runtime, file.board).every((value) => value <= SPACE)) {
      throw new Failure(`${file.name}: found no pattern or map`);
    }
    const rule = find(file.rule ?? CONWAY_NAME, Error);
    return rebound(life, runtime).create(statesOf(runtime, file, rule), {
      rule,
      edges: edges ?? file.edges,
      seed,
      method,
    });
  });
}

async function run(name: string | undefined, options: Options): Promise<void> {
  const { out, json } = options;
  if (json) refuseBinary(out, "--json");
  const runtime = selectRuntime(options.engine);
  const simulation = await start(runtime, name, options);
  const { rule } = (insideOf(simulation) as Inside).universe.setting;
  if (options.seed === undefined && isRandom(rule) && process.stderr.isTTY) note(`The seed is ${simulation.seed}.`);
  await withOutput(out, async (output) => {
    await simulate(simulation, options, output);
    if (!json) return writeSimulation(runtime, output, simulation, options);
    const { generation, population, bounds } = simulation;
    return output.write(`${JSON.stringify({ generation, population, bounds })}\n`);
  });
}

export function addLife(program: Command): void {
  const command = withFile(program.command("life"))
    .alias("simulate")
    .description("run Conway's Life, one of Golly's rules or your own, on a pattern or a map")
    .requiredOption("--generations <N>", "how many to run", integer(0))
    .option(
      "--rule <R>",
      "such as B36/S23 or WireWorld; a .rule file; or a .mjs file that exports { states, next } (default: the pattern's, or B3/S23)",
      ruleOption,
    )
    .option(
      "--rules <DIR>",
      "where to look for a named rule's .rule file, after the pattern's own folder",
      repeated(folderOption),
    )
    .addOption(seedOption())
    .addOption(
      new Option("--edges <E>", "what lies past the board (default: a pattern's own; dead for a map)").choices(EDGES),
    )
    .addOption(new Option("--method <M>", "hash is HashLife (default: auto, whichever is quicker)").choices(METHODS))
    .option("--resume", "keep an RLE file's place and generation, as read and as written")
    .option(
      "--threads <N>",
      "the most threads to use (default: the machine's cores, on a large run)",
      integer(1, MAX_THREADS),
    )
    .option("--json", "print { generation, population, bounds }");
  withComputeOptions(withInputOptions(command), "gridblast life examples/glider-gun.rle --generations 1000 --json", [
    "mc",
  ]).action(run);
}
