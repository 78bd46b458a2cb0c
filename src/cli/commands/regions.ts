import type { Command } from "commander";
import { asSigned } from "../../board/board";
import { MAX_CELL_VALUE } from "../../board/types";
import { counted } from "../../errors/describe";
import { allocate } from "../../host/memory";
import { valuesIn } from "../../operations/cells";
import { measureRegions, type RegionOptions, regionRulesOf, regionSizes } from "../../operations/label";
import type { RegionMeasures } from "../../operations/label/measures";
import { SPACE } from "../../text/lines";
import { openCells, valuesNamed } from "../boards/legend";
import { type BoardFile, boardIn, sampleOf } from "../boards/open";
import { isPicture, namedFormat, refuseBinary, refuseForWords } from "../boards/out-name";
import { labelColor } from "../boards/palettes";
import { resultOver, writeFile } from "../boards/write";
import { note } from "../failure";
import { Input } from "../io/input";
import { withOutput, writeParts } from "../io/output";
import { inSlices } from "../io/slices";
import { list, type MapOptions, repeated, withComputeOptions, withFile, withMapOptions } from "../options";

interface Options extends MapOptions {
  background?: string[];
  stats?: boolean;
  json?: boolean;
}

const MEASURES = ["top", "left", "bottom", "right", "meanRow", "meanCol"] as const;
const DOT = 46;

/** A map `isPadded` if --cols added all its spaces. Where the ground is dots, those are no region. On any other they may be the ground. */
function backgroundOf(file: BoardFile, lists: string[] | undefined, isPadded: boolean): number[] | undefined {
  const values = lists && valuesNamed(file, "--background", lists);
  if (file.empty) return [...(values ?? []), file.empty.value];
  if (!isPadded || values?.includes(SPACE)) return values;
  const present = valuesIn(file.board);
  if (values && present.includes(DOT)) return [...values, SPACE];
  if (present.includes(SPACE) && present.length > 2) {
    note(`${file.name}: short rows were padded with spaces, which are counted too; --background ' ' leaves them out`);
  }
  return values;
}

function rulesOf(
  file: BoardFile,
  { connectivity, wrap, walls, background }: Options,
  isPadded: boolean,
): RegionOptions {
  if (walls) return { connectivity, wrap, through: openCells(file, [...walls, ...(background ?? [])]) };
  const values = backgroundOf(file, background, isPadded);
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
  const input = new Input(name);
  const sample = await sampleOf(input, options);
  const file = boardIn(sample, input);
  const { board } = file;
  const { rows, cols } = board;
  const rules = rulesOf(
    file,
    options,
    options.cols !== undefined && file.format === "text" && !sample.bytes.includes(SPACE),
  );
  if (stats) return withOutput(out, (output) => writeParts(output, statsOf(measureRegions(board, rules), options)));

  const labels = !json && (isPicture(out) || namedFormat(out)) ? allocate(Int32Array, rows * cols) : undefined;
  const sizes = regionSizes(asSigned(board), ...regionRulesOf(board, rules), labels);
  return withOutput(out, (output) => {
    if (!labels) return writeParts(output, json ? asJson({ sizes }) : [summary(sizes)]);
    return writeFile(output, out, resultOver(file, labels, out), labelColor);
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
