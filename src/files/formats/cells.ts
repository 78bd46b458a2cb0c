// Life patterns as plain text: "." and "O" under comments that start with "!".

import type { AnyBoard } from "../../board/types";
import { isComment, parseCells } from "../../life/patterns/read-cells";
import { bytesOf } from "../../text/encoding";
import { areSpacesStray } from "../../text/stray-spaces";
import { rowsAsText } from "../characters";
import { isPattern } from "../pattern-or-map";
import { firstLines, type Sample } from "../sample";
import type { BoardToWrite, Contents, Format, Reading } from "../types";
import { checkValues, refusedSize } from "../values";

export const PATTERN_CHARACTERS: readonly string[] = [".", "O"];

/** Rows of one width with no comment are a text map, as Bomberman's are. So are any whose width is given. */
function claims(sample: Sample): boolean {
  const { lines } = sample;
  const { cols } = sample.request;
  const rows = lines.filter(({ text }) => !isComment(text.trim()));
  if (!rows.every(({ text }) => /^[.Oo*\s]*$/.test(text))) return false;
  if (sample.isEven && !lines.some(({ text }) => /[^!.Oo*\s]/.test(text)) && rows.length > 0) return false;
  const hasComment = cols === undefined ? rows.length < lines.length : lines[0]?.text.startsWith("!");
  const isUneven = !sample.isEven && !areSpacesStray(sample.bytes, true);
  const isRagged = cols === undefined && isUneven && rows.some(({ text }) => /O/i.test(text));
  return (hasComment || isRagged) && isPattern(sample.bytes);
}

function read(bytes: Uint8Array, { note, format }: Reading): Contents {
  const board = parseCells(bytes);
  const lines = format ? [] : firstLines(bytes);
  // A pattern leaves out all of a row's last dots, or none.
  const short = lines.find(({ text, width }) => width < board.cols && /.\.$/.test(text));
  if (short && !lines.some(({ text }) => isComment(text.trim()))) {
    note(`line ${short.number} is short, and was read as a row of a Life pattern that lacks its last dots`);
  }
  return { board, edges: "grow" };
}

function* write(board: BoardToWrite): Generator<Uint8Array> {
  if (board.cells.length === 0 && board.rows + board.cols > 0) throw refusedSize(board, "cells");
  checkValues(board, (value) => value === 0 || value === 1, "0 or 1 for a .cells pattern");
  // The comment tells it from a text map.
  yield bytesOf("!Name: board\n");
  yield* rowsAsText(board as AnyBoard, PATTERN_CHARACTERS);
}

export const cells: Format = {
  name: "a Life pattern (.cells)",
  holds: "states",
  extensions: { cells: {} },
  claims,
  read,
  write,
};
