// A character a cell, under the header of one of the games or none.

import { sliceRows } from "../../board/board";
import type { AnyBoard, Board } from "../../board/types";
import { describe } from "../../errors/describe";
import { GridError } from "../../errors/grid-error";
import { valuesIn } from "../../operations/cells";
import { type Note, SeparatorDoubt } from "../../text/doubts";
import { bytesOf } from "../../text/encoding";
import { parseBoard } from "../../text/parse";
import type { Start } from "../../text/reader";
import { areSpacesStray } from "../../text/stray-spaces";
import { ASCII, Characters, PART_CELLS, rowsAsText } from "../characters";
import { firstLines, type SampleLine } from "../sample";
import type { BoardToWrite, Contents, Details, Format, Reading } from "../types";
import { checkValues, narrowest, refusedSize } from "../values";

const HEADER = /^\s*(\d+)\s+(\d+)(\s+\d+)?\s*$/;
const GARDEN_ROW = /^[*.· ]*$/;
const WORD = /\p{L}{2}/u;

/** Where the rows would start under a header: on the first line, or on the first below a title. */
function headerIn(lines: SampleLine[]): (Start & { fitsNextRow: boolean }) | undefined {
  const index = lines.findIndex(({ text }) => HEADER.test(text));
  if (index < 0 || (index > 0 && !lines.slice(0, index).some(({ text }) => WORD.test(text)))) return undefined;
  const [, rows, cols, third] = HEADER.exec(lines[index].text) as string[];
  const below = lines.slice(index + 1);
  const isGarden = third === undefined && below.length > 0 && below.every(({ text }) => GARDEN_ROW.test(text));
  // Digits above rows that have none are no terrain.
  const fitsNextRow =
    below.length > 0 && (below[0].width === Number(cols) || !below.some(({ text }) => /\d/.test(text)));
  return { line: lines[index].number, fields: [Number(rows), Number(cols)], isExact: !isGarden, fitsNextRow };
}

/** A first row with more letters of its own than all the others have. */
function noteTitle(board: Board, { number, text }: SampleLine, note: Note): void {
  if (board.rows < 2 || !/[a-z]{3}/i.test(text) || text.length > 200) return;
  const letters = (top: number, count: number): number[] =>
    valuesIn(sliceRows(board, top, count)).filter((code) => /[a-z]/i.test(ASCII[code] ?? ""));
  const others = letters(1, board.rows - 1);
  const own = letters(0, 1).filter((code) => !others.includes(code));
  if (own.length > Math.max(others.length, 2))
    note(`line ${number} (${describe(text)}) was read as a row; if it is a title, remove it`);
}

/** A first row that gives the size in some other way than a header does. */
function noteSize({ rows, cols }: Board, { number, text }: SampleLine, note: Note): void {
  const numbers = /^\s*\d+((\s*[,;x×]\s*|\s+)\d+){0,2}\s*$/.test(text)
    ? (text.match(/\d+/g) as string[]).map(Number)
    : [];
  const isSize = numbers.length === 1 ? text.trim().length < cols : numbers.includes(rows - 1);
  if (rows > 1 && isSize && numbers.includes(cols))
    note(`line ${number} (${describe(text)}) was read as a row; if it is the board's size, remove it`);
}

/** Rows that each have as many separators, among cells of any length. */
function noteSeparators(lines: SampleLine[], note: Note): void {
  const counts = lines.map(({ text }) => text.match(/[,;]/g)?.length ?? 0);
  if (
    lines.length < 2 ||
    counts[0] === 0 ||
    !counts.every((count, index) => count === counts[0] || !lines[index].isWhole)
  )
    return;
  note("every row has as many commas or semicolons, which were read as cells; if they only part cells, remove them");
}

function read(bytes: Uint8Array, { note, cols, header: hasHeader, format }: Reading): Contents {
  const isGuess = format === undefined;
  const lines = firstLines(bytes);
  const header = hasHeader === false ? undefined : headerIn(lines);
  const parse = (start?: Start): Contents => {
    const characters = new Characters(bytes, cols !== undefined || start?.isExact === false);
    const { board } = parseBoard(characters.format, bytes, { cols, start });
    if (isGuess && lines.length > 0) {
      const doubts = new SeparatorDoubt((cell) => characters.list[cell & 255]);
      doubts.see(board);
      if (!doubts.tell(note)) noteSeparators(lines, note);
      if (!start) noteTitle(board, lines[0], note);
      if (!start) noteSize(board, lines[0], note);
    }
    return characters.areAscii ? { board } : { board: narrowest(board), characters: characters.list };
  };
  if (!header) return parse(hasHeader && lines.length > 0 ? { line: lines[0].number } : undefined);
  try {
    return parse(header);
  } catch (error) {
    // A header that disagrees shows a file that is cut short, unless the user says that this is text.
    if (!(error instanceof GridError) || (header.fitsNextRow && isGuess)) throw error;
    return parse();
  }
}

function* write(board: BoardToWrite, { characters }: Details): Generator<Uint8Array> {
  const { rows, cols, cells } = board;
  if (cells.length === 0 && rows + cols > 0) throw refusedSize(board, "text");
  const fits = (value: number): boolean => /^[^\r\n]+$/.test((characters ?? ASCII)[value] ?? "");
  checkValues(
    board,
    fits,
    characters ? "one that characters names" : "the code of an ASCII character other than a line break",
  );
  const endsInSpace = /^[ \t]$/.test((characters ?? ASCII)[cells[cells.length - 1]]);
  const mayLoseSpaces = (part: Uint8Array): boolean =>
    endsInSpace && areSpacesStray(part, cells.length < PART_CELLS / 2) !== false;
  let isFirst = true;
  for (const part of rowsAsText(board as AnyBoard, characters)) {
    // Where a row would pass for a header, or the last spaces for stray ones, a header goes above them.
    if (isFirst && (headerIn(firstLines(part)) || mayLoseSpaces(part))) yield bytesOf(`${rows} ${cols}\n`);
    isFirst = false;
    yield part;
  }
}

export const text: Format = {
  name: "a text map",
  holds: "characters",
  extensions: { txt: {} },
  claims: () => true,
  read,
  write,
};
