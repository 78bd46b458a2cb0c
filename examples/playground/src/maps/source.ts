// The cells of a cave or a file, before any is called a wall.
import { type AnyBoard, type Engine, GridError } from "gridblast";
import { type BoardFile, readBoard } from "gridblast/files";
import { advised } from "../shell/plainly";
import { bytesOf, checkArea, textOf } from "../work/model";
import { type Legend, listed } from "./legend";
import { darkAmong, HAS_SWAMPS, SAVED, SWAMP_COST, WALL_CHARACTERS } from "./walls";

const MAX_SIDE = 8192;
/** Of a swamp's patches, against a cave's. */
const SWAMP_GRAIN = 3;
/** A table with values from here up holds greys. */
const LIGHT = 128;
const ASCII: readonly string[] = Array.from({ length: 128 }, (_, code) => String.fromCharCode(code));

export interface Source extends Legend {
  readonly board: AnyBoard;
  /** A guess, as the visitor would write it. */
  readonly walls: string;
  readonly costs?: string;
  /** The two ways to write its walls, where neither is the likelier. */
  readonly doubt?: readonly [string, string];
  readonly notes: readonly string[];
}

export interface Cave {
  readonly side: number;
  readonly seed: number;
  readonly hasSwamps?: boolean;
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

export function fromCave(engine: Engine, { side, seed, hasSwamps }: Cave): Source {
  const board = engine.randomBoard(side, side, { values: [0, 1], weights: [52, 48], seed });
  engine.life.step(board, 12, { rule: "B5678/S45678", edges: "alive" });
  if (hasSwamps) {
    const swamps = engine.randomBoard(side, side, { values: [0, 1], weights: [53, 47], seed: (seed ^ 1) >>> 0 });
    const cells = (2 * SWAMP_GRAIN + 1) ** 2;
    const majority = `${(cells + 1) / 2}..${cells}`;
    engine.life.step(swamps, 4, { rule: `R${SWAMP_GRAIN},C0,M1,S${majority},B${majority},NM`, edges: "wrap" });
    engine.combineCells(board, swamps, (wall, swamp) => wall || 2 * swamp, { out: board });
  }
  return { board, values: hasSwamps ? [0, 1, 2] : [0, 1], characters: [".", "#", "S"], walls: "#", notes: [] };
}

/** Where the library would ask for an option, it gets the likely one. */
async function readAnyhow(file: Blob, bytes: Uint8Array, notes: string[]): Promise<BoardFile> {
  const onNote = (note: string): void => void notes.push(note.replace(/; if [^;]*(set header|as cols)$/, ""));
  try {
    return readBoard(bytes, { onNote });
  } catch (error) {
    // A picture may have too many colours or greys. Any other file fails again in the same way.
    if (!(error instanceof GridError && error.option === "cols")) return readBoard(bytes, { onNote, shades: true });
    const lines = (await textOf(file)).replace(/^[\r\n]+|(?<![\r\n])[\r\n]+$/g, "").split(/\r\n?|\n/);
    const cols = lines.reduce((most, line) => Math.max(most, [...line].length), 0);
    checkArea({ rows: lines.length, cols }, MAX_SIDE);
    onNote(`its rows differ in length, so they were padded to ${cols} with spaces`);
    return readBoard(lines.join("\n"), { format: "text", cols, onNote });
  }
}

function fromCharacters(board: AnyBoard, values: number[], characters: readonly string[]): Omit<Source, "notes"> {
  const legend = { values, characters };
  const all = listed(legend, values);
  const walls = values.filter((value) => WALL_CHARACTERS.includes(characters[value]));
  return {
    ...legend,
    board,
    walls: listed(legend, walls),
    costs: HAS_SWAMPS.test(all) ? `S=${SWAMP_COST}` : undefined,
    doubt: /^0?1?$/.test(all) ? doubtOf(legend) : undefined,
  };
}

function doubtOf(legend: Legend): [string, string] {
  return [listed(legend, legend.values.slice(0, 1)), listed(legend, legend.values.slice(1))];
}

/** With `isOfFirstStore`, walls are guessed as they were then, when only a picture's could be dark. */
export async function fromFile(engine: Engine, file: Blob, isOfFirstStore: boolean): Promise<Source> {
  const notes: string[] = [];
  const bytes = await bytesOf(file);
  const { board, format, characters } = await readAnyhow(file, bytes, notes).catch((error) =>
    Promise.reject(advised(error, "open it in the Life tab")),
  );
  checkArea(board, MAX_SIDE);
  const values = valuesIn(engine, board);
  const { holds, isPicture } = BOARD_FORMATS[format];
  if (holds === "characters") return { ...fromCharacters(board, values, characters ?? ASCII), notes };
  // Walls go by what is seen, so it does not matter how a picture numbers its greys.
  const source = { board, values, notes: notes.filter((note) => !note.includes("the picture's greys")) };
  const isGrey = !isOfFirstStore && values[values.length - 1] >= LIGHT;
  const greys = isPicture ? readBoard(bytes, { shades: true, onNote(): void {} }).board.cells : undefined;
  const shades = greys ? values.map((value) => greys[board.cells.indexOf(value)]) : isGrey ? values : [];
  if (isGrey && values.every((value) => Object.values(SAVED).some(([, grey]) => grey === value))) {
    const [, swamp] = SAVED.swamp;
    return {
      ...source,
      walls: values[0] === 0 ? "0" : "",
      costs: values.includes(swamp) ? `${swamp}=${SWAMP_COST}` : "",
    };
  }
  const dark = darkAmong(values, shades);
  const isMask = values.every((value) => value === 0 || value === 1);
  return {
    ...source,
    walls: listed(source, dark ?? values.slice(1)),
    doubt: dark && !isMask ? undefined : doubtOf(source),
  };
}
