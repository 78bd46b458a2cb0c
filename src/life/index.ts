import { asSigned } from "../board/board";
import { checkAnyBoard, checkChoice, checkInteger, invalidArgument } from "../board/checks";
import { checkOptions } from "../board/options";
import type { AnyBoard, Size } from "../board/types";
import { GridError } from "../errors/grid-error";
import { checkHeap } from "../host/heap";
import { seedOrRandom } from "../operations/random/stream";
import { bound } from "../runtime/binding";
import type { Runtime } from "../runtime/kernel";
import { bytesOf, concatBytes, stringOf, type Text } from "../text/encoding";
import { STEP_BYTES } from "./bytes";
import { checkStates, loadBoard, loadSoup, storeBoard, wakeSources } from "./cells";
import { Clock } from "./clock";
import { fillsEmptySpace, planesOf, type Rule } from "./rule";
import { checkGenerations, LifeSimulation, WRITE } from "./simulation";
import { type Pattern, parsePattern } from "./text/pattern";
import { CONWAY_NAME, parseRule, ruleName } from "./text/rule-name";
import { boardAsRle } from "./text/write-rle";
import { EDGES, type Edges, MAX_COORDINATE } from "./tiling";
import type { Simulation } from "./types";
import { World, type WorldLimits } from "./world";

/** 131,072². A Generations rule shares them among the bits of its states. */
const MAX_LIFE_CELLS: number = 2 ** 34;

/** Past this many, going to bits and back pays. */
const GENERATIONS_ON_BYTES = 3;

export interface LifeOptions {
  /** `"B3/S23"` by default. Spelt as in Golly: `"B36/S23"`, `"23/36"`, `"345/2/4"`; a final V counts four neighbours. */
  rule?: string;
  /** `"dead"` by default. */
  edges?: Edges;
}

export interface SoupOptions extends LifeOptions {
  /** The share of cells that start alive; 0 by default. */
  density?: number;
  seed?: number;
}

/** Life-like and Generations rules. A cell is 0 (dead), 1 (alive) or, under a Generations rule, higher (dying). */
export interface Life {
  /** Runs generations on a board, in place. For more than a few calls, or the endless plane, use `create`. */
  step(board: AnyBoard, generations?: number, options?: LifeOptions): void;
  /** A simulation of a copy of the board. */
  create(board: AnyBoard, options?: LifeOptions): Simulation;
  /** An empty or random simulation, of up to 2³⁴ cells. */
  create(size: Size, options?: SoupOptions): Simulation;
  /** Reads a pattern in RLE or `.cells`. Pass the result to `create` as both its board and its options. */
  parse(text: Text): Pattern;
  /** Writes RLE. A simulation gives its own rule and edges. */
  format(source: AnyBoard | Simulation, options?: LifeOptions): string;
  /** `format` as bytes, at any size. */
  formatBytes(source: AnyBoard | Simulation, options?: LifeOptions): Uint8Array;
}

/** With `board`, so that a parsed pattern can serve as the options. */
const OPTIONS: readonly string[] = ["rule", "edges", "board"];
const SOUP_OPTIONS: readonly string[] = ["rule", "edges", "density", "seed"];

function ruleOf(name: string = CONWAY_NAME): Rule {
  if (typeof name !== "string") throw invalidArgument("rule", 'a string such as "B3/S23"', name);
  return parseRule(name, (message) => new GridError("INVALID_ARGUMENT", message));
}

function settingsOf(options: LifeOptions): [Rule, Edges] {
  const rule = ruleOf(options.rule);
  const { edges = "dead" } = options;
  checkChoice("edges", edges, EDGES);
  if (edges === "grow" && fillsEmptySpace(rule)) {
    const message = `the B0 in ${ruleName(rule)} would fill the endless plane; set edges to "dead", "alive" or "wrap"`;
    throw new GridError("INVALID_ARGUMENT", message);
  }
  return [rule, edges];
}

function checkLifeSize({ rows, cols }: Size, rule: Rule): void {
  checkInteger("rows", rows, 0);
  checkInteger("cols", cols, 0);
  const most = Math.floor(MAX_LIFE_CELLS / planesOf(rule));
  if (rows * cols > most || Math.max(rows, cols) > MAX_COORDINATE) {
    const limit = `${most} cells under ${ruleName(rule)}, and ${MAX_COORDINATE} rows or columns`;
    throw new GridError("TOO_LARGE", `a ${rows}×${cols} simulation is past the limit of ${limit}`);
  }
}

/** A board's or a simulation's RLE, a slice at a time. */
export function rleOf(source: AnyBoard | Simulation, { rule, edges }: LifeOptions): Iterable<Uint8Array> {
  if (edges !== undefined) checkChoice("edges", edges, EDGES);
  if (typeof source === "object" && source !== null && WRITE in source) {
    const simulation = source as LifeSimulation;
    if (rule !== undefined && ruleName(ruleOf(rule)) !== simulation.rule) {
      throw invalidArgument("rule", `the simulation's own, "${simulation.rule}", or left out`, rule);
    }
    return simulation[WRITE](edges ?? simulation.edges);
  }
  const board = source as AnyBoard;
  checkAnyBoard(board);
  checkStates(board, ruleOf(rule));
  return boardAsRle(asSigned(board), ruleOf(rule), edges);
}

export function createLife(runtime: Runtime, limits?: WorldLimits): Life {
  function worldOf(board: AnyBoard, rule: Rule, edges: Edges): World {
    const world = new World(runtime, { rows: board.rows, cols: board.cols }, rule, edges, limits);
    loadBoard(world, board);
    wakeSources(world);
    return world;
  }

  function soupOf(size: Size, options: SoupOptions): World {
    const [rule, edges] = settingsOf(options);
    const { density = 0 } = options;
    const { rows, cols } = size;
    checkLifeSize({ rows, cols }, rule);
    if (typeof density !== "number" || !(density >= 0 && density <= 1)) {
      throw invalidArgument("density", "a number from 0 to 1", density);
    }
    const seed = seedOrRandom(options.seed);
    const world = new World(runtime, { rows, cols }, rule, edges, limits);
    if (density > 0) loadSoup(world, density, seed);
    wakeSources(world);
    return world;
  }

  function bytesFor(caller: string, source: AnyBoard | Simulation, options: LifeOptions): Uint8Array {
    return concatBytes([...rleOf(source, checkOptions(caller, options, OPTIONS))]);
  }

  return {
    step(board: AnyBoard, generations: number = 1, options: LifeOptions = {}): void {
      checkAnyBoard(board);
      checkGenerations(generations, 0);
      const checked = checkOptions("life.step", options, OPTIONS);
      if (checked.edges === "grow") {
        throw new GridError("INVALID_ARGUMENT", 'a board cannot grow in place; use life.create for edges "grow"');
      }
      const [rule, edges] = settingsOf(checked);
      if (board.cells.length === 0) return;
      if (generations <= GENERATIONS_ON_BYTES) {
        if (!runtime.run(STEP_BYTES, asSigned(board), generations, rule, edges)) checkStates(board, rule);
        return;
      }
      const world = worldOf(board, rule, edges);
      new Clock(world).advance(generations);
      storeBoard(world, asSigned(board));
    },

    create(start: AnyBoard | Size, options: SoupOptions = {}): Simulation {
      const isSize = typeof start === "object" && start !== null && "rows" in start && !("cells" in start);
      if (isSize) {
        const size = checkOptions("life.create's size", start, ["rows", "cols"]);
        return new LifeSimulation(soupOf(size, checkOptions("life.create", options, SOUP_OPTIONS)));
      }
      const board = start as AnyBoard;
      checkAnyBoard(board);
      return new LifeSimulation(
        worldOf(board, ...settingsOf(checkOptions("life.create of a board", options, OPTIONS))),
      );
    },

    parse: (text: Text): Pattern => parsePattern(bytesOf(text)),

    format(source: AnyBoard | Simulation, options: LifeOptions = {}): string {
      const text = bytesFor("life.format", source, options);
      checkHeap({ bytes: text.length, characters: text.length }, () => ["this pattern's text", "use formatBytes"]);
      return stringOf(text);
    },

    formatBytes: (source: AnyBoard | Simulation, options: LifeOptions = {}): Uint8Array =>
      bytesFor("life.formatBytes", source, options),
  };
}

/** Conway's Life and every rule like it, on billions of cells. */
export const life: Life = bound(createLife);
