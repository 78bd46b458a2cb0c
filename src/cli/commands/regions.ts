import type { Command } from "commander";
import { asSigned } from "../../board/board";
import { EMPTY, MAX_CELL_VALUE } from "../../board/types";
import { counted } from "../../errors/describe";
import { allocate } from "../../host/memory";
import { valuesIn } from "../../operations/cells";
import { measureRegions, type RegionOptions, regionRulesOf, regionSizes } from "../../operations/label";
import type { RegionMeasures } from "../../operations/label/measures";
import { rebound } from "../../runtime/binding";
import type { Runtime } from "../../runtime/kernel";
import { selectRuntime } from "../../runtime/select";
import { SPACE } from "../../text/lines";
import { note } from "../failure";
import { Input } from "../io/input";
import { openCells, valuesNamed } from "../io/legend";
import { type BoardFile, openBoard } from "../io/open-any-format";
import { isPicture, namedFormat, refuseBinary, refuseForWords } from "../io/out-name";
import { withOutput, writeParts } from "../io/output";
import { pictureOf } from "../io/picture";
import { inSlices } from "../io/slices";
import { writeWords } from "../io/write-any-format";
import { list, type MapOptions, repeated, withComputeOptions, withFile, withMapOptions } from "../options";

interface Options extends MapOptions {
  background?: string[];
  stats?: boolean;
  json?: boolean;
}

const MEASURES = ["top", "left", "bottom", "right", "meanRow", "meanCol"] as const;
const DOT = 46;

/** On a map whose ground is dots, the spaces that --cols added are no region. On any other they may be the ground. */
function backgroundOf(runtime: Runtime, file: BoardFile, lists: string[] | undefined): number[] | undefined {
  const values = lists && valuesNamed(file, "--background", lists);
  if (file.empty) return [...(values ?? []), file.empty.value];
  if (!file.hasOnlyPadding || values?.includes(SPACE)) return values;
  const present = valuesIn(runtime, file.board);
  if (values && present.includes(DOT)) return [...values, SPACE];
  if (present.includes(SPACE) && present.length > 2) {
    note(`${file.name}: short rows were padded with spaces, which are counted too; --background ' ' leaves them out`);
  }
  return values;
}

function rulesOf(runtime: Runtime, file: BoardFile, { connectivity, wrap, walls, background }: Options): RegionOptions {
  if (walls) return { connectivity, wrap, through: openCells(runtime, file, [...walls, ...(background ?? [])]) };
  const values = backgroundOf(runtime, file, background);
  // One value is compared faster than a list is looked up.
  const isOne = values?.length === 1 && values[0] >= 0 && values[0] <= MAX_CELL_VALUE;
  return { connectivity, wrap, background: isOne ? values[0] : values && ((value) => values.includes(value)) };
}

function* asJson(columns: Record<string, ArrayLike<number>>): Generator<string> {
  yield `{"count":${columns.sizes.length - 1}`;
  for (const [name, values] of Object.entries(columns)) {
    yield `,"${name}":[`;
    yield* inSlices(0, values.length, ",", (label) => values[label]);
    yield "]";
  }
  yield "}\n";
}

function* asTable(measures: RegionMeasures, separator: string): Generator<string> {
  const columns = [measures.sizes, ...MEASURES.map((name) => measures[name])];
  yield `${["label", "size", ...MEASURES].join(separator)}\n`;
  yield* inSlices(
    1,
    measures.count + 1,
    "",
    (label) => `${[label, ...columns.map((values) => values[label])].join(separator)}\n`,
  );
}

function summary(sizes: Uint32Array): string {
  const largest = sizes.subarray(1).reduce((most, size) => Math.max(most, size), 0);
  return `${counted(sizes.length - 1, "region")}${largest > 0 ? `; the largest has ${counted(largest, "cell")}` : ""}\n`;
}

function statsOf(measures: RegionMeasures, { json, out }: Options): Iterable<string> {
  const target = namedFormat(out);
  if (!json && target?.format !== "json") return asTable(measures, target?.isTabbed ? "\t" : ",");
  return asJson(Object.fromEntries((["sizes", ...MEASURES] as const).map((name) => [name, measures[name]])));
}

async function run(name: string | undefined, options: Options): Promise<void> {
  const { out, json, stats } = options;
  if (json || stats) refuseBinary(out, json ? "--json" : "--stats");
  else refuseForWords(out);
  const runtime = selectRuntime(options.engine);
  const file = await openBoard(runtime, new Input(name), options);
  const { board } = file;
  const { rows, cols } = board;
  const rules = rulesOf(runtime, file, options);
  if (stats)
    return withOutput(out, (output) =>
      writeParts(output, statsOf(rebound(measureRegions, runtime)(board, rules), options)),
    );

  const labels = !json && (isPicture(out) || namedFormat(out)) ? allocate(Int32Array, rows * cols) : undefined;
  const sizes = regionSizes(runtime, asSigned(board), ...regionRulesOf(board, rules), labels);
  return withOutput(out, (output) => {
    if (!labels) return writeParts(output, json ? asJson({ sizes }) : [summary(sizes)]);
    if (!isPicture(out)) return writeWords(runtime, output, out, file, labels);
    const color = (index: number): number => (labels[index] === 0 ? EMPTY : (labels[index] - 1) % MAX_CELL_VALUE);
    return writeParts(output, pictureOf(rows, cols, color, []));
  });
}

export function addRegions(program: Command): void {
  const command = withFile(program.command("regions"))
    .description("count and measure the regions of a map; --out gets their labels")
    .option("--background <LIST>", "cells that belong to no region; may be repeated", repeated(list))
    .option("--stats", "print a CSV line for each region: label, size, box and centre")
    .option("--json", "print { count, sizes }");
  withComputeOptions(withMapOptions(command), "gridblast regions map.txt --background '#'").action(run);
}
