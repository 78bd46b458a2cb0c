// A terrain as a file, written so that the guess at its walls and swamps is right when it is opened.
import type { Engine } from "gridblast";
import { type BoardFormat, writeBoard } from "gridblast/files";
import type { Doc } from "./doc";
import type { Source } from "./source";
import { type Terrain, terrainOf, WALL } from "./terrain";
import { SAVED, WALL_CHARACTERS } from "./walls";

function savedAs(cost: number): readonly [character: string, grey: number] {
  return SAVED[cost === Infinity ? "wall" : cost > 1 ? "swamp" : "ground"];
}

/** A text map keeps its own characters, where they were not painted over and still mean what they seem to. */
function asCharacters(
  engine: Engine,
  source: Source,
  doc: Doc,
  { board, costs }: Terrain,
  format: BoardFormat,
): Uint8Array {
  const unpainted = terrainOf(engine, source, { ...doc, paintings: [] }).board.cells;
  const owns = Array.from(source.characters ?? [], (own) =>
    (format === "map" ? /^[.GS@OTW]$/ : /^[!-~]$/).test(own) ? own : "",
  );
  const plain = costs.map((cost) => (cost === Infinity && format === "map" ? "@" : savedAs(cost)[0]));
  const cells = new Uint8Array(board.cells.length);
  for (let index = 0; index < cells.length; index++) {
    const kind = board.cells[index];
    const own = owns[source.board.cells[index]];
    const isKept = own && kind === unpainted[index] && WALL_CHARACTERS.includes(own) === (kind === WALL);
    cells[index] = (isKept ? own : plain[kind]).charCodeAt(0);
  }
  return cells;
}

export function fileOf(engine: Engine, source: Source, doc: Doc, terrain: Terrain, format: BoardFormat): Uint8Array {
  const { holds, extension } = BOARD_FORMATS[format];
  const { board, costs } = terrain;
  const { rows, cols } = board;
  if (holds === "characters")
    return writeBoard({ rows, cols, cells: asCharacters(engine, source, doc, terrain, format) }, format);
  if (holds === "states") {
    if (engine.countCells(board, (kind) => kind > WALL && costs[kind] > 1) === 0)
      return writeBoard(
        engine.mapCells(board, (kind) => kind === WALL),
        format,
      );
    throw new Error(
      `A .${extension} file has only walls and ground, so it would lose the swamps. Save as .png or .txt.`,
    );
  }
  const greyOf = (kind: number): number => savedAs(costs[kind])[1];
  return writeBoard(
    engine.mapCells(board, greyOf, { out: { rows, cols, cells: new Uint8Array(rows * cols) } }),
    format,
  );
}
