// A map as walls and ground of each cost.
import type { Board, Engine } from "gridblast";
import { boundsOf, widened } from "../shell/bounds";
import { dabsAlong } from "../viewport/stroke";
import type { Doc, Painting } from "./doc";
import { costsNamed, valuesNamed } from "./legend";
import type { Source } from "./source";
import { SWAMP_COST } from "./walls";

/** Ground that costs 1. Other ground has the values above `WALL`, and fills have those below 0. */
const OPEN = 0;
export const WALL = 1;

export interface Terrain {
  readonly board: Board;
  /** By the board's value. */
  readonly costs: readonly number[];
}

/** A painted swamp is the dearest ground of the map. */
export function terrainOf(engine: Engine, source: Source, { walls = "", costs = "", paintings = [] }: Doc): Terrain {
  const wallValues = valuesNamed(source, walls, "Walls");
  const named = costsNamed(source, costs);
  const given = [...named.values()].sort((a, b) => a - b);
  const needsSwamp = paintings.some(({ kind }) => kind === "swamp") && given.every((cost) => cost <= 1);
  const kinds = [...new Set([1, Infinity, ...given, ...(needsSwamp ? [SWAMP_COST] : [])])];
  const kindOf = (value: number): number => (wallValues.includes(value) ? WALL : kinds.indexOf(named.get(value) ?? 1));
  const { rows, cols } = source.board;
  const board = engine.mapCells(source.board, kindOf, { out: engine.createBoard(rows, cols) });
  const terrain = { board, costs: kinds };
  for (const painting of paintings) paintOn(terrain, painting);
  return terrain;
}

/** Tells `onChange` of each cell that changes. */
export function paintOn(
  { board, costs }: Terrain,
  painting: Painting,
  onChange?: (row: number, col: number, value: number) => void,
): void {
  const value = { wall: WALL, ground: OPEN, swamp: costs.length - 1 }[painting.kind];
  const extent = boundsOf(board);
  for (const dab of dabsAlong(painting, extent)) {
    const { top, left, bottom, right } = widened(dab, 0, extent);
    for (let row = top; row <= bottom; row++) {
      for (let col = left; col <= right; col++) {
        if (board.cells[row * board.cols + col] === value) continue;
        board.cells[row * board.cols + col] = value;
        onChange?.(row, col, value);
      }
    }
  }
}
