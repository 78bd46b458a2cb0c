import type { Command } from "commander";
import type { OpenFile } from "../../files/open";
import { openAsNumbers } from "../../files/open";
import { holds, TARGETS_BY_EXTENSION } from "../../files/registry";
import type { BoardToWrite, FileBoard } from "../../files/types";
import { valuesIn } from "../../operations/cells";
import { sampleOf } from "../boards/open";
import { extensionOf, listedExtensions, outName } from "../boards/out-name";
import { printedFormat, writeAs } from "../boards/write";
import { concerning, Failure } from "../failure";
import { Input } from "../io/input";
import { withOutput } from "../io/output";
import { engineOption, type InputOptions, withExample, withFile, withInputOptions } from "../options";

interface Options extends InputOptions {
  out: string;
}

function fitsText(file: OpenFile<BoardToWrite>): boolean {
  if (file.empty || file.board.cells.BYTES_PER_ELEMENT > 1) return false;
  const fits = (value: number): boolean => (holds(file, "states") ? value <= 1 : value >= 32 && value < 127);
  return holds(file, "characters") || valuesIn(file.board as FileBoard).every(fits);
}

async function run(name: string | undefined, options: Options): Promise<void> {
  const input = new Input(name);
  const sample = await sampleOf(input, { ...options, prefersPattern: extensionOf(name) === "cells" });
  const file = concerning(input.name, () => openAsNumbers(sample, input.note));
  if (file.format === "text" && file.board.rows === 0) throw new Failure(`${input.name} is empty`);
  // Here a PNG is the data, and .txt is a text map if the cells are characters.
  const named = TARGETS_BY_EXTENSION.get(extensionOf(options.out));
  const target = named && (named.format !== "text" || fitsText(file)) ? named : printedFormat(file);
  await withOutput(options.out, (output) => writeAs(output, file, target));
}

export function addConvert(program: Command): void {
  const command = withFile(program.command("convert"))
    .description("write a board in another format")
    .requiredOption("--out <file>", `a name in one of ${listedExtensions()}`, outName());
  withExample(
    withInputOptions(command).addOption(engineOption()),
    "gridblast convert table.csv --out table.npy",
  ).action(run);
}
