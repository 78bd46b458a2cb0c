import { type Command, InvalidArgumentError, Option } from "commander";
import { isIntegerIn } from "../board/checks";
import type { Connectivity } from "../board/types";
import type { BoardFormat } from "../files/registry";
import { FORMAT_NAMES } from "../files/registry";
import { MAX_SEED } from "../operations/random/stream";
import { MAX_THREADS } from "../parallel/pool";
import type { Backend } from "../runtime/kernel";
import { outName } from "./boards/out-name";
import { MAX_ROW_BYTES } from "./io/input";

export interface ComputeOptions {
  engine?: Backend;
  out?: string;
}

export interface InputOptions extends ComputeOptions {
  format?: BoardFormat;
  cols?: number;
  header?: boolean;
  shades?: boolean;
}

export interface MapOptions extends InputOptions {
  connectivity: Connectivity;
  wrap?: boolean;
  walls?: string[];
}

export type Place = [row: number, col: number];

export function integer(least: number, most: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text: string): number => {
    if (/^\d+$/.test(text) && isIntegerIn(Number(text), least, most)) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
  };
}

export function place(text: string): Place {
  const match = /^\s*(\d+)\s*,\s*(\d+)\s*$/.exec(text);
  if (!match) throw new InvalidArgumentError("Expected ROW,COL, counted from 0, such as 2,5.");
  return [Number(match[1]), Number(match[2])];
}

/** Only the file tells whether this is a character or a number. */
export function paint(text: string): string {
  if (/^[^\p{Cc}\p{Zl}\p{Zp}]+$/u.test(text)) return text;
  throw new InvalidArgumentError("Expected one printable character for a text map, and a number otherwise.");
}

export function list(text: string): string {
  if (text === "")
    throw new InvalidArgumentError("Expected characters for a text map, and numbers with commas otherwise.");
  return text;
}

export function colors(text: string): string[] {
  const items = text.split(",").map((item) => item.trim().replace(/^#?/, "#"));
  if (items.every((item) => /^#([\da-f]{3}){1,2}$/i.test(item))) return items;
  throw new InvalidArgumentError("Expected colours such as f80 or ff8800, with commas between them.");
}

/** For an option that may be given several times. */
export function repeated<Value>(parse: (text: string) => Value): (text: string, earlier?: Value[]) => Value[] {
  return (text: string, earlier: Value[] = []): Value[] => [...earlier, parse(text)];
}

function connectivity(text: string): Connectivity {
  if (text !== "4" && text !== "8") throw new InvalidArgumentError("Expected 4 or 8.");
  return text === "4" ? 4 : 8;
}

export function seedOption(): Option {
  return new Option("--seed <N>", "0 to 4294967295 (default: random)").argParser(integer(0, MAX_SEED));
}

export function generationsOption(): Option {
  return new Option("--generations <N>", "how many to run").argParser(integer(0)).makeOptionMandatory();
}

export function threadsOption(): Option {
  const about = "the most threads to use (default: the machine's cores, on a large run)";
  return new Option("--threads <N>", about).argParser(integer(1, MAX_THREADS));
}

export function everyOption(
  about: string = "the generations between those rows, and between the frames of --out NAME.gif (default: 1)",
): Option {
  return new Option("--every <N>", about).argParser(integer(1));
}

export function paddingOption(): Option {
  return new Option("--cols <N>", "the width; short rows are padded with spaces").argParser(integer(0, MAX_ROW_BYTES));
}

export function withFile(command: Command): Command {
  return command.argument("[file]", 'the board; none or "-" for standard input');
}

export function withInputOptions(command: Command): Command {
  const format = new Option("--format <F>", "the file's format (default: told from its content)").choices(FORMAT_NAMES);
  return withReadingOptions(command.addOption(format).addOption(paddingOption()));
}

export function withReadingOptions(command: Command): Command {
  return command
    .option("--header", "a table's first row names its columns")
    .option("--no-header", "it is a row")
    .option("--shades", "read a PNG or PNM as the greys that it shows, from 0 (black) to 255");
}

export function withMapOptions(command: Command): Command {
  return withInputOptions(
    command
      .option(
        "--walls <LIST>",
        "makes every other cell open: characters for a text map, or numbers with commas",
        repeated(list),
      )
      .option("--connectivity <4|8>", "whether corners join cells too", connectivity, 4)
      .option("--wrap", "join opposite edges"),
  );
}

export function engineOption(): Option {
  return new Option("--engine <name>", "the kernels to run on").choices(["wasm", "reference"]);
}

export function withExample(command: Command, example: string): Command {
  return command.addHelpText("after", `\nExample:\n  ${example}`);
}

/** The options that every computing command ends with. */
export function withComputeOptions(command: Command, example: string, ownExtensions: readonly string[] = []): Command {
  return withExample(command, example)
    .addOption(engineOption())
    .option(
      "--out <file>",
      "write there, only on success, in the name's format; .png gives a picture",
      outName(ownExtensions),
    );
}
