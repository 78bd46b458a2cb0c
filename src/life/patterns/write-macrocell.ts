import { LEAF_LEVEL, QUARTERS, SIDES } from "../../simulation/tree/node-pool";
import type { Tree } from "../../simulation/tree/tree";
import { bytesOf } from "../../text/encoding";
import { RASTER_LEVEL } from "./symbols";

const LINES_IN_A_SLICE = 4096;
/** Nodes are remembered only to write each once, so they may be forgotten. */
const KEPT_NODES: number = 2 ** 22;

/** The nodes of a tree, a slice at a time. Golly's algorithms for two states read only leaves that `areRasters`. */
export function* treeAsMacrocell(tree: Tree, areRasters: boolean): Generator<Uint8Array> {
  const { pool } = tree;
  /** The number of a node, by its line; and above a leaf, by its square too. */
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

  function partOf(leaf: number, level: number, top: number, left: number): number {
    if (level === 0) return pool.stateIn(leaf, top, left);
    if (areRasters && level === RASTER_LEVEL) {
      let [text, breaks] = ["", ""];
      for (let row = 0; row < SIDES[level]; row++, breaks += "$") {
        for (let bits = (pool.liveIn(leaf, top + row) >> left) & 255; bits !== 0; bits >>= 1)
          [text, breaks] = [text + breaks + ".*"[bits & 1], ""];
      }
      return numberOf(text && `${text}$`);
    }
    const half = SIDES[level - 1];
    const parts = QUARTERS.map((k) => partOf(leaf, level - 1, top + (k >> 1) * half, left + (k & 1) * half));
    return numberOf(`${level} ${parts.join(" ")}`);
  }

  function* nodeOf(square: number, level: number): Generator<Uint8Array, number> {
    const key = `=${square}`;
    if (known.has(key) || square === 0) return known.get(key) ?? 0;
    const parts: number[] = [];
    for (const k of level > LEAF_LEVEL ? QUARTERS : []) parts.push(yield* nodeOf(pool.quarter(square, k), level - 1));
    const number = level > LEAF_LEVEL ? numberOf(`${level} ${parts.join(" ")}`) : partOf(square, level, 0, 0);
    known.set(key, number);
    if (lines.length >= LINES_IN_A_SLICE) yield bytesOf(lines.splice(0).join(""));
    return number;
  }

  yield* nodeOf(tree.root, tree.level);
  yield bytesOf(lines.join(""));
}
