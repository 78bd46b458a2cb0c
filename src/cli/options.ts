import { type Command, InvalidArgumentError, Option } from "commander";
import { isIntegerIn } from "../board/checks";
import type { Connectivity } from "../board/types";
import { MAX_SEED } from "../operations/random/stream";
import type { Backend } from "../runtime/kernel";
import { MAX_ROW_BYTES } from "./io/input";

export interface ComputeOptions {
  engine?: Backend;
  out?: string;
}

export interface MapOptions extends ComputeOptions {
  connectivity: Connectivity;
  wrap?: boolean;
  cols?: number;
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

/** A map's cell for one character. */
export function mapCharacter(text: string): number {
  if (!/^[ -~]$/.test(text)) throw new InvalidArgumentError("Expected one printable ASCII character.");
  return text.charCodeAt(0);
}

function connectivity(text: string): Connectivity {
  if (text !== "4" && text !== "8") throw new InvalidArgumentError("Expected 4 or 8.");
  return text === "4" ? 4 : 8;
}

export function seedOption(): Option {
  return new Option("--seed <N>", "0 to 4294967295 (default: random)").argParser(integer(0, MAX_SEED));
}

export function paddingOption(): Option {
  return new Option("--cols <N>", "the width; short rows are padded with spaces").argParser(integer(0, MAX_ROW_BYTES));
}

export function withFile(command: Command): Command {
  return command.argument("[file]", 'the board; none or "-" for standard input');
}

export function withMapOptions(command: Command): Command {
  return command
    .option("--connectivity <4|8>", "whether corners join cells too", connectivity, 4)
    .option("--wrap", "join opposite edges")
    .addOption(paddingOption());
}

export function withExample(command: Command, example: string): Command {
  return command.addHelpText("after", `\nExample:\n  ${example}`);
}

/** The options that every computing command ends with. */
export function withComputeOptions(command: Command, example: string): Command {
  return withExample(command, example)
    .addOption(new Option("--engine <name>", "the kernels to run on").choices(["wasm", "reference"]))
    .option("--out <file>", "write there, only on success; a .png name gives a picture");
}
