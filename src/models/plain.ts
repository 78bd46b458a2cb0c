// The plain twin: one generation, with each operation done for the whole grid before the next.
import type { Size } from "../board/types";
import { AT, COL, CONSTANT, FIELD, INPUT, ROW } from "../generated/models";
import { allocate } from "../host/memory";
import type { Piece } from "../runtime/pieces";
import { placeUnder } from "./edges";
import type { Graph, Node } from "./graph/graph";
import { setGeneration } from "./graph/inputs";
import { OPERATIONS, type Words, wordsOf } from "./graph/operations";
import { isFlushed, type Job, type Program } from "./job";

const LEAST_NORMAL: number = 2 ** -126;

function shift({ program, edges }: Job, { dRow, dCol }: Node, from: Int32Array, to: Int32Array): void {
  const { rows, cols } = program.size;
  for (let row = 0; row < rows; row++) {
    const fromRow = placeUnder(edges.rows, row + dRow, rows);
    for (let col = 0; col < cols; col++) {
      const fromCol = placeUnder(edges.cols, col + dCol, cols);
      to[row * cols + col] = fromRow < 0 || fromCol < 0 ? 0 : from[fromRow * cols + fromCol];
    }
  }
}

function operate(op: number, args: readonly Words[], result: Words): void {
  const { takes, gives, apply } = OPERATIONS[op];
  const [a, b = a, c = a] = args.map((arg) => arg[takes]);
  const to = result[gives];
  for (let cell = 0; cell < to.length; cell++) to[cell] = apply(a[cell], b[cell], c[cell]);
}

function evaluate(job: Job, inputs: Words, node: Node, args: readonly Words[], result: Words): void {
  const { op, word } = node;
  const { rows, cols } = job.program.size;
  const { floats, integers } = result;
  if (op === CONSTANT) integers.fill(word);
  else if (op === INPUT) integers.fill(inputs.integers[word]);
  else if (op === FIELD) floats.set(job.from[word]);
  else if (op === ROW) for (let row = 0; row < rows; row++) integers.fill(row, row * cols, (row + 1) * cols);
  else if (op === COL) for (let cell = 0; cell < integers.length; cell++) integers[cell] = cell % cols;
  else if (op === AT) shift(job, node, args[0].integers, integers);
  else operate(op, args, result);
}

/** The tile is the whole grid. Tells whether the fields stayed free of NaN. */
export function stepTile(job: Job, { rows, cols }: Piece): boolean {
  const { nodes, outputs } = job.program.graph;
  const inputs = wordsOf(new Float32Array(job.inputs.slice().buffer));
  setGeneration(inputs, job.generation);
  // A grid is used again once its last reader is done.
  const lastReader: number[] = [];
  for (const [index, { args }] of nodes.entries()) for (const arg of args) lastReader[arg] = index;
  for (const { node } of outputs) lastReader[node] = Infinity;
  const [values, free]: Words[][] = [[], []];
  for (const [index, node] of nodes.entries()) {
    values.push(free.pop() ?? wordsOf(allocate(Float32Array, rows * cols)));
    evaluate(
      job,
      inputs,
      node,
      node.args.map((arg) => values[arg]),
      values[index],
    );
    for (const arg of new Set(node.args)) if (lastReader[arg] === index) free.push(values[arg]);
  }
  for (const { field, node } of outputs) {
    const { floats } = values[node];
    job.to[field].set(
      isFlushed(job.generation + 1) ? floats.map((x) => (Math.abs(x) < LEAST_NORMAL ? 0 * x : x)) : floats,
    );
  }
  return !outputs.some(({ field }) => job.to[field].includes(Number.NaN));
}

export function programOf(graph: Graph, size: Size, _hints: { isHot: boolean; cacheBytes?: number }): Program {
  return { graph, size };
}

/** The least and greatest cell, and four sums: of every fourth cell from each of the first four. */
export function totalsOf(cells: Float32Array): { min: number; max: number; sums: ArrayLike<number> } {
  const sums = new Float64Array(4);
  let [min, max] = [Infinity, -Infinity];
  for (let cell = 0; cell < cells.length; cell++) {
    sums[cell % 4] += cells[cell];
    min = Math.min(min, cells[cell]);
    max = Math.max(max, cells[cell]);
  }
  return { min, max, sums };
}
