import type { Size } from "../board/types";
import type { AxisEdges } from "./edges";
import type { Graph } from "./graph/graph";
import type { ModelCode } from "./wasm/code";

/** A graph, ready for grids of one size. The plain twin needs no code. */
export interface Program {
  readonly graph: Graph;
  readonly size: Size;
  readonly code?: ModelCode;
}

/** Some generations of a program. The fields that it reads are left as they were. */
export interface Job {
  readonly program: Program;
  readonly edges: AxisEdges;
  readonly inputs: Int32Array;
  readonly generation: number;
  readonly generations: number;
  /** By field. */
  readonly from: readonly Float32Array[];
  readonly to: readonly Float32Array[];
}

/**
 * Whether numbers below 2⁻¹²⁶ become 0 as this generation is reached. A field that decays would stay at such numbers for
 * good, and some processors take a hundred times as long over them.
 */
export function isFlushed(generation: number): boolean {
  return generation % 16 === 0;
}

/** Threads run only Wasm, so the graph's nodes need not be sent. */
export function forThreads(program: Program): Program {
  return { ...program, graph: { ...program.graph, nodes: [] } };
}
