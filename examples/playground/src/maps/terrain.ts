// From a cave or a file to walls and open ground.
import type { AnyBoard, Board, Engine } from "gridblast";
import { type BoardFile, readBoard } from "gridblast/files";

export const OPEN = 0;
export const WALL = 1;

/** What is commonly a wall in a text map, and in Moving AI's. */
const WALL_CHARACTERS = "#@OTWX*█1";
const DARK = 128;
const MAX_LISTED = 12;

export interface Source {
  readonly board: AnyBoard;
  /** By value, for a map of characters. */
  readonly characters?: readonly string[];
  /** A guess, as the visitor would write it. */
  readonly walls: string;
  /** The values that it holds, in the same form. */
  readonly values: string;
  readonly notes: readonly string[];
}

export function cave(engine: Engine, side: number, seed: number): Source {
  const board = engine.randomBoard(side, side, { values: [OPEN, WALL], weights: [52, 48], seed });
  engine.life.step(board, 12, { rule: "B5678/S45678", edges: "alive" });
  return { board, walls: `${WALL}`, values: `${OPEN}, ${WALL}`, notes: [] };
}

function valuesIn(engine: Engine, board: AnyBoard): number[] {
  const values: number[] = [];
  const note = (value: number): number => {
    values.push(value);
    return value;
  };
  engine.mapCells(board, note, { out: board });
  return values.sort((a, b) => a - b);
}

function span(values: readonly number[]): string {
  return values.length > 2 ? `${values[0]}..${values.at(-1)}` : values.join(", ");
}

/** In a picture of grey levels the dark cells are walls. In any other board, all but the least value are. */
function guessWalls({ format }: BoardFile, values: readonly number[]): number[] {
  const isGrey = (format === "png" || format === "pnm") && values[values.length - 1] >= DARK;
  return isGrey ? values.filter((value) => value < DARK) : values.slice(1);
}

export function fromFile(engine: Engine, bytes: Uint8Array): Source {
  const notes: string[] = [];
  const file = readBoard(bytes, { onNote: (note) => notes.push(note) });
  const { board, format } = file;
  const values = valuesIn(engine, board);
  if (format !== "text" && format !== "map") {
    const listed = values.length > MAX_LISTED ? span(values) : values.join(", ");
    return { board, walls: span(guessWalls(file, values)), values: listed, notes };
  }
  const characters = file.characters ?? Array.from({ length: 128 }, (_, code) => String.fromCharCode(code));
  const held = values.map((value) => characters[value]);
  const walls = held.filter((character) => WALL_CHARACTERS.includes(character)).join("");
  return { board, characters, walls, values: held.join(""), notes };
}

/** Characters, or else numbers and ranges such as `1, 5..9`. */
function wallTest({ characters }: Source, walls: string): (value: number) => boolean {
  if (characters) return (value) => walls.includes(characters[value]);
  const ranges = walls
    .split(/[\s,]+/)
    .filter((item) => item !== "")
    .map((item) => {
      const [, least, most = least] = /^(-?\d+)(?:\.\.(-?\d+))?$/.exec(item) ?? [];
      if (least === undefined) throw new Error(`Walls takes numbers and ranges such as 1, 5..9, but got "${item}".`);
      return [Number(least), Number(most)];
    });
  return (value) => ranges.some(([least, most]) => value >= least && value <= most);
}

export function terrainOf(engine: Engine, source: Source, walls: string): Board {
  const { rows, cols } = source.board;
  return engine.mapCells(source.board, wallTest(source, walls), { out: engine.createBoard(rows, cols) });
}
