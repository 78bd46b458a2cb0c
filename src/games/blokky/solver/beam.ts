// One search from a position to the level's end. Positions compete only with those that have as many blocks left, so
// one that is wide enough to turn none away has seen every way to play.

import type { Board } from "../../../board/types";
import { type BlokkyRules, RULE_SETS } from "../rules";
import { BeamLayer, Entry } from "./beam-layer";
import { easeOf, HOPE, SAVED_BLOCK } from "./heuristic";
import { Layout, MAX_SIDE, Mover } from "./position";

export interface Puzzle {
  readonly board: Board;
  readonly rules: BlokkyRules;
  /** The most blocks that may remain of a level that is passed. */
  readonly allowed: number;
  readonly endPenalty: boolean;
}

export interface BeamOptions {
  /** The board's colours. The first is saved for last. */
  readonly colors: readonly number[];
  /** How much points count against clearing the board: 1 as tuned, and less to play safe. */
  readonly greed: number;
  /** About how many positions to keep for each number of blocks left. */
  readonly width: number;
  /** Past this many positions, it hurries to the end. */
  readonly effort: number;
  /** Breaks ties. */
  readonly salt: number;
  /** A line to keep to, until at most so many blocks are left. */
  readonly follow?: { readonly line: Line; readonly blocks: number };
}

export interface Line {
  /** The cells to click, by their index. */
  readonly cells: number[];
  readonly points: number;
  readonly remaining: number;
  readonly passes: boolean;
}

export interface Finding {
  readonly line: Line;
  readonly positions: number;
  readonly isExhaustive: boolean;
}

/** Early moves matter least and have the most choices, so a search widens as the board empties. */
function widthAt(share: number, width: number): number {
  const cleared = 1.2 - Math.max(share, 0.3);
  return Math.ceil(4 * width * cleared * cleared);
}

export function isBetter(line: Omit<Line, "cells">, other: Line | undefined): boolean {
  return !other || (line.passes === other.passes ? line.points > other.points : line.passes);
}

export function search({ board, rules, allowed, endPenalty }: Puzzle, plan: BeamOptions): Finding {
  const { points, clearingBonus, penalty } = RULE_SETS[rules];
  const layout = new Layout(board, rules, plan.colors);
  const { length, countsAt, cols } = layout;
  const mover = new Mover(layout);
  const position = layout.pack(board);
  const child = new Int32Array(length);
  const [totals, spare] = [new Int32Array(MAX_SIDE + 2), new Int32Array(MAX_SIDE + 2)];
  const blocks = position.subarray(countsAt).reduce((sum, count) => sum + count, 0);
  const worth = Int32Array.from({ length: blocks + 2 }, (_, size) => (size < 2 ? 0 : points(size)));
  const commonest = Math.max(...position.subarray(countsAt), 4);
  // Points are weighed by what one more block adds to the largest group, so that the weights suit any scoring.
  const scale = (plan.greed * SAVED_BLOCK) / (points(commonest + 1) - points(commonest));

  const layers: (BeamLayer | undefined)[] = new Array(blocks + 1).fill(undefined);
  /** For each position that was played from: the one before it, and the cell that was clicked there. */
  const trail: number[] = [];
  const addToTrail = (parent: number, cell: number): number => trail.push(parent, cell) - 2;
  let best: Line | undefined;
  let positions = 0;
  let isExhaustive = !plan.follow;

  /** Shelves the position after some first moves, as many as leave more than `stop` blocks before them. */
  function shelveStart(opening: readonly number[], stop: number): void {
    let parent = -1;
    let cell = 0;
    let score = 0;
    let remaining = blocks;
    for (let index = 0; index < opening.length && remaining > stop; index++) {
      parent = addToTrail(parent, cell);
      cell = opening[index];
      for (mover.start(position); mover.next() && mover.cell !== cell; );
      mover.play(child);
      position.set(child);
      score += worth[mover.size];
      remaining -= mover.size;
    }
    layers[remaining] = new BeamLayer(length, 1);
    layers[remaining]?.add(position, score, 0, parent, cell);
  }

  function finish(node: number, score: number, remaining: number): void {
    const lost = position
      .subarray(countsAt)
      .reduce((sum, left) => sum + (endPenalty && left > 0 ? penalty(left) : 0), 0);
    const end = {
      points: score - lost + (remaining === 0 ? clearingBonus : 0),
      remaining,
      passes: remaining <= allowed,
    };
    if (!isBetter(end, best)) return;
    const cells: number[] = [];
    for (let at = node; trail[at] >= 0; at = trail[at]) cells.push(trail[at + 1]);
    best = { ...end, cells: cells.reverse() };
  }

  function playFrom(node: number, score: number, remaining: number): void {
    mover.start(position);
    if (!mover.next()) {
      finish(node, score, remaining);
      return;
    }
    const ease = easeOf(position, layout, 1, cols, totals);
    do {
      mover.play(child);
      positions++;
      const first = Math.max(mover.left - 1, 1);
      const last = Math.min(mover.right + 1, cols);
      const childEase = ease - totals[last] + totals[first - 1] + easeOf(child, layout, first, last, spare);
      const childScore = score + worth[mover.size];
      // A little noise keeps a layer from filling with one position's near twins.
      const noise = Math.imul(positions ^ plan.salt, 0x9e3779b1) >>> 29;
      const promise = (((childScore + HOPE * worth[child[countsAt]]) * scale) | 0) + childEase + noise;
      const left = remaining - mover.size;
      layers[left] ??= new BeamLayer(length, widthAt(left / blocks, plan.width));
      if (promise > layers[left].threshold) layers[left].add(child, childScore, promise, node, mover.cell);
    } while (mover.next());
  }

  shelveStart(plan.follow?.line.cells ?? [], plan.follow?.blocks ?? 0);
  for (let remaining = blocks; remaining >= 0; remaining--) {
    const layer = layers[remaining];
    if (!layer) continue;
    layer.sift();
    const { entries, stride } = layer;
    const count = positions > plan.effort ? 1 : layer.count;
    isExhaustive &&= !layer.hasCut && count === layer.count;
    for (let start = 0; start < count * stride; start += stride) {
      for (let at = 0; at < length; at++) position[at] = entries[start + Entry.Words + at];
      playFrom(
        addToTrail(entries[start + Entry.Parent], entries[start + Entry.Cell]),
        entries[start + Entry.Score],
        remaining,
      );
    }
    layers[remaining] = undefined;
  }
  return { line: best as Line, positions, isExhaustive };
}
