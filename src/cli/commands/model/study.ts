import { type Command, InvalidArgumentError, Option } from "commander";
import { namedEntries } from "../../../models/checks";
import { definitionOf } from "../../../models/define";
import { planStudy } from "../../../models/study";
import { Lanes } from "../../../models/study/lanes";
import { BAD_USAGE, concerning, Failure, note } from "../../failure";
import { type Output, withOutput } from "../../io/output";
import { Progress } from "../../io/progress";
import { engineOption, everyOption, integer, withExample } from "../../options";
import { checkTableName, Table } from "../../table";
import { byName, type Named, named, type SharedOptions, sweep, withModelOptions } from "./options";
import { inputsOf, startOf } from "./start";

type Shard = [part: number, parts: number];

interface Options extends SharedOptions {
  param?: Named<number[]>[];
  runs?: number;
  shard?: Shard;
}

function shard(text: string): Shard {
  const [part, parts] = (/^(\d{1,9})\/(\d{1,9})$/.exec(text) ?? []).slice(1).map(Number);
  if (part >= 1 && part <= parts) return [part, parts];
  throw new InvalidArgumentError("Expected a share such as 2/8, counted from 1.");
}

async function run(name: string, options: Options): Promise<void> {
  const { out, runs, generations, every, threads, shard: [part, parts] = [1, 1] } = options;
  checkTableName("--out", out, inputsOf(name, options));
  if (options.shard && options.seed === undefined)
    throw new Failure("--shard needs --seed, so that the shares are of one study", BAD_USAGE);
  if (every && generations % every > 0)
    note(`--every ${every} does not divide ${generations}, so a run's last row is not its end`);
  const start = await startOf(name, options);
  if (start.isSave) throw new Failure(`${name} is a save, and a study starts from a model's text`);
  const params = byName("--param", options.param);
  concerning("--param", () => namedEntries("params", params, definitionOf(start.options.model)), BAD_USAGE);
  const study = concerning(name, () =>
    planStudy(start.size, { ...start.options, params, runs, generations, every, threads }),
  );
  const [first, end] = [part - 1, part].map((count) => Number((BigInt(study.runs) * BigInt(count)) / BigInt(parts)));

  async function write(output: Output): Promise<void> {
    const table = new Table(output, out, study.columns);
    const progress = new Progress(output);
    function deliver(readings: number[][], done: number): Promise<void> {
      for (const reading of readings) table.add([...reading.slice(0, -1), reading[reading.length - 1] === 1]);
      progress.update(done, done / (end - first), "runs");
      return table.flush();
    }
    try {
      await new Lanes({ ...study, first, end, deliver }).run();
      await table.flush();
    } finally {
      progress.stop();
    }
  }
  await withOutput(out, write, { isGrowing: true });
}

export function addStudy(program: Command): void {
  const param = new Option("--param <NAME=LIST>", "a parameter's values: 1,2,3 or FROM:TO:COUNT").argParser(
    named(sweep),
  );
  const command = program
    .command("study")
    .description("run a model for every combination of some parameters, and write a CSV of its fields' stats")
    .argument("<file>", 'the model\'s text; "-" for standard input');
  withModelOptions(command, param)
    .option("--runs <N>", "of each combination, with seeds that count up (default: 1)", integer(1, 2 ** 32))
    .addOption(
      everyOption("give a run a row at its start and after each so many generations (default: one at its end)"),
    )
    .option("--shard <I/N>", "do only that share of the runs, from 1/N to N/N; needs --seed", shard)
    .addOption(engineOption())
    .option("--out <file>", "write the rows there as they come, as .csv or .tsv");
  const example =
    "gridblast study examples/models/ising.js --rows 64 --cols 64 --param temperature=1.5:3:30 --generations 5000";
  withExample(command, example).action(run);
}
