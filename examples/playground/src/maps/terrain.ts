// From a cave or a file to walls and open ground.
import type { AnyBoard, Board, Engine } from "gridblast";
import { type BoardFile, readBoard } from "gridblast/files";
import { messageOf } from "../shell/panel";
import { checkArea } from "../work/model";
import { guessWalls, WALL_CHARACTERS } from "./walls";

const MAX_SIDE = 8192;

export const OPEN = 0;
export const WALL = 1;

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

/** Some of the `present` values, with a range for three or more in a row. */
function listed(chosen: readonly number[], present: readonly number[]): string {
  const runs: number[][] = [];
  for (const [index, value] of present.entries()) {
    if (!chosen.includes(value)) continue;
    if (chosen.includes(present[index - 1])) runs[runs.length - 1].push(value);
    else runs.push([value]);
  }
  return runs.map((run) => (run.length > 2 ? `${run[0]}..${run.at(-1)}` : run.join(", "))).join(", ");
}

/** Where the library would ask for a text map's width, that of the longest row is taken. */
function readPadded(bytes: Uint8Array, notes: string[]): BoardFile {
  const onNote = (note: string): void => void notes.push(note);
  try {
    return readBoard(bytes, { onNote });
  } catch (error) {
    if (!messageOf(error).includes("the width as cols")) throw error;
    const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]];
    const lines = new TextDecoder(encoding)
      .decode(bytes)
      .replace(/^[\r\n]+|(?<![\r\n])[\r\n]+$/g, "")
      .split(/\r\n?|\n/);
    const cols = lines.reduce((most, line) => Math.max(most, [...line].length), 0);
    checkArea({ rows: lines.length, cols }, MAX_SIDE);
    onNote(`its rows differ in length, so they were padded to ${cols} with spaces`);
    return readBoard(lines.join("\n"), { format: "text", cols, onNote });
  }
}

export async function fromFile(engine: Engine, bytes: Uint8Array): Promise<Source> {
  const notes: string[] = [];
  const file = readPadded(bytes, notes);
  const { board, format } = file;
  checkArea(board, MAX_SIDE);
  const values = valuesIn(engine, board);
  if (format !== "text" && format !== "map") {
    return {
      board,
      walls: listed(await guessWalls(file, bytes, values), values),
      values: listed(values, values),
      notes,
    };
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
