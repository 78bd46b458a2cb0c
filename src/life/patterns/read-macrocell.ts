// Golly's macrocells: a quadtree, a node a line, each after its parts. A leaf is 8×8 in rows of "." and "*", or 2×2 states.

import { describe } from "../../errors/describe";
import { GridError } from "../../errors/grid-error";
import { planesOf } from "../../rules/rule";
import { LEAF_LEVEL, LEAF_SIDE, NodePool, SIDES } from "../../simulation/tree/node-pool";
import { blankTree, LEAST_LEVEL, Tree } from "../../simulation/tree/tree";
import { isSpace, type Line, linesOf } from "../../text/lines";
import { CONWAY_NAME, refuseArgument } from "../rules/spelling";
import type { RuleLabel } from "../rules/types";
import { type Drawing, generationIn } from "./drawing";
import { type RuleFinder, type RuleOnGrid, readRuleOnGrid } from "./grid";
import { peek, strayCharacter } from "./lines";
import { ruleIn } from "./rle-header";
import { COMMENT, DOT, END_OF_ROW, RASTER_LEVEL, STAR, ZERO } from "./symbols";

/** None, unless the line has only digits and blanks. */
function numbersIn(bytes: Uint8Array): number[] {
  const numbers: number[] = [];
  for (let at = 0; at < bytes.length && numbers.length <= 5; at++) {
    const digit = bytes[at] - ZERO;
    if (isSpace(bytes[at])) continue;
    if (digit < 0 || digit > 9) return [];
    numbers.push(at > 0 && !isSpace(bytes[at - 1]) ? 10 * (numbers.pop() as number) + digit : digit);
  }
  return numbers;
}

/** The nodes so far, as squares of the pool. One smaller than a leaf lies in a leaf's corner. */
class Nodes {
  readonly pool: NodePool;
  /** By a node's number. 0 is the empty one of any level. */
  readonly levels: number[] = [0];
  private readonly squares: number[] = [0];
  private readonly rule: RuleLabel;
  /** The raster being read. */
  private readonly rows: Uint16Array = new Uint16Array(LEAF_SIDE);
  private readonly words: Int32Array = new Int32Array(this.rows.buffer);

  constructor(rule: RuleLabel) {
    this.rule = rule;
    this.pool = new NodePool(planesOf(rule));
  }

  addRaster(line: Line): void {
    const { bytes } = line;
    const rows = this.rows.fill(0);
    for (let at = 0, row = 0, col = 0; at < bytes.length; at++) {
      const byte = bytes[at];
      if (byte === END_OF_ROW) {
        row++;
        col = 0;
      } else if (byte !== DOT && byte !== STAR) {
        if (!isSpace(byte)) throw strayCharacter(line, at, '".", "*" or "$"');
      } else if (Math.max(row, col) >= SIDES[RASTER_LEVEL]) {
        throw new GridError("PARSE", "this leaf is larger than 8×8", { line: line.number, column: at + 1 });
      } else rows[row] |= Number(byte === STAR) << col++;
    }
    this.squares.push(rows.some(Boolean) ? this.pool.leafOf(this.words, 0, 1) : 0);
    this.levels.push(RASTER_LEVEL);
  }

  addNode(line: Line): void {
    const numbers = numbersIn(line.bytes);
    const fault = this.faultIn(numbers, line);
    if (fault) throw new GridError(numbers[0] >= SIDES.length ? "TOO_LARGE" : "PARSE", fault, { line: line.number });
    const level = numbers[0];
    const part = (k: number): number => (level === 1 ? numbers[k] : this.squares[numbers[k]]);
    this.squares.push(this.join(level, part(1), part(2), part(3), part(4)));
    this.levels.push(level);
  }

  /** The last node. */
  toTree(): Tree {
    const level = this.levels.at(-1) as number;
    const root = this.squares.at(-1) as number;
    if (level >= LEAST_LEVEL) return new Tree(this.pool, root, level).trim().replanted();
    const tree = blankTree(this.pool.planes);
    const half = SIDES[level] >> 1;
    for (let cell = 0; cell < 4 * half * half; cell++) {
      const [row, col] = [cell >> level, cell % SIDES[level]];
      tree.addRun(1 + row - half, col - half, 1, this.pool.stateIn(root, row, col));
    }
    return tree;
  }

  private faultIn(numbers: readonly number[], line: Line): string | undefined {
    const { levels, rule } = this;
    const level = numbers[0];
    if (numbers.length !== 5 || level === 0)
      return `found ${describe(peek(line))}, expected a leaf, or a level and four nodes`;
    if (level >= SIDES.length) return `level ${level} is past the limit of ${SIDES.length - 1}`;
    for (let k = 1; k < numbers.length; k++) {
      const part = numbers[k];
      if (level === 1) {
        if (part >= rule.states) return `found the state ${part}, expected one of the ${rule.states} of ${rule.name}`;
      } else if (part >= levels.length) return `node ${levels.length} points to node ${part}, which has not come yet`;
      else if (part > 0 && levels[part] !== level - 1) {
        return `node ${part} has level ${levels[part]}, but the parts of this one must have level ${level - 1}`;
      }
    }
    return undefined;
  }

  /** Of four squares, or at level 1 of four states. */
  private join(level: number, a: number, b: number, c: number, d: number): number {
    const { pool } = this;
    if (level > LEAF_LEVEL || (a | b | c | d) === 0) return pool.join(a, b, c, d);
    const half = SIDES[level - 1];
    const leaf = pool.add(pool.planes);
    const { rows } = pool;
    for (let plane = 0; plane < pool.planes; plane++) {
      const rowOf = (part: number, row: number): number =>
        level === 1 ? (part >> plane) & 1 : rows[LEAF_SIDE * (part + plane) + row];
      for (let row = 0, at = LEAF_SIDE * (leaf + plane); row < half; row++, at++) {
        rows[at] = rowOf(a, row) | (rowOf(b, row) << half);
        rows[at + half] = rowOf(c, row) | (rowOf(d, row) << half);
      }
    }
    return leaf;
  }
}

export function readMacrocell(bytes: Uint8Array, find: RuleFinder): Drawing {
  let setting: RuleOnGrid = { rule: find(CONWAY_NAME, refuseArgument) };
  let nodes: Nodes | undefined;
  let [generation, lastLine] = [0, 0];
  for (const line of linesOf(bytes)) {
    const { number } = line;
    const first = line.bytes.find((byte) => !isSpace(byte));
    if (first === undefined) continue;
    // Only the few lines that are not nodes are made into strings.
    const text = first === COMMENT || !nodes ? peek(line) : "";
    if (text.startsWith("#FRAME"))
      throw new GridError("PARSE", "this is a timeline; save one frame of it", { line: number });
    if (/^#R\b/.test(text)) {
      if (nodes)
        throw new GridError("PARSE", 'this "#R" line comes too late; put it before the nodes', { line: number });
      setting = readRuleOnGrid(ruleIn(text.slice(2).trim()), number, find);
    } else if (/^#G\b/.test(text)) generation = generationIn(text.slice(2).trim(), number);
    else if (first !== COMMENT && !text.startsWith("[M2]")) {
      nodes ??= new Nodes(setting.rule);
      if (first === DOT || first === STAR || first === END_OF_ROW) nodes.addRaster(line);
      else nodes.addNode(line);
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
