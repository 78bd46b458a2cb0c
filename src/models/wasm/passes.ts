// A graph as a few loops over the cells. A value that is read at an offset needs a plane of its own, so whatever reads it
// goes in a later pass. All the rest is fused, and stays in registers.
import type { Size } from "../../board/types";
import { AT, COL, FIELD, FIXED, LOAD, ROW, SOURCE, STORE, TARGET } from "../../generated/models";
import type { Graph, Node } from "../graph/graph";

/** A value for every cell of a window. */
export interface Plane {
  readonly area: number;
  index: number;
  /** Where its first cell lies, if it is written straight to where a field will have it. */
  readonly shift: readonly [dRow: number, dCol: number];
  /** How far past a tile's own cells it is read. */
  lead: Size;
}

/** A node whose arguments are earlier steps. A load or a store has a plane. */
export interface Step extends Node {
  readonly plane?: Plane;
}

export interface Pass {
  /** First those that are the same for every cell, then for a whole row, then the rest. */
  readonly steps: readonly Step[];
  readonly firstOfRow: number;
  readonly firstOfCell: number;
  /** How far past its sides each plane is read. */
  readonly margins: ReadonlyMap<Plane, Size>;
  /** How far past a tile's own cells the results are needed. */
  readonly lead: Size;
}

export interface Schedule {
  readonly passes: readonly Pass[];
  /** The fields that are read. Those that change have the same index in the source as in the target. */
  readonly sources: ReadonlyMap<number, Plane>;
  readonly fixedPlanes: number;
  /** How far a generation feels. */
  readonly reach: Size;
}

const [SAME_EVERYWHERE, SAME_IN_ROW, BY_CELL] = [0, 1, 2];
/** Each pass works out its own hoisted values, so a longer chain of them is kept in planes like any other. */
const MAX_HOISTED_DEPTH = 200;
export const NO_REACH: Size = { rows: 0, cols: 0 };

export function furthest(a: Size, b: Size): Size {
  return { rows: Math.max(a.rows, b.rows), cols: Math.max(a.cols, b.cols) };
}

export function beyond({ rows, cols }: Size, dRow: number, dCol: number): Size {
  return { rows: rows + Math.abs(dRow), cols: cols + Math.abs(dCol) };
}

const planeIn = (area: number, index: number, dRow: number = 0, dCol: number = 0): Plane => ({
  area,
  index,
  shift: [dRow, dCol],
  lead: NO_REACH,
});

/** Which pass works out each node, and which nodes a later pass has to read back. */
function placeNodes({ nodes, outputs }: Graph): { levels: number[]; homes: number[]; kept: Set<number> } {
  const [levels, earliest, depths]: number[][] = [[], [], []];
  const kept = new Set<number>();
  for (const { op, args } of nodes) {
    const needsPlane = op === AT && nodes[args[0]].op !== FIELD;
    if (needsPlane) kept.add(args[0]);
    depths.push(1 + Math.max(0, ...args.map((arg) => depths[arg])));
    const isByCell = op === FIELD || op === AT || op === COL || depths[depths.length - 1] > MAX_HOISTED_DEPTH;
    const own = isByCell ? BY_CELL : op === ROW ? SAME_IN_ROW : SAME_EVERYWHERE;
    levels.push(Math.max(own, ...args.map((arg) => levels[arg])));
    earliest.push(Math.max(0, ...args.map((arg) => earliest[arg])) + (needsPlane ? 1 : 0));
  }
  // What the fields alone decide waits for its first use. The rest is done at once, so that its planes are soon free.
  const homes = earliest.map((pass, index) => (pass > 0 || kept.has(index) ? pass : Infinity));
  for (const { node } of outputs) homes[node] = earliest[node];
  for (let index = nodes.length - 1; index >= 0; index--) {
    for (const arg of nodes[index].args) homes[arg] = Math.min(homes[arg], homes[index]);
  }
  for (const [index, { args }] of nodes.entries()) {
    for (const arg of args) if (homes[arg] < homes[index] && !isRedone(nodes[arg], levels[arg])) kept.add(arg);
  }
  return { levels, homes, kept };
}

/** Whether each pass works it out for itself, since that costs no more than a load. */
function isRedone({ op }: Node, level: number): boolean {
  return level < BY_CELL || op === FIELD || op === AT || op === COL;
}

/** The outputs that only move a value which nothing else needs, as a lattice gas streams. They take no loop. */
function movesOf({ nodes, outputs }: Graph): Set<number> {
  const uses = nodes.map(() => 0);
  for (const used of [...nodes.flatMap(({ args }) => args), ...outputs.map(({ node }) => node)]) uses[used]++;
  const isMove = (node: number, [from] = nodes[node].args): boolean =>
    nodes[node].op === AT && uses[node] === 1 && uses[from] === 1 && nodes[from].op !== FIELD;
  return new Set(outputs.map(({ node }) => node).filter((node) => isMove(node)));
}

class Scheduler {
  readonly sources: Map<number, Plane> = new Map();
  fixedPlanes: number = 0;
  /** For each pass, the nodes that it writes out. */
  readonly roots: number[][] = [];
  private readonly nodes: readonly Node[];
  private readonly levels: readonly number[];
  private readonly homes: readonly number[];
  private readonly moves: ReadonlySet<number>;
  /** Where each node is written. It is read from the first. */
  private readonly planes: Map<number, Plane[]> = new Map();
  private readonly free: number[] = [];

  constructor(graph: Graph) {
    const { nodes, outputs } = graph;
    const { levels, homes, kept } = placeNodes(graph);
    this.nodes = nodes;
    this.levels = levels;
    this.homes = homes;
    this.moves = movesOf(graph);
    const changing = new Map(outputs.map(({ field }, index) => [field, index]));
    for (const { op, word: field } of nodes) {
      const index = changing.get(field);
      if (op === FIELD)
        this.sources.set(field, index === undefined ? planeIn(FIXED, this.fixedPlanes++) : planeIn(SOURCE, index));
    }
    for (const [index, { node }] of outputs.entries()) {
      const { args, dRow, dCol } = nodes[node];
      if (this.moves.has(node)) this.planes.set(args[0], [planeIn(TARGET, index, -dRow, -dCol)]).set(node, []);
      else this.planes.set(node, [...(this.planes.get(node) ?? []), planeIn(TARGET, index)]);
    }
    for (const node of kept) if (!this.planes.has(node)) this.planes.set(node, [planeIn(FIXED, -1)]);
    for (const node of this.planes.keys()) {
      this.roots[homes[node]] ??= [];
      this.roots[homes[node]].push(node);
    }
  }

  /** Called from the last pass to the first, so that a plane is taken at its last use, and free before it is written. */
  pass(number: number): Pass {
    const { nodes, levels } = this;
    const roots = this.roots[number] ?? [];
    const written = roots.flatMap((root) => this.planesOf(root));
    const lead = written.map((plane) => plane.lead).reduce(furthest, NO_REACH);
    const margins = new Map<Plane, Size>();
    const loads = new Map<number, Step>();
    const needed = new Set(roots);
    for (const index of needed) {
      const load = this.loadOf(index, number);
      if (!load) for (const arg of nodes[index].args) needed.add(arg);
      if (!load) continue;
      const { plane, dRow, dCol } = load;
      loads.set(index, load);
      if (plane.index < 0) plane.index = this.free.pop() ?? this.fixedPlanes++;
      plane.lead = furthest(plane.lead, beyond(lead, dRow, dCol));
      if (dRow || dCol) margins.set(plane, furthest(margins.get(plane) ?? NO_REACH, beyond(NO_REACH, dRow, dCol)));
    }
    for (const { area, index } of written) if (area === FIXED) this.free.push(index);

    const order = [...needed].filter((index) => !this.moves.has(index)).sort((a, b) => levels[a] - levels[b] || a - b);
    const steps: Step[] = [];
    const stepOf = new Map<number, number>();
    const store = (index: number): void => {
      const args = [stepOf.get(index) as number];
      for (const plane of this.planesOf(index)) steps.push({ op: STORE, args, word: 0, dRow: 0, dCol: 0, plane });
    };
    const isRoot = new Set(roots);
    for (const index of order) {
      stepOf.set(index, steps.length);
      steps.push(
        loads.get(index) ?? { ...nodes[index], args: nodes[index].args.map((arg) => stepOf.get(arg) as number) },
      );
      if (isRoot.has(index) && levels[index] === BY_CELL) store(index);
    }
    for (const root of roots) if (levels[root] < BY_CELL) store(root);
    const countBelow = (level: number): number => order.filter((index) => levels[index] < level).length;
    return { steps, firstOfRow: countBelow(SAME_IN_ROW), firstOfCell: countBelow(BY_CELL), margins, lead };
  }

  private planesOf(node: number): Plane[] {
    return this.planes.get(node) as Plane[];
  }

  /** How a pass reads a node from memory, unless it works it out. */
  private loadOf(index: number, pass: number): Required<Step> | undefined {
    const node = this.nodes[index];
    const isEarlier = this.homes[index] < pass && !isRedone(node, this.levels[index]);
    if (node.op !== AT && node.op !== FIELD && !isEarlier) return undefined;
    const from = node.op === AT ? node.args[0] : index;
    const { op, word } = this.nodes[from];
    const plane = op === FIELD ? (this.sources.get(word) as Plane) : this.planesOf(from)[0];
    return { ...node, op: LOAD, args: [], plane };
  }
}

export function scheduleOf(graph: Graph): Schedule {
  const scheduler = new Scheduler(graph);
  const passes = [...scheduler.roots.keys()].reverse().map((number) => scheduler.pass(number));
  const { sources, fixedPlanes } = scheduler;
  const reach = [...passes, ...sources.values()].map(({ lead }) => lead).reduce(furthest, NO_REACH);
  return { passes: passes.reverse(), sources, fixedPlanes, reach };
}
