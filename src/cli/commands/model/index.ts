import { type Command, Option } from "commander";
import { holds, type Target } from "../../../files/registry";
import { checkRun, namedEntries } from "../../../models/checks";
import { definitionOf } from "../../../models/define";
import { checkSavable, type Saved } from "../../../models/save";
import { CheckedSimulation } from "../../../models/simulation";
import { statColumns } from "../../../models/study";
import type { ModelSimulation } from "../../../models/types";
import type { Colormap, Range } from "../../../picture/colormaps";
import { extensionOf, isPicture, namedFormat } from "../../boards/out-name";
import { encodePicture } from "../../boards/picture";
import { writeAs } from "../../boards/write";
import { BAD_USAGE, concerning, Failure, note } from "../../failure";
import { areOneFile } from "../../io/links";
import { type Output, withOutput, writeParts } from "../../io/output";
import { everyOption, integer, withComputeOptions } from "../../options";
import { type Recorder, runWithStops } from "../../running";
import { checkTableName, Table } from "../../table";
import { byName, colormap, decimal, type Named, named, range, type SharedOptions, withModelOptions } from "./options";
import { Extremes, frameRecorder, jsonOf, reportOf, statsRow, writeSave } from "./results";
import { inputsOf, startOf } from "./start";

interface Options extends SharedOptions {
  param?: Named<number>[];
  json?: boolean;
  stats?: string;
  checkpointEvery?: number;
  show?: string;
  range?: Range;
  colormap?: Colormap;
}

/** What --out gets. */
type Result = "save" | "film" | "picture" | "field" | "report";

/** Fewer cells times generations than this are done before threads would have started. */
const THREADED_WORK: number = 2 ** 26;

function resultFor({ out, json }: Options): Result {
  const [extension, target] = [extensionOf(out), namedFormat(out)];
  if (extension === "npz") return "save";
  if (extension === "gif" || isPicture(out)) return isPicture(out) ? "picture" : "film";
  if (!target || (json && extension === "json")) return "report";
  if (holds(target, "numbers")) return "field";
  throw new Failure(
    `a .${extension} file cannot hold a field's fractions; use .npy, .csv, .asc, .png, .gif or .npz`,
    BAD_USAGE,
  );
}

function checkUsage(name: string, options: Options, result: Result): void {
  const { out, stats, every, show } = options;
  checkTableName("--stats", stats, [out, ...inputsOf(name, options)]);
  if (out && result !== "save" && name !== "-" && areOneFile(out, name))
    throw new Failure("--out would replace the model itself", BAD_USAGE);
  if (options.checkpointEvery && result !== "save")
    throw new Failure("--checkpoint-every needs a name ending in .npz for --out", BAD_USAGE);
  if (every && !stats && result !== "film") note("--every does nothing without --stats or a .gif for --out");
  if (show && (result === "save" || result === "report"))
    note("--show does nothing without a picture or a table for --out");
  if ((options.range || options.colormap) && result !== "picture" && result !== "film")
    note("--range and --colormap do nothing without a .png or .gif for --out");
}

class Session {
  readonly simulation: ModelSimulation;
  private readonly saved: Saved;
  private readonly options: Options;
  private readonly shown: string;

  constructor(name: string, saved: Saved, options: Options) {
    const { model } = saved.options;
    const { show = model.fields[model.fields.length - 1], generations } = options;
    const changes = byName("--param", options.param);
    concerning("--param", () => namedEntries("params", changes, definitionOf(model)), BAD_USAGE);
    concerning("--show", () => namedEntries("fields", { [show]: 0 }, definitionOf(model)), BAD_USAGE);
    concerning(name, () => checkRun(definitionOf(model), saved.options.generation ?? 0, generations));
    const isSmall = saved.size.rows * saved.size.cols * generations < THREADED_WORK;
    this.saved = { ...saved, options: { ...saved.options, params: { ...saved.options.params, ...changes } } };
    this.options = { ...options, threads: options.threads ?? (isSmall ? 1 : undefined) };
    this.shown = show;
    this.simulation = concerning(name, () => this.begin());
  }

  async run(result: Result, output: Output, stats: Output | undefined): Promise<void> {
    const { simulation, options, shown } = this;
    const { colormap = "viridis", checkpointEvery: every, out } = options;
    const field = simulation.fields[shown];
    const table = stats && new Table(stats, options.stats, ["generation", ...statColumns(simulation.model.fields)]);
    const recorders: Recorder[] = table ? [table.recorder(() => statsRow(simulation))] : [];
    if (result === "save") checkSavable(simulation);
    if (result === "film")
      recorders.push(frameRecorder(output, field, { colormap, range: await this.rangeOfFilm(output) }));
    const checkpoints = every ? [{ every, act: () => withOutput(out, (file) => writeSave(file, simulation)) }] : [];
    try {
      await runWithStops(simulation, options, output, recorders, checkpoints);
    } finally {
      // The rows up to a NaN show how it came about.
      await table?.flush();
    }
    for (const recorder of recorders) await recorder.end();
    if (result === "save") await writeSave(output, simulation);
    if (result === "field")
      await writeAs(
        output,
        { format: "npy", board: field.toBoard(), raster: this.saved.raster },
        namedFormat(out) as Target,
      );
    if (result === "picture") {
      const extremes = new Extremes(this.options.range);
      if (!options.range) extremes.add(field);
      const range = extremes.announce(shown);
      await writeParts(
        output,
        encodePicture(simulation.size, (size) => field.toRGBA({ ...size, colormap, range })),
      );
    }
  }

  private begin(): ModelSimulation {
    return new CheckedSimulation(this.saved.size, this.saved.options, this.saved.raster);
  }

  /** All frames share one range. Unless it is given, only a trial run can tell it. */
  private async rangeOfFilm(output: Output): Promise<Range> {
    const extremes = new Extremes(this.options.range);
    if (!this.options.range) {
      const trial = this.begin();
      await runWithStops(trial, this.options, output, [{ record: () => extremes.add(trial.fields[this.shown]) }]).catch(
        (error) => {
          // The real run meets the same NaN, once it has written its stats.
          if (error.code !== "DIVERGED") throw error;
        },
      );
    }
    return extremes.announce(this.shown);
  }
}

async function run(name: string, options: Options): Promise<void> {
  const { out, stats, json } = options;
  const result = resultFor(options);
  checkUsage(name, options, result);
  const session = new Session(name, await startOf(name, options), options);
  const report = (output: Output): Promise<void> => output.write((json ? jsonOf : reportOf)(session.simulation));
  const runWith = (rows?: Output): Promise<void> =>
    withOutput(out, async (output) => {
      await session.run(result, output, rows);
      // A table on standard output is left a table.
      if (result === "report" && (json || !(rows?.isStandard && output.isStandard))) await report(output);
    });
  await (stats === undefined ? runWith() : withOutput(stats, runWith, { isGrowing: true }));
  if (result !== "report" && (json || stats !== "-")) await withOutput(undefined, report);
}

export function addModel(program: Command): void {
  const param = new Option("--param <NAME=X>", "a parameter's value").argParser(named(decimal));
  const command = program
    .command("model")
    .description("run a model of numbers and parameters, or go on from its save")
    .argument("<file>", 'the model\'s text, or an .npz save; "-" for standard input');
  withModelOptions(command, param)
    .option("--stats <FILE>", "write a CSV row of each field's stats as it runs")
    .addOption(everyOption())
    .option("--checkpoint-every <N>", "rewrite --out NAME.npz after each so many generations", integer(1))
    .option("--show <NAME>", "the field for a .npy, .csv, .asc, .png or .gif (default: the last)")
    .option(
      "--range <LOW,HIGH>",
      "the values at the ends of a picture's colours (default: the least and greatest)",
      range,
    )
    .option("--colormap <C>", "grey, viridis (default), magma, coolwarm, or colours such as 000,f80,fff", colormap)
    .option("--json", "print { generation, seed, params, fields }");
  const example =
    "gridblast model examples/models/gray-scott.js --rows 512 --cols 512 --generations 5000 --out dish.png";
  withComputeOptions(command, example, ["gif", "npz"]).action(run);
}
