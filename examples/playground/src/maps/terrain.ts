// A map as walls and ground of each cost, and that as a file.
import type { Board, Engine } from "gridblast";
import { type BoardFormat, writeBoard } from "gridblast/files";
import { costsNamed, valuesNamed } from "./legend";
import type { Source } from "./source";
import { WALL_CHARACTERS } from "./walls";

/** Ground that costs 1. Other ground has the values above `WALL`, and fills have those below 0. */
export const OPEN = 0;
export const WALL = 1;

export interface Terrain {
  readonly board: Board;
  /** By the board's value. */
  readonly costs: readonly number[];
}

export function terrainOf(engine: Engine, source: Source, wallsText: string, costsText: string): Terrain {
  const walls = valuesNamed(source, wallsText, "Walls");
  const named = costsNamed(source, costsText);
  const costs = [...new Set([1, Infinity, ...[...named.values()].sort((a, b) => a - b)])];
  const kindOf = (value: number): number => (walls.includes(value) ? WALL : costs.indexOf(named.get(value) ?? 1));
  const { rows, cols } = source.board;
  return { board: engine.mapCells(source.board, kindOf, { out: engine.createBoard(rows, cols) }), costs };
}

/** The walls and the ground, written so that the guess at its walls is right when the file is opened. */
export function fileOf(engine: Engine, source: Source, wallsText: string, format: BoardFormat): Uint8Array {
  const walls = valuesNamed(source, wallsText, "Walls");
  const { rows, cols } = source.board;
  const out = { rows, cols, cells: new Uint8Array(rows * cols) };
  function written(value: number): number {
    const isWall = walls.includes(value);
    if (BOARD_FORMATS[format].isPicture) return isWall ? 0 : 255;
    if (BOARD_FORMATS[format].holds !== "characters") return Number(format === "npy" ? !isWall : isWall);
    const own = source.characters?.[value] ?? "";
    const isKept = (format === "map" ? /^[.GS@OTW]$/ : /^[!-~]$/).test(own) && WALL_CHARACTERS.includes(own) === isWall;
    return (isKept ? own : !isWall ? "." : format === "map" ? "@" : "#").charCodeAt(0);
  }
  return writeBoard(engine.mapCells(source.board, written, { out }), format);
}
