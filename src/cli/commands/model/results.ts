// What `model` writes of a simulation.
import { Animation } from "../../../files/animation";
import { spelt } from "../../../files/numbers";
import { STATS } from "../../../models/study/batch";
import type { Field, ModelSimulation } from "../../../models/types";
import { type ColormapOptions, type Range, rangeOf } from "../../../picture/colormaps";
import { sizeToLookAt } from "../../boards/picture";
import { note } from "../../failure";
import { type Output, writeParts } from "../../io/output";
import type { Recorder } from "../../running";

/** Node writes no more than 2 GiB at once. */
const PART_BYTES: number = 2 ** 26;

export function statsRow({ generation, fields }: ModelSimulation): number[] {
  return [generation, ...Object.values(fields).flatMap(({ stats }) => STATS.map((name) => stats[name]))];
}

export function reportOf({ generation, fields }: ModelSimulation): string {
  const rows = Object.entries(fields).map(([name, { stats }]) => [
    name,
    ...STATS.map((stat) => `${Number(stats[stat].toPrecision(7))}`),
  ]);
  const table = [["field", ...STATS], ...rows];
  const widths = table[0].map((_, column) => Math.max(...table.map((cells) => cells[column].length)));
  const lines = table.map(([name, ...cells]) => [
    name.padEnd(widths[0]),
    ...cells.map((cell, at) => cell.padStart(widths[at + 1])),
  ]);
  return `generation ${generation}\n${lines.map((cells) => `${cells.join("  ")}\n`).join("")}`;
}

/** An infinity is written as 1e999, which readers of JSON take as one. */
export function jsonOf({ generation, seed, params, fields }: ModelSimulation): string {
  const stats = Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, field.stats]));
  const json = JSON.stringify({ generation, seed, params, fields: stats }, (_, value) =>
    value === Infinity || value === -Infinity ? `${value}` : value,
  );
  return `${json.replace(/:"(-?)Infinity"/g, (_, sign) => `:${sign}1e999`)}\n`;
}

export function writeSave(output: Output, simulation: ModelSimulation): Promise<void> {
  const bytes = simulation.save();
  const parts = Array.from({ length: Math.ceil(bytes.length / PART_BYTES) }, (_, part) =>
    bytes.subarray(part * PART_BYTES, (part + 1) * PART_BYTES),
  );
  return writeParts(output, parts);
}

/** The least and greatest finite value that a field has had. */
export class Extremes {
  private range: Range;

  constructor(range: Range = [Infinity, -Infinity]) {
    this.range = range;
  }

  add(field: Field): void {
    const { min, max } = field.stats;
    this.range = rangeOf(Number.isFinite(min + max) ? Float32Array.of(min, max) : field.toBoard().cells, this.range);
  }

  /** Tells the user what the colours stand for. */
  announce(name: string): Range {
    const [low, high] = this.range[0] > this.range[1] ? [0, 0] : this.range;
    note(`The colours show ${name} from ${spelt(Math.fround(low))} to ${spelt(Math.fround(high))}.`);
    return [low, high];
  }
}

export function frameRecorder(output: Output, field: Field, options: ColormapOptions): Recorder {
  const animation = new Animation(sizeToLookAt, options);
  return { record: () => output.write(animation.frame(field.toBoard())), end: () => output.write(animation.end()) };
}
