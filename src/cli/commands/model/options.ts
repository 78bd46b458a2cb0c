// The options that `model` and `study` share, and the readers of their values.
import { type Command, InvalidArgumentError, Option } from "commander";
import { numberIn } from "../../../files/csv/layout";
import type { ModelEdges } from "../../../models/edges";
import { COLORMAP_NAMES, type Colormap, type Range } from "../../../picture/colormaps";
import { BAD_USAGE, Failure } from "../../failure";
import {
  type ComputeOptions,
  colors,
  generationsOption,
  integer,
  repeated,
  seedOption,
  threadsOption,
  withReadingOptions,
} from "../../options";
import type { Pace } from "../../running";

export type Named<Value> = [name: string, value: Value];

export interface SharedOptions extends ComputeOptions, Pace {
  rows?: number;
  cols?: number;
  field?: Named<string>[];
  noData?: number;
  header?: boolean;
  shades?: boolean;
  edges?: ModelEdges;
  seed?: number;
}

const MAX_VALUES = 1_000_000;

export function decimal(text: string): number {
  const value = text.includes(",") ? undefined : numberIn(text.trim());
  if (value === undefined || Number.isNaN(value))
    throw new InvalidArgumentError("Expected a number, such as 0.5 or -1e-3.");
  return value;
}

/** A list, or so many even steps from one number to another. */
export function sweep(text: string): number[] {
  const parts = text.split(":");
  if (parts.length === 1) return text.split(",").map(decimal);
  if (parts.length !== 3 || !/^\d+$/.test(parts[2]))
    throw new InvalidArgumentError("Expected values such as 1,2,3, or FROM:TO:COUNT, such as 0:1:11 for tenths.");
  const [from, to, length] = [decimal(parts[0]), decimal(parts[1]), integer(2, MAX_VALUES)(parts[2])];
  // Fifteen digits turn 0.30000000000000004 back into 0.3.
  return Array.from({ length }, (_, step) =>
    Number(((from * (length - 1 - step) + to * step) / (length - 1)).toPrecision(15)),
  );
}

export function named<Value>(
  parse: (text: string) => Value,
): (text: string, earlier?: Named<Value>[]) => Named<Value>[] {
  return repeated((text): Named<Value> => {
    const [, name, value] = /^\s*([^=]+?)\s*=(.+)$/s.exec(text) ?? [];
    if (!name) throw new InvalidArgumentError("Expected a name, = and a value.");
    return [name, parse(value)];
  });
}

export function byName<Value>(option: string, entries: readonly Named<Value>[] = []): Record<string, Value> {
  const twice = entries.find(([name], index) => entries.findIndex(([other]) => other === name) < index);
  if (twice) throw new Failure(`${option} gives ${twice[0]} twice`, BAD_USAGE);
  return Object.fromEntries(entries);
}

export function range(text: string): Range {
  const ends = text.split(/[,:]/).map(decimal);
  if (ends.length === 2 && ends.every(Number.isFinite) && ends[0] <= ends[1]) return [ends[0], ends[1]];
  throw new InvalidArgumentError("Expected LOW,HIGH, the lower first.");
}

export function colormap(text: string): Colormap {
  if (COLORMAP_NAMES.includes(text)) return text as Colormap;
  if (text.includes(",")) return colors(text);
  throw new InvalidArgumentError(`Expected ${COLORMAP_NAMES.join(", ")}, or colours such as 000,f80,fff.`);
}

function edges(text: string): ModelEdges {
  const [, rows, cols] = /^(nearest|zero|wrap)(?:,(nearest|zero|wrap))?$/.exec(text) ?? [];
  if (rows) return (cols ? { rows, cols } : rows) as ModelEdges;
  throw new InvalidArgumentError(
    "Expected nearest, zero or wrap; or two, for past the rows and the columns, such as zero,wrap.",
  );
}

export function withModelOptions(command: Command, param: Option): Command {
  const noData = new Option(
    "--no-data <X>",
    "what a raster's empty cells become (default: they are refused)",
  ).argParser(decimal);
  // It names the missing data, and negates nothing.
  noData.negate = false;
  command
    .addOption(generationsOption())
    .option("--rows <N>", "the grid's height (default: that of the fields)", integer(1))
    .option("--cols <N>", "its width", integer(1))
    .addOption(param)
    .option("--field <NAME=FILE>", "a field's first values: a file in any format, or a number", named(String))
    .addOption(noData);
  return withReadingOptions(command)
    .option("--edges <E>", "nearest, zero or wrap, or two such as zero,wrap (default: the model's)", edges)
    .addOption(seedOption())
    .addOption(threadsOption());
}
