import { dirname } from "node:path";
import { type Command, Option } from "commander";
import { FORMATS, formatOf } from "../../../files/registry";
import { life } from "../../../life";
import { openPattern } from "../../../life/open";
import { commentsIn, hasOwnRule, ownLinesOf } from "../../../life/patterns/own-lines";
import type { PatternFormat } from "../../../life/patterns/pattern";
import { CONWAY_NAME, refuseArgument } from "../../../life/rules/spelling";
import { valuesIn } from "../../../operations/cells";
import { isRandom } from "../../../rules/rule";
import { EDGES, type Edges } from "../../../simulation/edges";
import { type Inside, insideOf } from "../../../simulation/inside";
import { METHODS, type Method } from "../../../simulation/method";
import type { Simulation } from "../../../simulation/types";
import { SPACE } from "../../../text/lines";
import { boardIn, sampleOf } from "../../boards/open";
import { extensionOf, isPicture, namedFormat, outName, refuseBinary } from "../../boards/out-name";
import { BAD_USAGE, concerning, Failure, note } from "../../failure";
import { Input } from "../../io/input";
import { areOneFile } from "../../io/links";
import { type Output, withOutput } from "../../io/output";
import {
  colors,
  everyOption,
  generationsOption,
  type InputOptions,
  repeated,
  seedOption,
  threadsOption,
  withComputeOptions,
  withFile,
  withInputOptions,
} from "../../options";
import type { Recorder } from "../../running";
import { runWithStops } from "../../running";
import { checkTableName, Table } from "../../table";
import type { Run } from "./cells";
import { clearEmptyCells, statesOf, writeSimulation } from "./cells";
import { Extent, frameRecorder } from "./recording";
import { folderOption, RuleFolders, ruleOption } from "./rule-files";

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
  counts?: string;
  every?: number;
  palette?: string[];
}

/** Fewer cells times generations than this are done before threads would have started. */
const THREADED_WORK: number = 2 ** 32;

function simulate(
  { simulation, empty }: Run,
  options: Options,
  output: Output,
  recorders: Pick<Recorder, "record">[],
): Promise<void> {
  const { generations } = options;
  const { rows, cols } = simulation.size;
  // A pattern on the plane may grow to any size, and small rounds are never shared.
  const isSmall = simulation.edges !== "grow" ? rows * cols * generations < THREADED_WORK : generations < 256;
  const threads = options.threads ?? (isSmall ? 1 : undefined);
  const clearing = empty ? [{ every: 1, act: () => clearEmptyCells(simulation, empty) }] : [];
  return runWithStops(simulation, { ...options, threads }, output, recorders, clearing);
}

/** All frames share one view, which on the endless plane only a trial run can tell. */
async function extentOf(simulation: Simulation, options: Options, output: Output): Promise<Extent> {
  const copy = life.create(simulation, { method: options.method });
  const extent = new Extent();
  await simulate({ simulation: copy }, options, output, [{ record: () => extent.add(copy) }]);
  return extent;
}

async function start(name: string | undefined, options: Options): Promise<Run> {
  const { edges, seed, method, resume = true } = options;
  const folders = new RuleFolders([...(name && name !== "-" ? [dirname(name)] : []), ...(options.rules ?? [])]);
  const given = options.rule === undefined ? undefined : await folders.open(options.rule);
  const { find } = folders;
  const input = new Input(name);
  const sample = await sampleOf(input, { ...options, prefersPattern: true });
  const format = concerning(input.name, () => formatOf(sample));
  // Only a board can be held to a width.
  if (!(format in FORMATS) || ((format === "rle" || format === "cells") && options.cols === undefined)) {
    const opening = { edges, seed, method, rule: given, find, note: input.note, startsAfresh: !resume };
    return {
      hasHeldRule: !given && hasOwnRule(ownLinesOf(sample.bytes)),
      comments: name && options.out && areOneFile(name, options.out) ? commentsIn(sample.bytes) : undefined,
      simulation: concerning(input.name, () =>
        openPattern(sample.bytes, { ...opening, format: format as PatternFormat }),
      ),
    };
  }
  const file = boardIn(sample, input);
  const { raster, empty } = file;
  if (edges === "grow" && (empty || (raster && namedFormat(options.out)?.format === "asc")))
    throw new Failure(
      `${file.name} is a raster, whose cells have their places, so it cannot take --edges grow`,
      BAD_USAGE,
    );
  if (format === "text" && valuesIn(file.board).every((value) => value <= SPACE))
    throw new Failure(`${file.name}: found no pattern or map`);
  return concerning(file.name, () => {
    const rule = given ?? find(file.rule?.name ?? CONWAY_NAME, refuseArgument);
    return {
      simulation: life.create(statesOf(file, rule), { rule, edges: edges ?? file.edges, seed, method }),
      raster,
      empty,
    };
  });
}

async function runInto(started: Run, options: Options, output: Output, counts?: Output): Promise<void> {
  const { simulation } = started;
  const isFilmed = extensionOf(options.out) === "gif";
  const table = counts && new Table(counts, options.counts, ["generation", ...Array(simulation.states).keys()]);
  const recorders = table ? [table.recorder(() => [simulation.generation, ...simulation.counts])] : [];
  if (isFilmed) {
    const extent = simulation.edges === "grow" ? await extentOf(simulation, options, output) : undefined;
    recorders.push(frameRecorder(output, simulation, extent, options.palette));
  }
  await simulate(started, options, output, recorders);
  for (const recorder of recorders) await recorder.end();
  if (isFilmed) return;
  if (!options.json) return writeSimulation(output, simulation, options, started);
  const { generation, population, bounds } = simulation;
  return output.write(`${JSON.stringify({ generation, population, bounds })}\n`);
}

async function run(name: string | undefined, options: Options): Promise<void> {
  const { out, json, counts, every } = options;
  if (json) refuseBinary(out, "--json");
  checkTableName("--counts", counts, [out, name, options.rule]);
  if (every !== undefined && counts === undefined && extensionOf(out) !== "gif")
    note("--every does nothing without --counts or a .gif for --out");
  if (options.palette && !isPicture(out) && extensionOf(out) !== "gif")
    note("--palette does nothing without a .png or .gif for --out");
  const started = await start(name, options);
  const { simulation } = started;
  const { rule } = (insideOf(simulation) as Inside).universe.setting;
  if (options.seed === undefined && isRandom(rule)) note(`The seed is ${simulation.seed}.`);
  const runWith = (rows?: Output): Promise<void> =>
    withOutput(out, (output) => runInto(started, options, output, rows));
  await (counts === undefined ? runWith() : withOutput(counts, runWith));
}

export function addLife(program: Command): void {
  const command = withFile(program.command("life"))
    .alias("simulate")
    .description("run Conway's Life, one of Golly's rules or your own, on a pattern or a map")
    .addOption(generationsOption())
    .option(
      "--rule <R>",
      "such as B36/S23 or WireWorld; a .rule file; or a .mjs file that exports { states, next, blocks? } (default: the pattern's, or B3/S23)",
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
    .option("--resume", "go on from a file's place and generation, and write them (default)")
    .option("--no-resume", "start again at generation 0, and write RLE of the cells alone")
    .addOption(threadsOption())
    .option("--counts <FILE>", "write a CSV row of each state's count as it runs", outName())
    .addOption(everyOption())
    .option("--palette <LIST>", "the states' colours in a .png or .gif, such as 000,2a4,ff7a1a", colors)
    .option("--json", "print { generation, population, bounds }");
  withComputeOptions(withInputOptions(command), "gridblast life examples/glider-gun.rle --generations 1000 --json", [
    "mc",
    "gif",
  ]).action(run);
}
