import type { Command } from "commander";
import { partsOf } from "../../files/registry";
import { valuesIn } from "../../operations/cells";
import type { Runtime } from "../../runtime/kernel";
import { selectRuntime } from "../../runtime/select";
import { Failure } from "../failure";
import { Input } from "../io/input";
import { type BoardFile, hasCharacters, isLifePattern, openBoardOrNumbers } from "../io/open-any-format";
import { extensionOf, isPicture, type NamedFormat, namedFormat, outName } from "../io/out-name";
import { withOutput, writeParts } from "../io/output";
import { printedFormat, writeAs } from "../io/write-any-format";
import { engineOption, type InputOptions, withExample, withFile, withInputOptions } from "../options";

interface Options extends InputOptions {
  out: string;
}

function fitsText(runtime: Runtime, file: BoardFile): boolean {
  const fits = (value: number): boolean => (isLifePattern(file) ? value <= 1 : value >= 32 && value < 127);
  return hasCharacters(file) || (!file.empty && valuesIn(runtime, file.board).every(fits));
}

/** Here a PNG is the data, and .txt is a text map if the cells are characters. */
function targetOf(runtime: Runtime, file: BoardFile, out: string): NamedFormat {
  if (isPicture(out)) return { format: "png" };
  if (extensionOf(out) === "txt" && fitsText(runtime, file)) return { format: "text" };
  return namedFormat(out) ?? printedFormat(file);
}

async function run(name: string | undefined, options: Options): Promise<void> {
  const runtime = selectRuntime(options.engine);
  const file = await openBoardOrNumbers(runtime, new Input(name), {
    ...options,
    prefersPattern: extensionOf(name) === "cells",
  });
  const { out } = options;
  if ("numbers" in file) {
    const { numbers, raster } = file;
    const target = isPicture(out)
      ? { format: "png" as const }
      : (namedFormat(out) ?? { format: raster ? "asc" : "csv" });
    return withOutput(out, (output) =>
      writeParts(output, partsOf(runtime, numbers, target.format, { ...target, raster })),
    );
  }
  if (file.format === "text" && file.board.rows === 0) throw new Failure(`${file.name} is empty`);
  await withOutput(out, (output) => writeAs(runtime, output, file, targetOf(runtime, file, out)));
}

export function addConvert(program: Command): void {
  const command = withFile(program.command("convert"))
    .description("write a board in another format")
    .requiredOption(
      "--out <file>",
      "a name in .npy, .png, .pgm, .pbm, .csv, .tsv, .asc, .json, .map, .rle, .cells or .txt",
      outName,
    );
  withExample(
    withInputOptions(command).addOption(engineOption()),
    "gridblast convert table.csv --out table.npy",
  ).action(run);
}
