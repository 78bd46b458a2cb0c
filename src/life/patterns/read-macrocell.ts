// Golly's macrocells: a quadtree, a node a line, each after its parts. A leaf is 8×8 in rows of "." and "*", or 2×2 states.
import { describe } from "../../errors/describe";
import { GridError } from "../../errors/grid-error";
import { ALIVE, planesOf } from "../../rules/rule";
import { Forest, LEAF_LEVEL, LEAF_SIDE, SIDES } from "../../simulation/tree/forest";
import { LEAST_LEVEL, Tree } from "../../simulation/tree/tree";
import { isSpace, type Line } from "../../text/lines";
import { CONWAY_NAME } from "../rules/spelling";
import type { RuleLabel } from "../rules/types";
import { type Drawing, generationIn } from "./drawing";
import { type RuleFinder, type RuleOnGrid, readRuleOnGrid } from "./grid";
import { linesOf, peek, strayCharacter } from "./lines";

const [DOT, STAR, END_OF_ROW] = [46, 42, 36];
const RASTER_LEVEL = 3;

/** The nodes so far. Each is a square of the forest for each plane; one smaller than a leaf lies in a leaf's corner. */
class Nodes {
  readonly forest: Forest = new Forest();
  /** By a node's number. 0 is the empty one of any level. */
  readonly levels: number[] = [0];
  readonly squares: number[][];
  private readonly rule: RuleLabel;

  constructor(rule: RuleLabel) {
    this.rule = rule;
    this.squares = Array.from({ length: planesOf(rule) }, () => [0]);
  }

  addRaster(line: Line): void {
    const rows = new Uint16Array(LEAF_SIDE);
    let [row, col] = [0, 0];
    for (const [at, byte] of line.bytes.entries()) {
      if (byte === END_OF_ROW) [row, col] = [row + 1, 0];
      else if (byte !== DOT && byte !== STAR) {
        if (!isSpace(byte)) throw strayCharacter(line, at, '".", "*" or "$"');
      } else if (Math.max(row, col) >= SIDES[RASTER_LEVEL]) {
        throw new GridError("PARSE", "this leaf is larger than 8×8", { line: line.number, column: at + 1 });
      } else rows[row] |= Number(byte === STAR) << col++;
    }
    this.add(RASTER_LEVEL, (plane) => (plane === ALIVE - 1 ? this.leafOf(rows) : 0));
  }

  addNode(text: string, line: number): void {
    const fault = (message: string): GridError => new GridError("PARSE", message, { line });
    const [level, ...parts] = /^(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
    if (!(level >= 1)) throw fault(`found ${describe(text)}, expected a leaf, or a level and four nodes`);
    if (level >= SIDES.length)
      throw new GridError("TOO_LARGE", `level ${level} is past the limit of ${SIDES.length - 1}`, { line });
    const { forest, levels, rule } = this;
    for (const part of parts) {
      if (level === 1) {
        if (part >= rule.states)
          throw fault(`found the state ${part}, expected one of the ${rule.states} of ${rule.name}`);
      } else if (part >= levels.length)
        throw fault(`node ${levels.length} points to node ${part}, which has not come yet`);
      else if (part > 0 && levels[part] !== level - 1) {
        throw fault(`node ${part} has level ${levels[part]}, but the parts of this one must have level ${level - 1}`);
      }
    }
    this.add(level, (plane) => {
      const [a, b, c, d] = parts.map((part) => (level === 1 ? (part >> plane) & 1 : this.squares[plane][part]));
      if (level > LEAF_LEVEL) return forest.join(a, b, c, d);
      const half = SIDES[level - 1];
      const rowOf = (square: number, row: number): number =>
        level === 1 ? square : forest.rows[LEAF_SIDE * square + row];
      const rows = new Uint16Array(LEAF_SIDE);
      for (let row = 0; row < half; row++) {
        rows[row] = rowOf(a, row) | (rowOf(b, row) << half);
        rows[half + row] = rowOf(c, row) | (rowOf(d, row) << half);
      }
      return this.leafOf(rows);
    });
  }

  /** The last node. */
  toTree(): Tree {
    const level = this.levels.at(-1) as number;
    const roots = this.squares.map((squares) => squares.at(-1) as number);
    if (level >= LEAST_LEVEL) return new Tree(roots, level, this.forest).trim().replanted();
    const tree = new Tree(roots.map(() => 0));
    const half = SIDES[level] >> 1;
    for (let cell = 0; cell < 4 * half * half; cell++) {
      const [row, col] = [cell >> level, cell % SIDES[level]];
      const bitOf = (root: number): number => (this.forest.rows[LEAF_SIDE * root + row] >> col) & 1;
      tree.addRun(
        1 + row - half,
        col - half,
        1,
        roots.reduce((state, root, plane) => state | (bitOf(root) << plane), 0),
      );
    }
    return tree;
  }

  private leafOf(rows: Uint16Array): number {
    return rows.some(Boolean) ? this.forest.copy(new Int32Array(rows.buffer), 0) : 0;
  }

  private add(level: number, squareIn: (plane: number) => number): void {
    for (const [plane, squares] of this.squares.entries()) squares.push(squareIn(plane));
    this.levels.push(level);
  }
}

export function readMacrocell(bytes: Uint8Array, find: RuleFinder): Drawing {
  let setting: RuleOnGrid = { rule: find(CONWAY_NAME, Error) };
  let nodes: Nodes | undefined;
  let [generation, lastLine] = [0, 0];
  for (const line of linesOf(bytes)) {
    const [text, { number }] = [peek(line), line];
    if (text.startsWith("#FRAME"))
      throw new GridError("PARSE", "this is a timeline; save one frame of it", { line: number });
    if (/^#R\b/.test(text)) {
      if (nodes)
        throw new GridError("PARSE", 'this "#R" line comes too late; put it before the nodes', { line: number });
      setting = readRuleOnGrid(text.slice(2).trim(), number, find);
    } else if (/^#G\b/.test(text)) generation = generationIn(text.slice(2).trim(), number);
    else if (!/^(#|\[M2]|$)/.test(text)) {
      nodes ??= new Nodes(setting.rule);
      if (/^[.*$]/.test(text)) nodes.addRaster(line);
      else nodes.addNode(text, number);
      lastLine = number;
    }
  }
  nodes ??= new Nodes(setting.rule);
  const { levels } = nodes;
  if (levels.findIndex((level) => level >= (levels.at(-1) as number)) < levels.length - 1) {
    throw new GridError("PARSE", "the last node is not the one largest; is the file cut short?", { line: lastLine });
  }
  return { ...setting, generation, tree: nodes.toTree() };
}
