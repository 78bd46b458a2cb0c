import { LEAF_LEVEL, LEAF_SIDE, QUARTERS, SIDES } from "../../simulation/tree/node-pool";
import type { Tree } from "../../simulation/tree/tree";
import { bytesOf } from "../../text/encoding";
import { RASTER_LEVEL } from "./symbols";

const LINES_IN_A_SLICE = 4096;
/** Nodes are remembered only to write each once, so they may be forgotten. */
const KEPT_NODES: number = 2 ** 22;

/** The nodes of a tree, a slice at a time. Golly's algorithms for two states read only leaves that `areRasters`. */
export function* treeAsMacrocell(tree: Tree, areRasters: boolean): Generator<Uint8Array> {
  const { pool } = tree;
  /** The number of a node, by its line; and above a leaf, by its squares too. */
  const known = new Map<string, number>();
  const lines: string[] = [];
  let count = 0;

  function numberOf(line: string): number {
    if (/^\d+ 0 0 0 0$|^$/.test(line)) return 0;
    if (known.size >= KEPT_NODES) known.clear();
    if (!known.has(line)) {
      known.set(line, ++count);
      lines.push(`${line}\n`);
    }
    return known.get(line) as number;
  }

  function partOf(leaves: readonly number[], level: number, top: number, left: number): number {
    const rowOf = (leaf: number, row: number): number =>
      (pool.rows[LEAF_SIDE * leaf + top + row] >> left) & ~(-1 << SIDES[level]);
    if (level === 0) return leaves.reduce((state, leaf, plane) => state | (rowOf(leaf, 0) << plane), 0);
    if (areRasters && level === RASTER_LEVEL) {
      let [text, breaks] = ["", ""];
      for (let row = 0; row < SIDES[level]; row++, breaks += "$") {
        for (let bits = rowOf(leaves[0], row); bits !== 0; bits >>= 1)
          [text, breaks] = [text + breaks + ".*"[bits & 1], ""];
      }
      return numberOf(text && `${text}$`);
    }
    const half = SIDES[level - 1];
    const parts = QUARTERS.map((k) => partOf(leaves, level - 1, top + (k >> 1) * half, left + (k & 1) * half));
    return numberOf(`${level} ${parts.join(" ")}`);
  }

  function* nodeOf(squares: readonly number[], level: number): Generator<Uint8Array, number> {
    const key = `=${squares}`;
    if (known.has(key) || !squares.some(Boolean)) return known.get(key) ?? 0;
    const parts: number[] = [];
    for (const k of level > LEAF_LEVEL ? QUARTERS : []) {
      parts.push(
        yield* nodeOf(
          squares.map((square) => pool.quarter(square, k)),
          level - 1,
        ),
      );
    }
    const number = level > LEAF_LEVEL ? numberOf(`${level} ${parts.join(" ")}`) : partOf(squares, level, 0, 0);
    known.set(key, number);
    if (lines.length >= LINES_IN_A_SLICE) yield bytesOf(lines.splice(0).join(""));
    return number;
  }

  yield* nodeOf(tree.roots, tree.level);
  yield bytesOf(lines.join(""));
}
