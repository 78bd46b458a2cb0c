// From a user's options to what a run needs.
import { checkInteger } from "../board/checks";
import { checkOptions } from "../board/options";
import type { Size } from "../board/types";
import { GridError } from "../errors/grid-error";
import { CONSTANT } from "../generated/models";
import { currentRuntime } from "../runtime/current";
import type { Kernel, Runtime } from "../runtime/kernel";
import { selectRuntime } from "../runtime/select";
import { checkFloat, checkGrid, checkNumberBoard, checkRun, namedEntries } from "./checks";
import { definitionOf } from "./define";
import { byAxis, checkedEdges, type ModelEdges } from "./edges";
import type { Graph } from "./graph/graph";
import { bits, constantOf } from "./graph/terms";
import type { Program } from "./job";
import { programOf, stepTile, totalsOf } from "./plain";
import type { Definition } from "./read";
import type { Machine, Setup } from "./run";
import type { EngineChoice, ModelOptions, NumberBoard } from "./types";
import { programDriver, stepDriver, totalsDriver } from "./wasm/driver";

const PROGRAM: Kernel<typeof programOf> = { plain: programOf, driver: programDriver };
const STEP_TILE: Kernel<typeof stepTile> = { plain: stepTile, driver: stepDriver };
const TOTALS: Kernel<typeof totalsOf> = { plain: totalsOf, driver: totalsDriver };

export const MODEL_OPTIONS: readonly string[] = [
  "model",
  "params",
  "fields",
  "edges",
  "seed",
  "generation",
  "backend",
  "module",
];

/** First values are compiled only for so many cells. */
const HOT_CELLS: number = 2 ** 19;

export interface Prepared {
  readonly definition: Definition;
  readonly edges: ModelEdges;
  readonly machine: Machine;
  readonly setup: Setup;
}

/** Each runtime has a Wasm memory, of which a host has few. So there is one for each choice, and not for each run. */
const runtimes: WeakMap<object, Map<unknown, Runtime>> = new WeakMap();

export function runtimeFor({ backend, module }: EngineChoice): Runtime {
  if (backend === undefined && module === undefined) return currentRuntime();
  const key = module ?? runtimes;
  const runtime = runtimes.get(key)?.get(backend) ?? selectRuntime(backend, module as WebAssembly.Module);
  runtimes.set(key, (runtimes.get(key) ?? new Map()).set(backend, runtime));
  return runtime;
}

/** The program that each graph had last, since runs tend to come in numbers on one grid. */
const programs: WeakMap<Graph, { runtime: Runtime; key: string; program: Program }> = new WeakMap();

function programFor(runtime: Runtime, graph: Graph, size: Size, isHot: boolean): Program {
  const [last, key] = [programs.get(graph), `${size.rows} ${size.cols} ${isHot}`];
  if (last?.runtime === runtime && last.key === key) return last.program;
  const program = runtime.run(PROGRAM, graph, size, { isHot, cacheBytes: runtime.limits?.cacheBytes });
  programs.set(graph, { runtime, key, program });
  return program;
}

function sizeOf(source: Size): Size {
  const isBoard = typeof source === "object" && source !== null && "cells" in source;
  const { rows, cols } = isBoard ? source : checkOptions("a simulation's size", source, ["rows", "cols"]);
  return { rows, cols };
}

function givenStart(name: string, value: number | NumberBoard, { rows, cols }: Size): number | ArrayLike<number> {
  if (typeof value !== "object" || value === null) {
    checkFloat(`the field ${name}`, value);
    return value;
  }
  checkNumberBoard(`the field ${name}`, value);
  if (value.rows === rows && value.cols === cols) return value.cells;
  throw new GridError(
    "INVALID_ARGUMENT",
    `the field ${name} is ${value.rows}×${value.cols}, but the grid is ${rows}×${cols}`,
  );
}

export function prepare(source: Size, options: Omit<ModelOptions, "params" | "seed">, runs: number = 1): Prepared {
  const definition = definitionOf(options.model);
  const { fields = {}, generation = 0 } = options;
  const size = sizeOf(source);
  const edges = checkedEdges(options.edges === undefined ? (definition.edges ?? "zero") : options.edges);
  checkGrid(definition, size, byAxis(edges));
  checkInteger("generation", generation, 0);
  checkRun(definition, generation, 0);
  const given = new Map(
    namedEntries("fields", fields, definition).map(([name, value]) => [name, givenStart(name, value, size)]),
  );
  const runtime = runtimeFor(options);
  const starts = definition.starts.map((graph, field) => {
    const [{ op, word }] = graph.nodes;
    const constant = op === CONSTANT && graph.nodes.length === 1 ? constantOf(bits(word)) : Number.NaN;
    return (
      given.get(definition.fields[field]) ??
      (Number.isNaN(constant)
        ? programFor(runtime, graph, size, runs * size.rows * size.cols >= HOT_CELLS)
        : (constant as number))
    );
  });
  const step = programFor(runtime, definition.step, size, true);
  return {
    definition,
    edges,
    machine: {
      stepTile: (job, tile) => runtime.run(STEP_TILE, job, tile),
      totalsOf: (cells) => runtime.run(TOTALS, cells),
    },
    setup: { names: definition.fields, starts, step, edges: byAxis(edges), generation },
  };
}
