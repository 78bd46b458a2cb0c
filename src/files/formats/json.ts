// An array of rows. A row is an array of numbers, or a string of digits.

import { checkCellCount } from "../../board/checks";
import { counted, describe, printable } from "../../errors/describe";
import { GridError } from "../../errors/grid-error";
import { checkHeap } from "../../host/heap";
import { bytesOf, stringOf } from "../../text/encoding";
import { numbersAsText } from "../numbers";
import type { BoardToWrite, Contents, Format, Reading } from "../types";
import { refusedSize, ValueRange } from "../values";

/** The most that each of these characters makes the parser take of the JavaScript heap, in bytes. */
const WEIGHTS: Readonly<Record<string, number>> = { ",": 16, "[": 64, "{": 64, ":": 64, '"': 16 };

/** Maps draw boxes as "[]", so a bracket alone is not enough. */
const OPENING = /^\s*\[\s*(\[\s*)*(["']|[-\d][\d.e+-]*\s*[,\]\d-]|true|false|null|NaN|-?Inf|\{\s*"|]\s*(,|]\s*$|$))/i;
/** Rows under a comment, or in a program, are best refused as JSON. */
const NESTED = /\[\s*\[\s*-?[\d.]+\s*,\s*-?\d/;

function parse(bytes: Uint8Array): unknown {
  const counts = new Float64Array(256);
  for (let at = 0; at < bytes.length; at++) counts[bytes[at]]++;
  const weight = Object.entries(WEIGHTS).reduce(
    (sum, [mark, each]) => sum + counts[mark.charCodeAt(0)] * each,
    2 * bytes.length,
  );
  checkHeap({ bytes: weight, items: counts[44], characters: bytes.length }, () => [
    `JSON of ${bytes.length} bytes`,
    "save the board as npy or csv",
  ]);
  try {
    return JSON.parse(stringOf(bytes));
  } catch (cause) {
    throw new GridError(
      "PARSE",
      `this is not JSON, or is cut short or damaged: ${printable((cause as Error).message)}`,
      { cause },
    );
  }
}

function numberOf(item: unknown): unknown {
  return typeof item === "boolean" || (typeof item === "string" && /^-?\d{1,10}$/.test(item)) ? Number(item) : item;
}

function read(bytes: Uint8Array, { Wide }: Reading): Contents {
  const rows = parse(bytes);
  if (!Array.isArray(rows)) throw new GridError("PARSE", `the JSON holds ${describe(rows)}, expected an array of rows`);
  for (const [index, row] of rows.entries()) {
    if (typeof row !== "string" && !Array.isArray(row)) {
      throw new GridError(
        "PARSE",
        `row ${index} is ${describe(row)}, expected an array of numbers or a string of digits`,
      );
    }
    if (row.length !== rows[0].length) {
      throw new GridError(
        "PARSE",
        `row ${index} has ${counted(row.length, "cell")}, expected ${rows[0].length} like row 0`,
      );
    }
  }
  const cols: number = rows[0]?.length ?? 0;
  checkCellCount(rows.length, cols);
  const range = new ValueRange(Wide);
  const board = range.blank({ rows: rows.length, cols });
  for (const [index, row] of rows.entries()) {
    for (let col = 0; col < cols; col++) {
      const value = numberOf(row[col]);
      if (!range.admit(value)) throw range.refusal(index * cols + col, cols, describe(row[col]));
      board.cells[index * cols + col] = value;
    }
  }
  return { board: range.typed(board) };
}

function* write(board: BoardToWrite): Generator<Uint8Array> {
  if (board.rows === 0 && board.cols > 0) throw refusedSize(board, "json");
  yield bytesOf(board.rows === 0 ? "[" : "[[");
  yield* numbersAsText(board, ",", "],\n [");
  yield bytesOf(board.rows === 0 ? "]\n" : "]]\n");
}

export const json: Format = {
  name: "JSON",
  holds: "integers",
  extensions: { json: {} },
  claims: ({ head }) => OPENING.test(head) || NESTED.test(head),
  read,
  write,
};
