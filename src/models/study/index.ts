import { checkInteger, invalidArgument } from "../../board/checks";
import { checkOptions } from "../../board/options";
import type { Size } from "../../board/types";
import { GridError } from "../../errors/grid-error";
import { checkHeap } from "../../host/heap";
import { seedOrRandom } from "../../operations/random/stream";
import { checkedOptions, PARALLEL_OPTIONS } from "../../parallel/options";
import { checkFloat, checkRun, namedEntries } from "../checks";
import { definitionOf } from "../define";
import type { Definition } from "../read";
import { MODEL_OPTIONS, prepare } from "../setup";
import type { StudyOptions, StudyRow } from "../types";
import { type Plan, STATS } from "./batch";
import { Lanes, type Share } from "./lanes";

const STUDY_OPTIONS: readonly string[] = [...MODEL_OPTIONS, ...PARALLEL_OPTIONS, "runs", "generations", "every"];
const RUN_COLUMNS: readonly string[] = ["run", "seed", "generation"];
/** A number in a row, with its share of the row itself. */
const VALUE_BYTES = 40;

export interface Study extends Omit<Share, "first" | "end" | "deliver"> {
  /** Those of a reading. */
  readonly columns: readonly string[];
  /** Of all the combinations. */
  readonly runs: number;
}

export function statColumns(fields: readonly string[]): string[] {
  return fields.flatMap((field) => STATS.map((stat) => `${field}.${stat}`));
}

function sweepsOf(definition: Definition, { params = {}, runs = 1 }: StudyOptions): [Plan["sweeps"], total: number] {
  const sweeps = new Map([...definition.params].map(([name, { value }]) => [name, { values: [value], period: 1 }]));
  let period = runs;
  for (const [name, given] of namedEntries("params", params, definition).reverse()) {
    const isList = Array.isArray(given) || ArrayBuffer.isView(given);
    const values = isList ? Array.from(given as ArrayLike<number>) : [given as number];
    if (values.length === 0)
      throw invalidArgument(`the parameter ${name}`, "a number, or an array of at least one", given);
    for (const value of values) checkFloat(`the parameter ${name}`, value);
    sweeps.set(name, { values, period });
    period *= values.length;
  }
  if (!Number.isSafeInteger(period)) throw new GridError("TOO_LARGE", `a study of ${period} runs is too many to count`);
  return [[...sweeps.values()], period];
}

/** Refuses rows that would not fit in memory, for so many runs at once. */
function checkRows({ columns, plan: { generations, every } }: Study, runs: number): void {
  const rows = runs * (every ? 1 + Math.ceil(generations / every) : 1);
  checkHeap({ bytes: rows * columns.length * VALUE_BYTES, items: rows }, () => [
    `a table of ${rows} rows`,
    "make fewer runs, or raise every",
  ]);
}

export function planStudy(size: Size, options: StudyOptions): Study {
  const { model, runs = 1, generations, every } = checkOptions("study", options, STUDY_OPTIONS);
  const { threads, signal } = checkedOptions(options);
  const definition = definitionOf(model);
  checkInteger("runs", runs, 1, 2 ** 32);
  if (every !== undefined) checkInteger("every", every, 1);
  const names = [...definition.params.keys()];
  const taken = names.find((name) => name === "diverged" || RUN_COLUMNS.includes(name));
  if (taken)
    throw new GridError(
      "INVALID_ARGUMENT",
      `a study's table has its own column "${taken}"; give that parameter another name`,
    );
  const [sweeps, total] = sweepsOf(definition, options);
  const { machine, setup } = prepare(size, options, total);
  checkRun(definition, setup.generation, generations);
  // The caller's boards may change while the study runs.
  const starts = setup.starts.map((start) =>
    typeof start === "object" && "length" in start ? new Float32Array(start) : start,
  );
  const plan = { setup: { ...setup, starts }, sweeps, runs, seed: seedOrRandom(options.seed), generations, every };
  const columns = [...names, ...RUN_COLUMNS, ...statColumns(definition.fields), "diverged"];
  const planned = { machine, plan, threads, signal, columns, runs: total };
  checkRows(planned, 1);
  return planned;
}

/** Runs a model for every combination of some parameters, across the cores, and gives a table of its fields' stats. */
export async function study(size: Size, options: StudyOptions): Promise<StudyRow[]> {
  const planned = planStudy(size, options);
  const { columns, runs, signal } = planned;
  checkRows(planned, runs);
  if (signal?.aborted) throw signal.reason;
  const table: StudyRow[] = [];
  const blank = Object.fromEntries(columns.slice(0, -1).map((name) => [name, 0.5]));
  function deliver(readings: number[][], done: number): void {
    for (const reading of readings) {
      const row = { ...blank } as StudyRow;
      for (let column = 0; column < columns.length - 1; column++) row[columns[column]] = reading[column];
      table.push(reading[columns.length - 1] ? Object.assign(row, { diverged: true }) : row);
    }
    options.onProgress?.(done, runs);
  }
  await new Lanes({ ...planned, first: 0, end: runs, deliver }).run();
  return table;
}
